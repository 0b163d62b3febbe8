#pragma once

#include <filesystem>
#include <functional>

#include "core/base/progress.h"

namespace edgewise {

/// For what is slow to work out, and so is kept in a folder that several processes share. Unless
/// `exists()`, one of them calls `make` while the others wait. It must write atomically.
void make_once(const std::filesystem::path& folder, const std::function<bool()>& exists,
               const std::function<void()>& make, const Progress& progress);

}  // namespace edgewise
