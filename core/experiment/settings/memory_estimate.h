#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// Calculated from shapes, for training on the CPU. A dry run measures it instead.
struct MemoryEstimate {
    /// The mapped dataset and the programs' code, which ranks on a host share.
    std::int64_t shared_bytes = 0;
    /// Weights, the optimiser's state, and the larger of a step's and an evaluation's values.
    std::int64_t rank_bytes = 0;
    std::int64_t ranks = 1;

    std::int64_t total() const { return shared_bytes + ranks * rank_bytes; }
};

MemoryEstimate estimate_memory(const Config& config, const DatasetInfo& dataset);

/// What all ranks together are certain to hold at once, on the CPU or on GPUs. The estimate can be
/// half as much again as the true peak, so only this is a ground for refusing a run.
std::int64_t least_memory_bytes(const Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
