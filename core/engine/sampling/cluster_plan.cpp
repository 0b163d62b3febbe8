#include "core/engine/sampling/cluster_plan.h"

#include <algorithm>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace edgewise {

ClusterPlan::ClusterPlan(std::span<const std::uint16_t> cluster_of, std::span<const RoleBits> split,
                         std::int64_t clusters_per_step, std::int64_t seed)
    : clusters_(std::ranges::max(cluster_of) + 1), seed_(seed) {
    for (NodeId node = 0; node < std::ssize(cluster_of); ++node)
        clusters_[cluster_of[node]].nodes.push_back(node);
    for (const NodeId node : nodes_in_role(split, Role::Train))
        clusters_[cluster_of[node]].has_target = true;
    steps_ = std::min(divide_up(std::ssize(clusters_), clusters_per_step),
                      std::ranges::count(clusters_, true, &Cluster::has_target));
}

std::vector<NodeId> ClusterPlan::nodes_of(std::int64_t step) const {
    std::vector<std::int32_t> order(clusters_.size());
    std::iota(order.begin(), order.end(), 0);
    RandomStream(RandomKey(seed_, Purpose::Shuffle).with(step / steps_)).shuffle(std::span(order));
    std::ranges::stable_partition(order, [&](auto index) { return clusters_[index].has_target; });
    std::vector<NodeId> nodes;
    for (auto turn = step % steps_; turn < std::ssize(order); turn += steps_)
        std::ranges::copy(clusters_[order[turn]].nodes, std::back_inserter(nodes));
    return nodes;
}

}  // namespace edgewise
