#pragma once

#include <span>
#include <vector>

#include "core/engine/sampling/subgraph_plan.h"

namespace edgewise {

struct ScheduleOptions {
    std::int64_t batch_size = 1;
    bool drop_last = false;
    std::int64_t seed = 0;
    /// If set, the plan chooses the batches, and the other options are ignored.
    const SubgraphPlan* plan = nullptr;
    /// If the targets have times, that of every node or pair. They must outlive the schedule.
    std::span<const Timestamp> times = {};
    /// Whether a batch takes targets that are consecutive in time. Only the batches are shuffled.
    bool is_in_time_order = false;
};

/// Which training nodes make up the global batch of each step. Steps count from 0, across epochs.
/// The nodes are shuffled in every epoch, unless one batch holds them all.
class BatchSchedule {
public:
    /// `nodes` are in ascending order.
    BatchSchedule(std::vector<NodeId> nodes, const ScheduleOptions& options);

    std::int64_t steps_per_epoch() const;
    /// Valid until the next call.
    std::span<const NodeId> batch(std::int64_t step);

    /// The divisor of a step's weighted sum of losses. This makes the loss a plain mean, unless the
    /// plan samples some nodes more often than others.
    std::int64_t size_of(std::span<const NodeId> batch) const;
    /// The weight of each target's loss. Empty if all are 1.
    std::vector<float> weights_of(std::span<const NodeId> targets) const;
    /// The time of each target. Empty if they have none.
    std::vector<Timestamp> times_of(std::span<const NodeId> targets) const;

private:
    std::span<const NodeId> batch_in_time_order(std::int64_t step);
    bool weighs_targets() const;
    std::span<const NodeId> planned_batch(std::int64_t step);

    std::vector<NodeId> nodes_;
    ScheduleOptions options_;
    /// Indexed by node. Only used with a plan.
    std::vector<bool> is_target_;
    std::vector<NodeId> order_;
    std::int64_t ordered_epoch_ = -1;
};

}  // namespace edgewise
