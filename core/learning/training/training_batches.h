#pragma once

#include "core/engine/pipeline/batch_maker.h"
#include "core/learning/training/rank_data.h"

// Sets up the engine's batches as a run's configuration asks.
namespace edgewise {

/// `reads_in_place` is whether the first layer reads the stored features, and not fetched rows.
BlockOptions training_block_options(const ModelData& data, const Config& config,
                                    bool reads_in_place);

BatchSchedule training_schedule(const RankData& data, const Config& config);

/// `data` must outlive the maker. The feed is null on the CPU.
BatchMaker training_batch_maker(const RankData& data, const Config& config, int rank,
                                GpuFeed* feed = nullptr);

/// Whether every step has the same blocks.
inline bool repeats_blocks(const Config& config) {
    return !sampler_entry(config.sampler).uses_batches && config.edge_dropout == 0;
}

}  // namespace edgewise
