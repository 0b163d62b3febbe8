#include "core/engine/pipeline/pipeline.h"

#include "core/base/stopwatch.h"

namespace edgewise {

Pipeline::Pipeline(BlockBuilder builder, FeatureStore features, GpuFeed* feed, Repeats repeats)
    : builder_(std::move(builder)),
      features_(std::move(features)),
      feed_(feed),
      stages_((feed != nullptr ? feed->placement() : Placement()).stages()),
      repeats_(repeats) {}

void Pipeline::run(std::int64_t step, std::size_t index, Batch& batch) {
    auto& piece = batch.pieces[index];
    Pass pass{step, piece, batch.costs};
    if (index < repeated_.size()) {
        pass.needs_blocks = false;
        pass.needs_features = !repeats_.features;
        piece.blocks = repeated_[index].blocks;
        piece.host_blocks = repeated_[index].host_blocks;
        if (repeats_.features) piece.features = repeated_[index].features;
    }
    Stopwatch clock;
    for (const auto stage : stages_) {
        if (stage == Stage::Sample && pass.needs_blocks) sample(pass);
        if (stage == Stage::Fetch && pass.needs_features) fetch(pass);
        if (stage == Stage::Copy) copy(pass);
        (stage == Stage::Sample ? pass.costs.sample_seconds : pass.costs.fetch_seconds) +=
            clock.lap();
    }
    if (const auto& source = features_.options().source)
        pass.costs.cpu_cache += source->take_cache_counts();
    if (!repeats_.blocks || !pass.needs_blocks) return;
    auto& kept = repeated_.emplace_back();
    kept.blocks = piece.blocks;
    kept.host_blocks = piece.host_blocks;
    if (repeats_.features) kept.features = piece.features;
}

void Pipeline::sample(Pass& pass) {
    auto& piece = pass.piece;
    if (pass.is_on_gpu) {
        piece.blocks =
            std::make_shared<std::vector<Block>>(feed_->sample(pass.targets_on_gpu, pass.step));
        return;
    }
    // Memory is reused unless something else, such as an autograd graph, still holds it.
    piece.blocks.reset();
    if (piece.host_blocks.use_count() != 1 || repeats_.blocks)
        piece.host_blocks = std::make_shared<std::vector<Block>>();
    builder_.build(piece.targets, pass.step, *piece.host_blocks, piece.times);
    piece.blocks = piece.host_blocks;
}

void Pipeline::fetch(Pass& pass) {
    auto& piece = pass.piece;
    if (pass.is_on_gpu) {
        piece.features = std::make_shared<FeatureRows>();
        if (features_.is_read_in_place()) return;
        pass.costs.gpu_cache += feed_->fetch(piece.blocks->front().on_gpu.sources, pass.step,
                                             features_.options().source.get(), *piece.features);
        return;
    }
    piece.features.reset();
    if (piece.host_features.use_count() != 1 || repeats_.features)
        piece.host_features = std::make_shared<FeatureRows>();
    if (!features_.is_read_in_place())
        features_.fetch(piece.host_blocks->front().sources, pass.step, *piece.host_features);
    piece.features = piece.host_features;
}

/// Copies the results of the earlier stages to the GPU.
void Pipeline::copy(Pass& pass) {
    auto& piece = pass.piece;
    auto& gpu = feed_->gpu();
    const auto stream = feed_->stream();
    pass.is_on_gpu = true;
    if (feed_->placement().graph != Memory::Cpu) {
        pass.targets_on_gpu = pass.arena.emplace(gpu, stream).upload<NodeId>(piece.targets);
        return;
    }
    if (pass.needs_blocks) {
        piece.blocks = std::make_shared<std::vector<Block>>();
        for (const auto& block : *piece.host_blocks)
            piece.blocks->push_back(uploaded(gpu, stream, block));
    }
    if (pass.needs_features && feed_->placement().features == Memory::Cpu)
        piece.features = std::make_shared<FeatureRows>(uploaded(gpu, stream, *piece.host_features));
}

}  // namespace edgewise
