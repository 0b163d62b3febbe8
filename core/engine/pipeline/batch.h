#pragma once

#include "core/engine/features/feature_store.h"
#include "core/engine/sampling/pair_sampler.h"

namespace edgewise {

/// A piece of a batch that is sampled and computed separately.
struct MicroBatch {
    /// For a batch of pairs, these are the pairs' nodes.
    std::vector<NodeId> targets;
    /// Unless empty, each target sees only the edges up to its time.
    std::vector<Timestamp> times;
    /// Null unless it is a batch of pairs. It stays on the host.
    std::shared_ptr<PairRows> pairs;
    /// The model's input. The features are empty if the first layer reads them in place.
    std::shared_ptr<std::vector<Block>> blocks;
    std::shared_ptr<FeatureRows> features;
    /// The host's versions, from before the copy to the GPU. On the CPU, these are the two above.
    std::shared_ptr<std::vector<Block>> host_blocks;
    std::shared_ptr<FeatureRows> host_features;

    /// A row for each target or pair, in a format that the task defines.
    std::vector<std::byte> labels;
    /// The weight of each target's loss. Empty when all are 1.
    std::vector<float> weights;
};

/// What it took to make a batch.
struct BatchCosts {
    double sample_seconds = 0;
    double fetch_seconds = 0;
    /// Bytes exchanged with other ranks for the batch's neighbours, features and labels.
    std::int64_t exchanged_bytes = 0;
    CacheCounts cpu_cache = {};
    CacheCounts gpu_cache = {};
};

/// One rank's share of a step. It has no pieces if the rank gets none of the targets.
struct Batch {
    std::vector<MicroBatch> pieces;
    /// The size of the batch over all ranks, by which the summed loss is divided.
    std::int64_t global_size = 0;
    /// The most pieces that any rank can have.
    std::int64_t rounds = 0;
    BatchCosts costs;
};

}  // namespace edgewise
