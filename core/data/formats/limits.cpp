#include "core/data/formats/limits.h"

#include "core/base/error.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"

namespace edgewise::limits {

void require_memory(double bytes, const std::string& what) {
    const auto total = total_memory_bytes();
    if (2 * bytes <= double(total)) return;
    throw MemoryRefusal(tr("%1 would take %2 GiB, more than half of this machine's %3.", what,
                           fixed(bytes / 0x1p30, 1), readable_bytes(total)));
}

void require_room(double bytes, const std::string& what) {
    if (2 * bytes > double(total_memory_bytes()) && 4 * bytes > double(room_to_spill()))
        require_memory(bytes, what);
}

void require_features(std::int64_t width, const std::string& what) {
    if (width <= features) return;
    throw InputError(tr("%1 has %2 features, more than the limit of %3.", what, grouped(width),
                        grouped(features)));
}

void require_plausible_nodes(std::int64_t nodes, std::int64_t edges, const std::string& what) {
    narrow<std::int32_t>(nodes, tr("The number of nodes in %1", what));
    if (nodes <= nodes_for(edges)) return;
    throw InputError(
        tr("%1 implies %2 nodes, but has only %3 edges.", what, grouped(nodes), grouped(edges)),
        tr("Number the nodes without gaps, or save the edges as a table, which may use any IDs."));
}

}  // namespace edgewise::limits
