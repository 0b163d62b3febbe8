#pragma once

#include <cstdint>
#include <string>

#include "core/base/error.h"

// What a file may ask of a reader. The manual lists these.
namespace edgewise::limits {

inline constexpr std::size_t line_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t columns = std::size_t{1} << 20U;
/// Of an ID, class or category.
inline constexpr std::size_t name_bytes = 1024;
/// Of JSON, pickled containers, and folders in an archive.
inline constexpr int nesting = 32;
inline constexpr int archives_in_archives = 3;
inline constexpr std::int64_t features = std::int64_t{1} << 24U;
inline constexpr std::int64_t classes = std::int64_t{1} << 24U;

/// Nodes that a file only counts, and gives no row of their own.
constexpr std::int64_t nodes_for(std::int64_t edges) {
    return (std::int64_t{1} << 24U) + 16 * edges;
}

/// What anything in a compressed file of that size may unpack to.
constexpr std::int64_t unpacked_bytes_for(std::int64_t packed_bytes) {
    constexpr std::int64_t always_allowed = std::int64_t{1} << 30U;
    return 500 * packed_bytes > always_allowed ? 500 * packed_bytes : always_allowed;
}

/// The input may be sound, but this machine is too small for it.
class MemoryRefusal : public InputError {
public:
    using InputError::InputError;
};

/// Refuses what would take more than half of the machine's memory. `what` names it.
void require_memory(double bytes, const std::string& what);

void require_features(std::int64_t width, const std::string& what);

/// Refuses more nodes than `nodes_for` allows.
void require_plausible_nodes(std::int64_t nodes, std::int64_t edges, const std::string& what);

}  // namespace edgewise::limits
