#include "core/graph/edge_merging.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

/// The totals of the edges that run one way between two nodes.
struct OneWay {
    explicit OneWay(std::int64_t width) : sums(width), counts(width) {}

    void clear() {
        edges = 0;
        weight = 0;
        std::ranges::fill(sums, 0);
        std::ranges::fill(counts, 0);
    }

    void add(const ListedEdges& listed, EdgeId edge) {
        ++edges;
        weight += listed.edges.weights.empty() ? 1 : listed.edges.weights[edge];
        for (std::int64_t at = 0; at < listed.features.width; ++at) {
            const float value = listed.features.values[edge * listed.features.width + at];
            if (std::isnan(value)) continue;
            sums[at] += value;
            ++counts[at];
        }
    }

    std::int64_t edges = 0;
    double weight = 0;
    std::vector<double> sums;
    std::vector<std::int64_t> counts;
};

class EdgeMerger {
public:
    explicit EdgeMerger(const ListedEdges& listed)
        : listed_(listed),
          count_(std::ssize(listed.edges.sources)),
          forward_(listed.features.width),
          backward_(listed.features.width) {
        merged_.listed.features.width = listed.features.width;
    }

    MergedEdges run(NodeId node_count, const Progress& progress) {
        // The IDs from `count_` on are the reverses.
        EdgeList doubled{listed_.edges.sources, listed_.edges.destinations, {}};
        std::ranges::copy(listed_.edges.destinations, std::back_inserter(doubled.sources));
        std::ranges::copy(listed_.edges.sources, std::back_inserter(doubled.destinations));
        const auto arrays = compress(node_count, std::move(doubled), Direction::AsStored, progress);
        const auto graph = arrays.view();
        merged_.listed.features.values.reserve(2 * listed_.features.values.size());
        std::vector<std::tuple<NodeId, Timestamp, EdgeId>> list;
        for (NodeId node = 0; node < node_count; ++node) {
            list.clear();
            for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
                const auto id = graph.edge_id(at);
                list.emplace_back(graph.sources[at],
                                  listed_.times.empty() ? 0 : listed_.times[id % count_], id);
            }
            if (!listed_.times.empty()) std::ranges::sort(list);
            merge_list(list, node);
        }
        return std::move(merged_);
    }

private:
    void merge_list(std::span<const std::tuple<NodeId, Timestamp, EdgeId>> list, NodeId node) {
        for (std::size_t at = 0; at < list.size(); ++at) {
            const auto [source, time, id] = list[at];
            (id < count_ ? forward_ : backward_).add(listed_, id % count_);
            if (at + 1 == list.size() || std::get<0>(list[at + 1]) != source ||
                std::get<1>(list[at + 1]) != time)
                end_edge(source, node, time);
        }
    }

    void end_edge(NodeId source, NodeId destination, Timestamp time) {
        auto& [edges, features, times] = merged_.listed;
        const bool is_listed_both_ways =
            forward_.weight == backward_.weight && forward_.sums == backward_.sums;
        edges.add(source, destination,
                  float(forward_.weight + (is_listed_both_ways ? 0 : backward_.weight)));
        edges.directions.push_back(DirectionBits((forward_.edges > 0 ? incoming_edge : 0) |
                                                 (backward_.edges > 0 ? outgoing_edge : 0)));
        for (std::int64_t at = 0; at < features.width; ++at) {
            const auto count = forward_.counts[at] + backward_.counts[at];
            features.values.push_back(
                count == 0 ? NAN : float((forward_.sums[at] + backward_.sums[at]) / double(count)));
        }
        if (!listed_.times.empty()) times.push_back(time);
        merged_.duplicates += std::max<std::int64_t>(forward_.edges - 1, 0);
        forward_.clear();
        backward_.clear();
    }

    const ListedEdges& listed_;
    std::int64_t count_;
    OneWay forward_;
    OneWay backward_;
    MergedEdges merged_;
};

}  // namespace

void ListedEdges::append(const ListedEdges& from, EdgeId edge) {
    const auto& all = from.edges;
    edges.add(all.sources[edge], all.destinations[edge],
              all.weights.empty() ? 1 : all.weights[edge]);
    if (!all.directions.empty()) edges.directions.push_back(all.directions[edge]);
    if (!from.times.empty()) times.push_back(from.times[edge]);
    features.width = from.features.width;
    std::copy_n(from.features.values.begin() + edge * features.width, features.width,
                std::back_inserter(features.values));
}

MergedEdges with_reverses(NodeId node_count, ListedEdges listed, const Progress& progress) {
    if (!listed.is_bare()) return EdgeMerger(listed).run(node_count, progress);
    const auto merged =
        compress(node_count, std::move(listed.edges), Direction::Undirected, progress);
    return {{edges_by_id(merged.view())}, merged.duplicates};
}

}  // namespace edgewise
