#include "core/data/formats/archive.h"

#include <algorithm>

#include "core/data/formats/limits.h"

namespace edgewise {

/// Older Windows programs write backslashes, and some archivers a leading "./".
std::string Archive::member_path(std::string stored, const std::string& archive) {
    std::ranges::replace(stored, '\\', '/');
    if (stored.ends_with('/')) return {};
    auto parts = split(stored, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (std::ssize(parts) > limits::nesting)
        throw InputError(tr("%1 has folders more than %2 deep.", archive, limits::nesting));
    return join(parts, "/");
}

}  // namespace edgewise
