#pragma once

#include "core/engine/pipeline/batch.h"
#include "core/engine/pipeline/gpu_feed.h"

namespace edgewise {

/// Runs the loading stages of a placement. Each thread needs its own pipeline.
class Pipeline {
public:
    /// Which results are the same in every step, and so are computed only once.
    struct Repeats {
        bool blocks = false;
        bool features = false;
    };

    /// Without a feed, everything stays on the CPU. A feed must outlive the pipeline and its
    /// batches.
    Pipeline(BlockBuilder builder, FeatureStore features, GpuFeed* feed, Repeats repeats);

    /// Fills in `batch.pieces[index]` from its targets, reusing its host memory.
    void run(std::int64_t step, std::size_t index, Batch& batch);

private:
    /// The state of one micro-batch as it goes through the stages.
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
