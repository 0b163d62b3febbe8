#pragma once

#include "core/engine/pipeline/pipeline.h"
#include "core/engine/sampling/batch_schedule.h"
#include "core/learning/training/rank_data.h"

namespace edgewise {

BatchSchedule training_schedule(const RankData& data, const Config& config);

/// Makes one rank's part of any step. One thread uses one maker.
class BatchMaker {
public:
    /// The feed is null on the CPU.
    BatchMaker(const RankData& data, const Config& config, int rank, GpuFeed* feed = nullptr);

    /// Reuses the memory that `batch` has.
    void make(std::int64_t step, Batch& batch);

private:
    const RankData& data_;
    GraphReader reader_;
    int rank_;
    std::int64_t ranks_;
    std::int64_t pieces_;
    /// Whether each rank takes the targets in its part, whose neighbours are mostly there too.
    bool takes_own_targets_;
    BatchSchedule schedule_;
    Pipeline pipeline_;
};

}  // namespace edgewise
