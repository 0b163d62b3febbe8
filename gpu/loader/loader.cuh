#pragma once

#include "gpu/queue.cuh"

namespace edgewise::gpu {

std::unique_ptr<GpuSampler> make_sampler(const Queue& queue, const GpuSampling& sampling);
std::unique_ptr<GpuFetcher> make_fetcher(const Queue& queue, const GpuFetching& fetching);

}  // namespace edgewise::gpu
