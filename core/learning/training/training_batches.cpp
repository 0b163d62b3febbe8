#include "core/learning/training/training_batches.h"

#include "core/data/store/dataset_encoding.h"
#include "core/data/store/link_targets.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/own_model_settings.h"

namespace edgewise {
namespace {

Pipeline training_pipeline(const ModelData& data, const GraphReader& reader, const Config& config,
                           GpuFeed* feed, const PairSampler* pairs) {
    auto features = reader.training_features();
    auto options = training_block_options(data, config, features.is_read_in_place());
    options.ascending = feed == nullptr;
    options.edge_dropout = config.edge_dropout;
    if (pairs != nullptr) options.hidden = &pairs->hidden();
    // Every step has the same full graph, and the same rows unless some are dropped.
    const bool repeats = repeats_blocks(config);
    return {reader.make_builder(options), std::move(features), feed,
            Pipeline::Repeats{repeats, repeats && config.input_dropout == 0}};
}

std::shared_ptr<PairSampler> pair_sampler(const RankData& data, const Config& config) {
    if (!is_on_pairs(config)) return nullptr;
    const auto& dataset = data.dataset();
    NegativeSampling negatives;
    if (is_on_links(config)) {
        negatives = {config.negatives, config.seed, link_rules(data.info()), data.training_links(),
                     first_times_of_nodes(dataset)};
    }
    return std::make_shared<PairSampler>(dataset.graph().node_count(), dataset.pairs(),
                                         dataset.edge_copies(), data.info().pairs.groups,
                                         std::move(negatives));
}

}  // namespace

BlockOptions training_block_options(const ModelData& data, const Config& config,
                                    bool reads_in_place) {
    auto options = block_options(config);
    const auto& sampler = sampler_entry(config.sampler);
    // On a GPU, reversing the outermost hop would take longer than projecting it first could save.
    options.reverses_input = data.device().gpu() == nullptr || !sampler.uses_batches ||
                             !sampler.has_hop_per_layer || options.compact_input ||
                             data.features.is_sparse() || !data.network.input_types.empty() ||
                             config.pre_layers > 0;
    options.compact_input = !reads_in_place;
    options.graphs = data.graphs.get();
    options.takes_whole_graph = own_model_sees_whole_graph(config, data.samples_in_time(config));
    return options;
}

BatchSchedule training_schedule(const RankData& data, const Config& config) {
    auto nodes = nodes_in_role(data.split(), Role::Train);
    const auto batch_size =
        sampler_entry(config.sampler).uses_batches ? config.batch_size : std::ssize(nodes);
    const auto& model = data.model();
    return {std::move(nodes),
            {batch_size, config.drop_last, config.seed, model.plan, model.target_times,
             is_on_links(config) && !model.target_times.empty()}};
}

BatchMaker training_batch_maker(const RankData& data, const Config& config, int rank,
                                GpuFeed* feed) {
    const auto reader = std::make_shared<GraphReader>(data.model(), config);
    const bool has_own_count = config.micro_batches != automatic;
    BatchSharing sharing{rank, config.ranks, has_own_count ? config.micro_batches : config.ranks};
    // A rank takes the targets in its own part, whose neighbours are mostly there too.
    auto pairs = pair_sampler(data, config);
    if (data.is_part() && !has_own_count && !pairs)
        sharing.own_targets = [&data](auto targets) { return data.own_share(targets); };
    LabelSource labels{
        [&data, reader](auto targets, auto& rows) { data.gather_labels(*reader, targets, rows); },
        [reader] { return reader->exchanged_bytes(); }};
    if (is_on_links(config)) labels.gather = {};
    auto pipeline = training_pipeline(data.model(), *reader, config, feed, pairs.get());
    return {training_schedule(data, config), std::move(pipeline), labels, sharing,
            std::move(pairs)};
}

}  // namespace edgewise
