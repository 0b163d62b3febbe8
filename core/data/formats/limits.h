#pragma once

#include <cstdint>
#include <string>

#include "core/base/error.h"

// Limits on input files. The manual lists them.
namespace edgewise::limits {

inline constexpr std::size_t line_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t columns = std::size_t{1} << 20U;
/// The most different attributes of the nodes or the edges in GraphML, GEXF and GML.
inline constexpr std::size_t attributes = std::size_t{1} << 16U;
/// The longest ID, class name or category name.
inline constexpr std::size_t name_bytes = 1024;
/// The deepest nesting of JSON, GML, nodes in XML, pickled containers, and folders in an archive.
inline constexpr int nesting = 32;
inline constexpr int archives_in_archives = 3;
inline constexpr std::int64_t features = std::int64_t{1} << 24U;
inline constexpr std::int64_t classes = std::int64_t{1} << 24U;

/// The most nodes that a file with `edges` edges may imply without listing them.
constexpr std::int64_t nodes_for(std::int64_t edges) {
    return (std::int64_t{1} << 24U) + 16 * edges;
}

/// The most bytes that a compressed file of this size, or a member of it, may unpack to.
constexpr std::int64_t unpacked_bytes_for(std::int64_t packed_bytes) {
    constexpr std::int64_t always_allowed = std::int64_t{1} << 30U;
    return 500 * packed_bytes > always_allowed ? 500 * packed_bytes : always_allowed;
}

/// The input may be valid, but this machine has too little memory for it.
class MemoryRefusal : public InputError {
public:
    using InputError::InputError;
};

/// Throws MemoryRefusal if `bytes` exceeds half of the machine's memory. `what` names the data.
void require_memory(double bytes, const std::string& what);

/// The same for a few large arrays, which may also take a quarter of the disk that they spill to.
void require_room(double bytes, const std::string& what);

void require_features(std::int64_t width, const std::string& what);

/// Refuses more nodes than `nodes_for` allows.
void require_plausible_nodes(std::int64_t nodes, std::int64_t edges, const std::string& what);

}  // namespace edgewise::limits
