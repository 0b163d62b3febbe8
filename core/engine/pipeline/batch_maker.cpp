#include "core/engine/pipeline/batch_maker.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

Pipeline training_pipeline(const Graph& graph, const GraphReader& reader, const Config& config,
                           GpuFeed* feed) {
    const auto& sampler = sampler_entry(config.sampler);
    auto features = reader.training_features();
    auto options = block_options(config);
    options.compact_input = !features.is_read_in_place();
    options.ascending = feed == nullptr;
    // Every step has the same full graph, and the same rows unless some are dropped.
    const bool repeats = !sampler.uses_batches;
    return {BlockBuilder(graph, reader.make_sampler(sampler), options), std::move(features), feed,
            Pipeline::Repeats{repeats, repeats && config.input_dropout == 0}};
}

}  // namespace

BatchSchedule training_schedule(const RankData& data, const Config& config) {
    auto nodes = nodes_in_role(data.split(), Role::Train);
    const auto batch_size =
        sampler_entry(config.sampler).uses_batches ? config.batch_size : std::ssize(nodes);
    return {std::move(nodes), {batch_size, config.drop_last, config.seed, data.model().plan}};
}

BatchMaker::BatchMaker(const RankData& data, const Config& config, int rank, GpuFeed* feed)
    : data_(data),
      reader_(data.model(), config),
      rank_(rank),
      ranks_(config.ranks),
      pieces_(config.micro_batches == automatic ? config.ranks : config.micro_batches),
      takes_own_targets_(data.is_part() && config.micro_batches == automatic),
      schedule_(training_schedule(data, config)),
      pipeline_(training_pipeline(data.model().graph, reader_, config, feed)) {}

void BatchMaker::make(std::int64_t step, Batch& batch) {
    Stopwatch clock;
    const auto all_targets = schedule_.batch(step);
    batch.global_size = schedule_.size_of(all_targets);
    batch.costs = {};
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
        piece.targets.assign(targets.begin(), targets.end());
        batch.costs.sample_seconds += clock.lap();
        pipeline_.run(step, made++, batch);
        clock.lap();
        data_.gather_labels(reader_, targets, piece.labels);
        piece.weights = schedule_.weights_of(targets);
        batch.costs.fetch_seconds += clock.lap();
    }
    batch.pieces.resize(made);
    batch.costs.exchanged_bytes = reader_.exchanged_bytes() - bytes_before;
}

}  // namespace edgewise
