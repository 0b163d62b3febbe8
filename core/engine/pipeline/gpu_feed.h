#pragma once

#include <mutex>

#include "core/engine/device/gpu_arena.h"

namespace edgewise {

struct GpuFeedOptions {
    Placement placement;
    /// Whether loading has its own stream. If not, it uses the compute stream.
    bool overlap = true;
    std::int64_t cache_bytes = 0;
};

/// Puts the graph and features where the placement says, and runs the GPU's sampling and fetching
/// stages on them. A rank's sampler threads share one feed.
class GpuFeed {
public:
    /// The data behind `store` must outlive the feed. If the store has a RowSource, the
    /// rows stay in that source.
    GpuFeed(Gpu& gpu, const GpuFeedOptions& options, const FeatureStore& store);

    /// Call this once before any batch. It does nothing if the placement samples on the CPU.
    void sample_from(const Graph& graph, const SamplerOptions& sampler, const BlockOptions& blocks);

    Gpu& gpu() const { return gpu_; }
    Stream stream() const { return stream_; }
    const Placement& placement() const { return placement_; }

    /// Absent unless the placement stores the features on the GPU.
    const InputRows& features_on_gpu() const { return features_on_gpu_; }

    std::vector<Block> sample(std::span<const NodeId> targets_on_gpu, std::int64_t step);
    /// `source` is the calling thread's RowSource, if the store has one.
    CacheCounts fetch(std::span<const NodeId> nodes_on_gpu, std::int64_t step, RowSource* source,
                      FeatureRows& rows);

private:
    Gpu& gpu_;
    Stream stream_;
    Placement placement_;
    std::int64_t width_;
    GpuArena data_;
    InputRows features_on_gpu_;

    std::mutex sampling_;
    std::unique_ptr<GpuSampler> sampler_;
    std::mutex fetching_;
    std::unique_ptr<GpuFetcher> fetcher_;
};

}  // namespace edgewise
