#pragma once

#include <filesystem>
#include <functional>

#include "core/data/store/import_request.h"

namespace edgewise {

/// Whether the import reads a file on disk that `matches`. Given the `stamp` of an earlier import,
/// files that were added to its folder afterwards do not count.
bool reads_file(const ImportRequest& request, const std::string& stamp,
                const std::function<bool(const std::filesystem::path&)>& matches);

}  // namespace edgewise
