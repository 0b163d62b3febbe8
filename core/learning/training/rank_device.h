#pragma once

#include "core/base/stopwatch.h"
#include "core/engine/pipeline/gpu_feed.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/learning/training/rank_data.h"

namespace edgewise {

/// Where one rank computes, and how its batches get there. All ranks must construct this together,
/// so that they agree on the placement.
class RankDevice {
public:
    /// On a GPU, this also tells `data` so, and gives the calling thread its new binding.
    RankDevice(RankData& data, const Job& job, const ProcessGroup& group,
               const GpuBackend& backend);

    const Device& device() const { return device_; }
    const Placement& placement() const { return choice_.placement; }
    const RankBinding& binding() const { return binding_; }
    /// Null on the CPU.
    GpuFeed* feed() const { return feed_.get(); }
    /// For the run's log. Empty if there is nothing to say, and on all ranks but the first.
    const Translatable& description() const { return description_; }

    /// Both are empty or zero on the CPU.
    std::string gpu_name() const;
    std::int64_t gpu_memory_bytes();

    /// Replaces a float32 vector on the device by its sum over the ranks.
    void sum(const Tensor& values) const;

private:
    void choose(const Config& config, const DatasetInfo& dataset, const GpuBackend& backend);
    void describe(const Config& config);

    const ProcessGroup& group_;
    RankBinding binding_;
    Device device_;
    PlacementChoice choice_;
    std::unique_ptr<GpuFeed> feed_;
    Translatable description_;
    std::int64_t gpu_bytes_ = 0;
    Stopwatch since_reading_;
};

}  // namespace edgewise
