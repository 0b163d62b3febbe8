#pragma once

#include <memory>
#include <vector>

#include "core/sampling/batch_schedule.h"
#include "core/sampling/block_builder.h"
#include "core/training/rank_data.h"

namespace edgewise {

/// A piece of a batch that is sampled and computed on its own.
struct MicroBatch {
    std::shared_ptr<std::vector<Block>> blocks;
    /// Empty if the features are read in place.
    std::shared_ptr<FeatureRows> features;
    /// A row for each target.
    std::vector<std::int32_t> labels;
    /// Of each target's loss. Empty when all are 1.
    std::vector<float> weights = {};

    const std::vector<NodeId>& targets() const { return blocks->back().destinations; }
};

/// One rank's part of a step. It has no pieces if none of the targets fall to it.
struct Batch {
    std::vector<MicroBatch> pieces;
    /// Over all ranks: what the summed loss is divided by.
    std::int64_t global_size = 0;
    /// The most pieces that any rank can have.
    std::int64_t rounds = 0;
    /// With other ranks, for its neighbours, features and labels.
    std::int64_t exchanged_bytes = 0;
    double sample_seconds = 0;
    double fetch_seconds = 0;
};

BatchSchedule training_schedule(const RankData& data, const Config& config);

/// Samples and fetches one rank's part of any step. One thread uses one maker.
class BatchMaker {
public:
    BatchMaker(const RankData& data, const Config& config, int rank);

    /// Reuses the memory that `batch` has.
    void make(std::int64_t step, Batch& batch);

private:
    void sample(std::span<const NodeId> targets, std::int64_t step, std::size_t index,
                MicroBatch& piece);
    void fetch(std::int64_t step, std::size_t index, MicroBatch& piece);

    const RankData& data_;
    GraphReader reader_;
    int rank_;
    std::int64_t ranks_;
    std::int64_t pieces_;
    /// Whether each rank takes the targets in its part, whose neighbours are mostly there too.
    bool takes_own_targets_;
    BatchSchedule schedule_;
    FeatureStore features_;
    BlockBuilder builder_;
    /// Full-graph blocks are the same in every step, so they are built once and shared.
    bool blocks_repeat_;
    std::vector<std::shared_ptr<std::vector<Block>>> repeated_blocks_;
    /// So are their features, unless some are dropped.
    bool features_repeat_;
    std::vector<std::shared_ptr<FeatureRows>> repeated_features_;
};

}  // namespace edgewise
