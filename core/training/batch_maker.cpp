#include "core/training/batch_maker.h"

#include "core/base/stopwatch.h"
#include "core/experiment/catalogue.h"

namespace edgewise {
namespace {

BlockOptions training_block_options(const Config& config, const FeatureStore& features) {
    auto options = block_options(config);
    options.compact_input = !features.is_read_in_place();
    return options;
}

}  // namespace

BatchSchedule training_schedule(const Dataset& dataset, const Config& config) {
    auto nodes = nodes_in_role(dataset.split(config.split), Role::Train);
    const auto batch_size =
        sampler_entry(config.sampler).uses_batches ? config.batch_size : std::ssize(nodes);
    return {std::move(nodes), {batch_size, config.drop_last, config.seed}};
}

FeatureStore training_features(const Features& features, const Config& config) {
    // The shape classifier draws its points from the stored ones itself.
    if (sampler_entry(config.sampler).for_point_clouds) return {features, {}};
    return {features,
            {.normalize = config.normalize_features,
             .dropout = static_cast<float>(config.input_dropout),
             .seed = config.seed,
             .always_fetch = block_options(config).compact_input}};
}

BatchMaker::BatchMaker(const Dataset& dataset, const Features& features, const Config& config,
                       int rank)
    : rank_(rank),
      ranks_(config.ranks),
      pieces_(config.micro_batches == automatic ? config.ranks : config.micro_batches),
      schedule_(training_schedule(dataset, config)),
      features_(training_features(features, config)),
      builder_(dataset.graph(),
               sampler_entry(config.sampler).make(dataset.graph(), {config.neighbors, config.seed}),
               training_block_options(config, features_)),
      blocks_repeat_(!sampler_entry(config.sampler).uses_batches),
      features_repeat_(blocks_repeat_ && config.input_dropout == 0) {}

void BatchMaker::make(std::int64_t step, Batch& batch) {
    Stopwatch clock;
    const auto all_targets = schedule_.batch(step);
    batch.global_size = std::ssize(all_targets);
    batch.sample_seconds = batch.fetch_seconds = 0;
    std::size_t made = 0;
    for (std::int64_t share = rank_; share < pieces_; share += ranks_) {
        const auto targets = share_of(all_targets, share, pieces_);
        if (targets.empty()) continue;
        if (made == batch.pieces.size()) batch.pieces.emplace_back();
        auto& piece = batch.pieces[made];
        sample(targets, step, made, piece);
        batch.sample_seconds += clock.lap();
        fetch(step, made++, piece);
        batch.fetch_seconds += clock.lap();
    }
    batch.pieces.resize(made);
}

void BatchMaker::sample(std::span<const NodeId> targets, std::int64_t step, std::size_t index,
                        MicroBatch& piece) {
    if (index < repeated_blocks_.size()) {
        piece.blocks = repeated_blocks_[index];
        return;
    }
    if (!piece.blocks || blocks_repeat_) piece.blocks = std::make_shared<std::vector<Block>>();
    builder_.build(targets, step, *piece.blocks);
    if (blocks_repeat_) repeated_blocks_.push_back(piece.blocks);
}

void BatchMaker::fetch(std::int64_t step, std::size_t index, MicroBatch& piece) {
    if (index < repeated_features_.size()) {
        piece.features = repeated_features_[index];
        return;
    }
    if (!piece.features || features_repeat_) piece.features = std::make_shared<FeatureRows>();
    if (!features_.is_read_in_place())
        features_.fetch(piece.blocks->front().sources, step, *piece.features);
    if (features_repeat_) repeated_features_.push_back(piece.features);
}

}  // namespace edgewise
