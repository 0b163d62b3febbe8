#pragma once

#include "core/engine/pipeline/batch.h"
#include "core/engine/pipeline/gpu_feed.h"

namespace edgewise {

/// Takes targets through the stages of a placement. One thread uses one pipeline.
class Pipeline {
public:
    /// What is the same in every step, and so is made once.
    struct Repeats {
        bool blocks = false;
        bool features = false;
    };

    /// Without a feed, all stays on the CPU. A feed must outlive this, and what it makes.
    Pipeline(BlockBuilder builder, FeatureStore features, GpuFeed* feed, Repeats repeats);

    /// Fills in the batch's piece of this index from its targets, reusing its host memory.
    void run(std::int64_t step, std::size_t index, Batch& batch);

private:
    /// One piece on its way.
    struct Pass {
        std::int64_t step;
        MicroBatch& piece;
        BatchCosts& costs;
        bool needs_blocks = true;
        bool needs_features = true;
        bool is_on_gpu = false;
        std::optional<GpuArena> arena = {};
        std::span<const NodeId> targets_on_gpu = {};
    };

    void sample(Pass& pass);
    void fetch(Pass& pass);
    void copy(Pass& pass);

    BlockBuilder builder_;
    FeatureStore features_;
    GpuFeed* feed_;
    std::vector<Stage> stages_;
    Repeats repeats_;
    std::vector<MicroBatch> repeated_;
};

}  // namespace edgewise
