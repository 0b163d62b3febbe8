#include "core/engine/pipeline/gpu_feed.h"

namespace edgewise {

GpuFeed::GpuFeed(Gpu& gpu, const GpuFeedOptions& options, const FeatureStore& store)
    : gpu_(gpu),
      stream_(options.overlap ? Stream::Transfer : Stream::Compute),
      placement_(options.placement),
      width_(store.features().width),
      data_(gpu, stream_) {
    if (placement_.features == Memory::Cpu) return;
    const auto& wanted = store.options();
    const bool is_pinned = placement_.features == Memory::Pinned;
    const auto place = [&]<typename T>(MatrixView<const T> rows) -> InputRows {
        const std::span<const T> all(rows.data, rows.rows * rows.columns);
        return MatrixView<const T>{data_.place(all, placement_.features).data(), rows.rows, width_};
    };
    const auto values =
        wanted.source ? InputRows() : std::visit(place, dense_rows(store.features()));
    if (!is_pinned) {
        features_on_gpu_ = values;
        // The model reads them too, on its own stream.
        gpu.finish(stream_);
    }
    fetcher_ = gpu.make_fetcher({width_, values, is_pinned, is_pinned ? options.cache_bytes : 0,
                                 wanted.normalize, wanted.dropout, wanted.seed},
                                stream_);
}

void GpuFeed::sample_from(const Graph& graph, const SamplerOptions& sampler,
                          const BlockOptions& blocks) {
    if (placement_.graph == Memory::Cpu) return;
    const auto offsets = data_.place(graph.offsets, placement_.graph);
    const auto sources = data_.place(graph.sources, placement_.graph);
    sampler_ =
        gpu_.make_sampler({offsets, sources, sampler.neighbors, sampler.seed, blocks}, stream_);
}

std::vector<Block> GpuFeed::sample(std::span<const NodeId> targets_on_gpu, std::int64_t step) {
    const std::scoped_lock lock(sampling_);
    return sampler_->build(targets_on_gpu, step);
}

CacheCounts GpuFeed::fetch(std::span<const NodeId> nodes_on_gpu, std::int64_t step,
                           RowSource* source, FeatureRows& rows) {
    const auto arena = std::make_shared<GpuArena>(gpu_, stream_);
    const auto values = arena->make<float>(std::ssize(nodes_on_gpu) * width_);
    rows.dense_on_gpu = values;
    rows.gpu_memory = arena;
    const std::scoped_lock lock(fetching_);
    return fetcher_->fetch(nodes_on_gpu, step, source, values);
}

}  // namespace edgewise
