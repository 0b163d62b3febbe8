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
    /// What a rank that trains on a GPU keeps there: the model during a step, and each batch that
    /// has been loaded.
    std::int64_t step_bytes = 0;
    std::int64_t batch_bytes = 0;

    std::int64_t total() const { return shared_bytes + ranks * rank_bytes; }
};

MemoryEstimate estimate_memory(const Config& config, const DatasetInfo& stored);

/// Calculated from shapes, and counted in multiply-adds of a matrix product.
struct WorkEstimate {
    /// One rank's share.
    double step = 0;
    /// A forward pass over the whole dataset.
    double evaluation = 0;
    double steps_per_epoch = 1;
};

WorkEstimate estimate_work(const Config& config, const DatasetInfo& stored);

/// A lower bound on the peak memory of all ranks together, on the CPU or on GPUs. The estimate can
/// be 1.5 times the true peak, so a run is refused only on this bound.
std::int64_t least_memory_bytes(const Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
