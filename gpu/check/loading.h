#pragma once

#include "core/engine/pipeline/gpu_feed.h"
#include "gpu/check/inputs.h"

// Compares batches that are loaded to a GPU with the same batches on the CPU.
namespace edgewise::gpu_check {

struct LoadingCase {
    Placement placement;
    bool overlap = true;
    /// The fraction of the rows that each cache holds. With a CPU cache, the GPU reads no pinned
    /// features.
    double gpu_cache = 0;
    double cpu_cache = 0;
    std::int64_t prefetch = 2;
    std::int64_t threads = 1;
    SamplerOptions sampler = {{10, 10, 10}};
    BlockOptions blocks = {.layers = 3};
    FeatureOptions features = {};

    std::string name() const;
};

/// Every mode with a GPU, with and without overlap, and with each cache that it can have.
std::vector<LoadingCase> mode_cases();
/// Every way to weigh edges, with and without loops, for the GPU's sampler.
std::vector<LoadingCase> sampler_cases();

class LoadingCheck {
public:
    LoadingCheck(Gpu& gpu, const InputSize& size, std::int64_t batch_size);

    /// The first steps only feed a kernel and never synchronise, so that a missing wait between the
    /// streams shows. The last two batches must match the CPU's bit for bit.
    Outcome check(const LoadingCase& work, std::int64_t steps) const;
    /// The time of a step that loads a batch and aggregates its first layer.
    double milliseconds(const LoadingCase& work, std::int64_t steps) const;

private:
    class Session;

    Gpu& gpu_;
    GraphArrays graph_;
    FeatureArrays features_;
    std::int64_t batch_size_;
};

}  // namespace edgewise::gpu_check
