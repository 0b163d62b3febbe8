#pragma once

#include <filesystem>
#include <functional>

#include "core/base/progress.h"

namespace edgewise {

/// Builds an expensive result in a folder that several processes share. Unless `exists()` is true,
/// one process calls `make` while the others wait. `make` must write its files atomically.
void make_once(const std::filesystem::path& folder, const std::function<bool()>& exists,
               const std::function<void()>& make, const Progress& progress);

}  // namespace edgewise
