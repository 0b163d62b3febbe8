#pragma once

#include "core/engine/features/feature_store.h"
#include "core/graph/block.h"

namespace edgewise {

/// A piece of a batch that is sampled and computed on its own.
struct MicroBatch {
    std::vector<NodeId> targets;
    /// What the model computes on. The features are empty if they are read in place.
    std::shared_ptr<std::vector<Block>> blocks;
    std::shared_ptr<FeatureRows> features;
    /// What the stages before any copy have made. On the CPU, they are the two above.
    std::shared_ptr<std::vector<Block>> host_blocks;
    std::shared_ptr<FeatureRows> host_features;

    /// A row for each target, in a form that only the task knows.
    std::vector<std::byte> labels;
    /// Of each target's loss. Empty when all are 1.
    std::vector<float> weights;
};

/// What it took to make a batch.
struct BatchCosts {
    double sample_seconds = 0;
    double fetch_seconds = 0;
    /// With other ranks, for its neighbours, features and labels.
    std::int64_t exchanged_bytes = 0;
    CacheCounts cpu_cache = {};
    CacheCounts gpu_cache = {};
};

/// One rank's part of a step. It has no pieces if none of the targets fall to it.
struct Batch {
    std::vector<MicroBatch> pieces;
    /// Over all ranks: what the summed loss is divided by.
    std::int64_t global_size = 0;
    /// The most pieces that any rank can have.
    std::int64_t rounds = 0;
    BatchCosts costs;
};

}  // namespace edgewise
