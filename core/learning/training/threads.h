#pragma once

namespace edgewise {

/// For the kernels and for LibTorch's operators. Throws Error if the system refuses so many.
void use_threads(int count);

}  // namespace edgewise
