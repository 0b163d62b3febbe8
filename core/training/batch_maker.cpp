#include "core/training/batch_maker.h"

#include "core/base/parallel.h"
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

BatchSchedule training_schedule(const RankData& data, const Config& config) {
    auto nodes = nodes_in_role(data.split(), Role::Train);
    const auto batch_size =
        sampler_entry(config.sampler).uses_batches ? config.batch_size : std::ssize(nodes);
    return {std::move(nodes), {batch_size, config.drop_last, config.seed, data.model().plan}};
}

BatchMaker::BatchMaker(const RankData& data, const Config& config, int rank)
    : data_(data),
      reader_(data.model(), config),
      rank_(rank),
      ranks_(config.ranks),
      pieces_(config.micro_batches == automatic ? config.ranks : config.micro_batches),
      takes_own_targets_(data.is_part() && config.micro_batches == automatic),
      schedule_(training_schedule(data, config)),
      features_(reader_.training_features()),
      builder_(data.model().graph, reader_.make_sampler(sampler_entry(config.sampler)),
               training_block_options(config, features_)),
      blocks_repeat_(!sampler_entry(config.sampler).uses_batches),
      features_repeat_(blocks_repeat_ && config.input_dropout == 0) {}

void BatchMaker::make(std::int64_t step, Batch& batch) {
    Stopwatch clock;
    const auto all_targets = schedule_.batch(step);
    batch.global_size = schedule_.size_of(all_targets);
    batch.sample_seconds = batch.fetch_seconds = 0;
    batch.rounds = divide_up(pieces_, ranks_);
    const auto bytes_before = reader_.exchanged_bytes();
    const auto own_targets =
        takes_own_targets_ ? data_.own_share(all_targets) : std::vector<NodeId>();
    std::size_t made = 0;
    for (std::int64_t share = rank_; share < pieces_; share += ranks_) {
        const auto targets =
            takes_own_targets_ ? own_targets : share_of(all_targets, share, pieces_);
        if (targets.empty()) continue;
        if (made == batch.pieces.size()) batch.pieces.emplace_back();
        auto& piece = batch.pieces[made];
        sample(targets, step, made, piece);
        batch.sample_seconds += clock.lap();
        fetch(step, made++, piece);
        data_.gather_labels(reader_, targets, piece.labels);
        piece.weights = schedule_.weights_of(targets);
        batch.fetch_seconds += clock.lap();
    }
    batch.pieces.resize(made);
    batch.exchanged_bytes = reader_.exchanged_bytes() - bytes_before;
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
