#include "core/learning/training/model_data.h"

#include "core/engine/features/encoded_rows.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/graph/graph_collection.h"

namespace edgewise {

std::vector<Timestamp> ModelData::times_of(std::span<const NodeId> targets) const {
    std::vector<Timestamp> times(targets.size());
    std::ranges::transform(targets, times.begin(), [&](NodeId target) { return time_of(target); });
    return times;
}

void ModelData::read(const ModelInput& input) {
    features = raw = input.features();
    encoder = input.encoder();
    if (encoder) features.width = encoder->width();
}

ModelData model_data(const Dataset& dataset, const ModelInput& input, const Config& config) {
    const auto& encoder = input.encoder();
    auto form = input.features();
    if (encoder) form.width = encoder->width();
    auto data = model_data(dataset.info(), dataset.graph(), form, input.encoding(), config);
    data.read(input);
    if (is_on_whole_graphs(config))
        data.graphs = share(nodes_of_graphs(dataset.graph_of_node(), dataset.info().graphs));
    return data;
}

ModelData model_data(const DatasetInfo& dataset, const Graph& graph, const Features& features,
                     const Encoding& encoding, const Config& config) {
    return {reads_relations(config) ? graph : graph.without_types(),
            features,
            dataset.outputs(),
            {input_types_of(dataset, features.width, encoding, config),
             std::ssize(dataset.edge_types)}};
}

GraphReader::GraphReader(const ModelData& data, Config config)
    : data_(data),
      config_(std::move(config)),
      client_(data.part == nullptr ? nullptr : std::make_shared<PartClient>(*data.part)) {}

std::unique_ptr<Sampler> GraphReader::make_sampler(const SamplerEntry& entry) const {
    auto options = sampler_options(config_);
    options.plan = data_.plan;
    if (client_)
        options.across_parts = [&](NeighborChoice choice) { return client_->make_sampler(choice); };
    return entry.make(data_.graph, options);
}

BlockBuilder GraphReader::make_builder(const BlockOptions& options) const {
    const auto& entry = sampler_entry(config_.sampler);
    if (!data_.samples_in_time(config_)) return {data_.graph, make_sampler(entry), options};
    const auto make_drawer = [&entry, drawing = sampler_options(config_)](const Graph& graph) {
        return entry.make(graph, drawing);
    };
    return {data_.graph,
            std::make_unique<TimedSampler>(data_.graph, make_sampler(sampler_entry("full")),
                                           make_drawer),
            options};
}

FeatureStore GraphReader::training_features() const {
    // The point-cloud classifier samples its points from the stored ones itself.
    if (is_on_point_clouds(config_)) return {data_.features, {}};
    return features_with(
        {.dropout = static_cast<float>(config_.input_dropout), .seed = config_.seed});
}

FeatureStore GraphReader::evaluation_features() const {
    return features_with({.for_training = false});
}

FeatureStore GraphReader::features_with(FeatureOptions options) const {
    options.normalize = config_.normalize_features;
    options.on_gpu = data_.features_on_gpu;
    options.always_fetch = block_options(config_).compact_input ||
                           !data_.network.input_types.empty() || config_.pre_layers > 0 ||
                           data_.samples_in_time(config_) ||
                           (data_.device().gpu() != nullptr && !is_present(options.on_gpu));
    if (!config_.has_embeddings()) options.source = client_;
    if (data_.disk != nullptr) options.source = data_.disk->make_source();
    if (data_.encoder)
        options.source = std::make_shared<EncodedRows>(data_.encoder, data_.raw, options.source);
    return {data_.features, options};
}

}  // namespace edgewise
