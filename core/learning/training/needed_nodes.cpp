#include "core/learning/training/needed_nodes.h"

#include <algorithm>
#include <atomic>

#include "core/base/parallel.h"

namespace edgewise {

NeededNodes::NeededNodes(const ModelData& data, std::span<const NodeId> targets, std::int64_t hops,
                         const ProcessGroup& group)
    : part_(data.part),
      first_own_(NodeId(share_start(data.graph.node_count(), group.rank(), group.size()))),
      end_own_(NodeId(share_start(data.graph.node_count(), group.rank() + 1, group.size()))),
      hops_(hops),
      nearness_(data.graph.node_count()) {
    for (const NodeId node : targets) nearness_[node] = farthest;
    group.maximum(std::span(nearness_));
    for (std::int64_t hop = 1; hop <= std::min(hops, farthest); ++hop) {
        if (std::ranges::count(nearness_, 0) == 0) break;
        const auto reached = std::uint8_t(farthest - hop);
        auto frontier = own_within(hop - 1);
        std::erase_if(frontier, [&](NodeId node) { return nearness_[node] != reached + 1; });
        parallel_for(std::ssize(frontier), 1024, [&](std::int64_t begin, std::int64_t end) {
            for (const NodeId node : std::span(frontier).subspan(begin, end - begin)) {
                for (const NodeId source : data.graph.in_neighbors(node)) {
                    const std::atomic_ref mark(nearness_[source]);
                    if (mark.load(std::memory_order_relaxed) == 0)
                        mark.store(reached, std::memory_order_relaxed);
                }
            }
        });
        group.maximum(std::span(nearness_));
    }
}

bool NeededNodes::is_own(NodeId node) const {
    return part_ != nullptr ? part_->owns(node) : first_own_ <= node && node < end_own_;
}

std::vector<NodeId> NeededNodes::within(std::int64_t hops) const {
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < std::ssize(nearness_); ++node) {
        if (farthest - nearness_[node] <= std::min(hops, hops_)) nodes.push_back(node);
    }
    return nodes;
}

std::vector<NodeId> NeededNodes::own_within(std::int64_t hops) const {
    auto nodes = within(hops);
    std::erase_if(nodes, [&](NodeId node) { return !is_own(node); });
    nodes.shrink_to_fit();
    return nodes;
}

}  // namespace edgewise
