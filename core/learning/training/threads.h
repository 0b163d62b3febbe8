#pragma once

namespace edgewise {

/// Sets the thread count of the kernels and of LibTorch. Throws Error if the system cannot start so
/// many threads.
void use_threads(int count);

}  // namespace edgewise
