#pragma once

#include <span>
#include <vector>

#include "core/engine/sampling/subgraph_plan.h"

namespace edgewise {

struct ScheduleOptions {
    std::int64_t batch_size = 1;
    bool drop_last = false;
    std::int64_t seed = 0;
    /// If set, it decides instead of the others.
    const SubgraphPlan* plan = nullptr;
};

/// Which training nodes make up the global batch of each step. Steps count from 0, across epochs.
/// Every epoch has its own order, except that a lone batch of all nodes is left as it is.
class BatchSchedule {
public:
    /// `nodes` are in ascending order.
    BatchSchedule(std::vector<NodeId> nodes, const ScheduleOptions& options);

    std::int64_t steps_per_epoch() const;
    /// Valid until the next call.
    std::span<const NodeId> batch(std::int64_t step);

    /// A step's loss is the sum of its targets' losses, each times its weight, over its size. That
    /// is their plain mean, unless the plan reaches some nodes more often than others.
    std::int64_t size_of(std::span<const NodeId> batch) const;
    /// Empty if all are 1.
    std::vector<float> weights_of(std::span<const NodeId> targets) const;

private:
    bool weighs_targets() const;
    std::span<const NodeId> planned_batch(std::int64_t step);

    std::vector<NodeId> nodes_;
    ScheduleOptions options_;
    /// By node, and only for a plan.
    std::vector<bool> is_target_;
    std::vector<NodeId> order_;
    std::int64_t ordered_epoch_ = -1;
};

}  // namespace edgewise
