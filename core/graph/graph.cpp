#include "core/graph/graph.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// Groups edges by destination. An added reverse edge gets the ID ~e, where e is its original's.
GraphArrays group_by_destination(NodeId node_count, const EdgeList& edges, bool add_reverses) {
    const auto for_each_edge = [&](auto visit) {
        for (EdgeId edge = 0; edge < std::ssize(edges.sources); ++edge) {
            visit(edges.sources[edge], edges.destinations[edge], edge);
            if (add_reverses) visit(edges.destinations[edge], edges.sources[edge], ~edge);
        }
    };
    GraphArrays graph;
    graph.offsets.assign(static_cast<std::size_t>(node_count) + 1, 0);
    for_each_edge([&](NodeId, NodeId to, EdgeId) { ++graph.offsets[to + 1]; });
    std::partial_sum(graph.offsets.begin(), graph.offsets.end(), graph.offsets.begin());

    graph.sources.resize(graph.offsets.back());
    graph.edge_ids.resize(graph.offsets.back());
    auto next = graph.offsets;
    for_each_edge([&](NodeId from, NodeId to, EdgeId edge) {
        graph.sources[next[to]] = from;
        graph.edge_ids[next[to]++] = edge;
    });
    return graph;
}

void sort_lists_and_count_duplicates(GraphArrays& graph) {
    std::atomic<std::int64_t> duplicates = 0;
    parallel_for(graph.view().node_count(), 4096, [&](std::int64_t begin, std::int64_t end) {
        std::vector<std::pair<NodeId, EdgeId>> list;
        for (auto node = begin; node < end; ++node) {
            const EdgeId first = graph.offsets[node];
            list.clear();
            for (EdgeId at = first; at < graph.offsets[node + 1]; ++at) {
                list.emplace_back(graph.sources[at], graph.edge_ids[at]);
            }
            std::ranges::sort(list);
            for (std::size_t i = 0; i < list.size(); ++i) {
                std::tie(graph.sources[first + i], graph.edge_ids[first + i]) = list[i];
                // Reverses sort first, so a stored edge that follows a stored twin is a repeat.
                if (i > 0 && list[i - 1].first == list[i].first && list[i - 1].second >= 0) {
                    ++duplicates;
                }
            }
        }
    });
    graph.duplicates = duplicates;
}

void merge_duplicates(GraphArrays& graph) {
    const bool weighted = !graph.weights.empty();
    EdgeId kept = 0;
    EdgeId at = 0;
    for (std::size_t node = 0; node + 1 < graph.offsets.size(); ++node) {
        for (const EdgeId first = kept; at < graph.offsets[node + 1]; ++at) {
            if (kept == first || graph.sources[kept - 1] != graph.sources[at]) {
                if (weighted) graph.weights[kept] = graph.weights[at];
                graph.sources[kept++] = graph.sources[at];
            } else if (weighted) {
                graph.weights[kept - 1] = std::max(graph.weights[kept - 1], graph.weights[at]);
            }
        }
        graph.offsets[node + 1] = kept;
    }
    graph.sources.resize(kept);
    if (weighted) graph.weights.resize(kept);
}

}  // namespace

GraphArrays compress(NodeId node_count, EdgeList edges, Direction direction) {
    const bool undirected = direction == Direction::Undirected;
    auto graph = group_by_destination(node_count, edges, undirected);
    const auto weights = std::move(edges.weights);
    edges = {};
    sort_lists_and_count_duplicates(graph);

    if (std::ranges::any_of(weights, [](float weight) { return weight != 1; })) {
        graph.weights.reserve(graph.edge_ids.size());
        for (const EdgeId id : graph.edge_ids) graph.weights.push_back(weights[id < 0 ? ~id : id]);
    }
    if (undirected) merge_duplicates(graph);
    if (undirected || std::ranges::is_sorted(graph.edge_ids))
        graph.edge_ids = std::vector<EdgeId>();
    return graph;
}

}  // namespace edgewise
