#include "core/learning/training/training_batches.h"

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

Pipeline training_pipeline(const ModelData& data, const GraphReader& reader, const Config& config,
                           GpuFeed* feed) {
    const auto& graph = data.graph;
    const auto& sampler = sampler_entry(config.sampler);
    auto features = reader.training_features();
    auto options = training_block_options(data, config, features.is_read_in_place());
    options.ascending = feed == nullptr;
    // Every step has the same full graph, and the same rows unless some are dropped.
    const bool repeats = !sampler.uses_batches;
    return {BlockBuilder(graph, reader.make_sampler(sampler), options), std::move(features), feed,
            Pipeline::Repeats{repeats, repeats && config.input_dropout == 0}};
}

}  // namespace

BlockOptions training_block_options(const ModelData& data, const Config& config,
                                    bool reads_in_place) {
    auto options = block_options(config);
    const auto& sampler = sampler_entry(config.sampler);
    // On a GPU, reversing the outermost hop would take longer than projecting it first could save.
    options.reverses_input = data.device().gpu() == nullptr || !sampler.uses_batches ||
                             !sampler.has_hop_per_layer || options.compact_input ||
                             data.features.is_sparse() || !data.network.input_types.empty();
    options.compact_input = !reads_in_place;
    options.graphs = data.graphs.get();
    return options;
}

BatchSchedule training_schedule(const RankData& data, const Config& config) {
    auto nodes = nodes_in_role(data.split(), Role::Train);
    const auto batch_size =
        sampler_entry(config.sampler).uses_batches ? config.batch_size : std::ssize(nodes);
    return {std::move(nodes), {batch_size, config.drop_last, config.seed, data.model().plan}};
}

BatchMaker training_batch_maker(const RankData& data, const Config& config, int rank,
                                GpuFeed* feed) {
    const auto reader = std::make_shared<GraphReader>(data.model(), config);
    const bool has_own_count = config.micro_batches != automatic;
    BatchSharing sharing{rank, config.ranks, has_own_count ? config.micro_batches : config.ranks};
    // A rank takes the targets in its own part, whose neighbours are mostly there too.
    if (data.is_part() && !has_own_count)
        sharing.own_targets = [&data](auto targets) { return data.own_share(targets); };
    const LabelSource labels{
        [&data, reader](auto targets, auto& rows) { data.gather_labels(*reader, targets, rows); },
        [reader] { return reader->exchanged_bytes(); }};
    return {training_schedule(data, config), training_pipeline(data.model(), *reader, config, feed),
            labels, sharing};
}

}  // namespace edgewise
