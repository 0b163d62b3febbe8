#include "core/engine/sampling/edge_ids.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"

namespace edgewise {
namespace {

/// Within one destination's list, this tells all edges apart except parallel ones.
using TypeAndSource = std::pair<TypeId, NodeId>;

/// The positions in the graph of the edges into `node` that match, in ascending order.
void find_parallel_edges(const Graph& graph, NodeId node, TypeAndSource wanted,
                         std::vector<EdgeId>& found) {
    const auto key_of = [&](const NodeId& source) {
        return TypeAndSource(graph.edge_type(&source - graph.sources.data()), source);
    };
    auto list = graph.in_neighbors(node);
    // A view that omits the edge types is still sorted by type, so it cannot be bisected by source.
    if (graph.lists_are_by_source || !graph.edge_types.empty())
        list = std::ranges::equal_range(list, wanted, {}, key_of);
    found.clear();
    for (const NodeId& source : list) {
        if (key_of(source) == wanted) found.push_back(&source - graph.sources.data());
    }
}

}  // namespace

void find_edge_ids(const Graph& graph, RandomKey key, Block& block) {
    const auto& edges = block.edges;
    const auto key_of = [&](std::int64_t entry) {
        return TypeAndSource(edges.types.empty() ? TypeId{0} : edges.types[entry],
                             edges.columns[entry]);
    };
    block.edge_ids.assign(edges.entries(), no_edge);
    std::vector<std::int64_t> entries;
    std::vector<EdgeId> positions;
    for (std::int64_t row = 0; row < edges.rows(); ++row) {
        const NodeId node = block.destinations[row];
        entries.resize(edges.row(row).size());
        std::iota(entries.begin(), entries.end(), edges.offsets[row]);
        std::ranges::stable_sort(entries, {}, key_of);
        for (std::span rest(entries); !rest.empty();) {
            const auto wanted = key_of(rest.front());
            const auto count = std::ranges::upper_bound(rest, wanted, {}, key_of) - rest.begin();
            find_parallel_edges(graph, node, wanted, positions);
            const auto available = std::ssize(positions);
            if (available < count && wanted.second != node)
                throw Error(tr("Edge IDs need the whole graph, and this is only a part of it."));
            const auto first =
                available > count
                    ? RandomStream(key.with(node).with(wanted.second)).below(available)
                    : 0;
            for (std::int64_t at = 0; at < std::min<std::int64_t>(count, available); ++at)
                block.edge_ids[rest[at]] = graph.edge_id(positions[(first + at) % available]);
            rest = rest.subspan(count);
        }
    }
}

}  // namespace edgewise
