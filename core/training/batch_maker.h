#pragma once

#include <memory>
#include <vector>

#include "core/datasets/dataset.h"
#include "core/experiment/config.h"
#include "core/features/feature_store.h"
#include "core/sampling/batch_schedule.h"
#include "core/sampling/block_builder.h"

namespace edgewise {

/// A piece of a batch that is sampled and computed on its own.
struct MicroBatch {
    std::shared_ptr<std::vector<Block>> blocks;
    /// Empty if the features are read in place.
    std::shared_ptr<FeatureRows> features;

    const std::vector<NodeId>& targets() const { return blocks->back().destinations; }
};

/// One rank's part of a step. It has no pieces when there are more ranks than targets.
struct Batch {
    std::vector<MicroBatch> pieces;
    /// Over all ranks.
    std::int64_t global_size = 0;
    double sample_seconds = 0;
    double fetch_seconds = 0;
};

BatchSchedule training_schedule(const Dataset& dataset, const Config& config);
FeatureStore training_features(const Features& features, const Config& config);

/// Samples and fetches one rank's part of any step. One thread uses one maker.
class BatchMaker {
public:
    /// `features` are what the first layer reads, which need not be the dataset's own.
    BatchMaker(const Dataset& dataset, const Features& features, const Config& config, int rank);

    /// Reuses the memory that `batch` has.
    void make(std::int64_t step, Batch& batch);

private:
    void sample(std::span<const NodeId> targets, std::int64_t step, std::size_t index,
                MicroBatch& piece);
    void fetch(std::int64_t step, std::size_t index, MicroBatch& piece);

    int rank_;
    std::int64_t ranks_;
    std::int64_t pieces_;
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
