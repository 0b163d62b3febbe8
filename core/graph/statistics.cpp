#include "core/graph/statistics.h"

#include <algorithm>
#include <bit>

#include "core/base/random.h"

namespace edgewise {

GraphStatistics graph_statistics(const Graph& graph, bool symmetric) {
    GraphStatistics statistics;
    std::vector<std::uint8_t> connected(graph.node_count(), 0);
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        const auto neighbors = graph.in_neighbors(node);
        const auto loops = std::ranges::count(neighbors, node);
        statistics.self_loops += loops;
        if (loops < std::ssize(neighbors)) connected[node] = 1;
        const auto degree = graph.in_degree(node);
        statistics.max_degree = std::max(statistics.max_degree, degree);
        const auto bin = static_cast<std::size_t>(std::bit_width(std::uint64_t(degree)));
        if (bin >= statistics.degree_histogram.size()) statistics.degree_histogram.resize(bin + 1);
        ++statistics.degree_histogram[bin];
    }
    // A node without in-edges may still have out-edges.
    auto unconnected = std::ranges::count(connected, 0);
    for (NodeId node = 0; !symmetric && unconnected > 0 && node < graph.node_count(); ++node) {
        for (const NodeId neighbor : graph.in_neighbors(node)) {
            if (neighbor == node || connected[neighbor] != 0) continue;
            connected[neighbor] = 1;
            --unconnected;
        }
    }
    statistics.isolated = unconnected;
    return statistics;
}

bool is_symmetric(const Graph& graph) {
    // An edge and its reverse cancel in this sum of hashes, so no edge needs to be searched for.
    std::uint64_t sum = 0;
    const auto hash = [](std::uint64_t from, std::uint64_t to) {
        return scramble(from << 32U | to);
    };
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        NodeId previous = -1;
        for (const NodeId neighbor : graph.in_neighbors(node)) {
            if (std::exchange(previous, neighbor) != neighbor)
                sum += hash(neighbor, node) - hash(node, neighbor);
        }
    }
    return sum == 0;
}

std::vector<std::int64_t> class_sizes(const Labels& labels, NodeId node_count) {
    std::vector<std::int64_t> sizes(labels.classes, 0);
    for (NodeId node = 0; labels.classes > 0 && node < node_count; ++node) {
        if (!labels.has_label(node)) continue;
        const auto row = labels.of(node);
        if (labels.multi_label) {
            for (std::size_t label = 0; label < row.size(); ++label)
                sizes[label] += int{row[label] == 1};
        } else {
            ++sizes[row[0]];
        }
    }
    return sizes;
}

}  // namespace edgewise
