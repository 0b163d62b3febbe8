#pragma once

#include <functional>

#include "core/engine/pipeline/pipeline.h"
#include "core/engine/sampling/batch_schedule.h"

namespace edgewise {

/// How ranks share each batch. The defaults are for one process.
struct BatchSharing {
    std::int64_t rank = 0;
    std::int64_t ranks = 1;
    /// The batch is cut into this many micro-batches, which go to the ranks round-robin.
    std::int64_t pieces = 1;
    /// If set, each rank has one micro-batch instead, with the targets that this function picks.
    std::function<std::vector<NodeId>(std::span<const NodeId> targets)> own_targets = {};
};

/// Where a batch's labels come from.
struct LabelSource {
    /// Replaces `rows` by a row for each target. If it is unset, batches have no labels.
    std::function<void(std::span<const NodeId> targets, std::vector<std::byte>& rows)> gather = {};
    /// If set, returns the bytes exchanged with other ranks so far, for labels or anything else.
    std::function<std::int64_t()> exchanged_bytes = {};
};

/// Builds one rank's share of any step's batch. Each thread needs its own maker.
class BatchMaker {
public:
    /// With `pairs`, the schedule's targets are indices of pairs, and the pipeline should hide the
    /// sampler's edges. If it draws negatives, a piece's labels say which of them count.
    BatchMaker(BatchSchedule schedule, Pipeline pipeline, LabelSource labels = {},
               BatchSharing sharing = {}, std::shared_ptr<PairSampler> pairs = {});

    /// Reuses the memory that `batch` has.
    void make(std::int64_t step, Batch& batch);

private:
    std::int64_t exchanged_bytes() const;
    void take_targets(std::span<const NodeId> targets, MicroBatch& piece);

    BatchSchedule schedule_;
    Pipeline pipeline_;
    LabelSource labels_;
    BatchSharing sharing_;
    std::shared_ptr<PairSampler> pairs_;
};

}  // namespace edgewise
