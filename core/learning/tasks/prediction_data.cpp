#include "core/learning/tasks/prediction_data.h"

#include "core/job/feature_matching.h"

namespace edgewise {

PredictionData::PredictionData(const Dataset& dataset, const Config& config,
                               const ModelSchema& schema)
    : dataset_(dataset),
      config_(config),
      schema_(schema),
      input_(dataset, config, schema),
      data_(model_data(dataset, input_, config)),
      warnings_(input_.warnings()) {
    data_.outputs = schema.outputs();
    data_.has_symmetric_pairs = schema.has_symmetric_links;
    data_.pair_feature_width = schema.pair_feature_width();
    data_.network.relations = schema.relations;
    data_.pairs = dataset.pairs();
    data_.target_times = is_on_pairs(config) ? dataset.pair_times() : dataset.node_times();
    read_edges();
    if (spreads_labels(config)) read_known_labels();
}

void PredictionData::read_edges() {
    const auto& info = dataset_.info();
    const auto& encoding = schema_.edge_encoding;
    if (encoding.weight_use == WeightUse::Factor && info.edge_facts.has_negative_weights) {
        throw InputError(
            tr("The model's edge weights scale its messages, and '%1' has negative ones.",
               info.name),
            tr("Train again on a graph with negative weights."));
    }
    if (encoding.weight_use != WeightUse::None && !info.edge_facts.has_weights) {
        warnings_.push_back(
            tr("The model was trained with edge weights. Every edge of '%1' has the weight 1.",
               info.name));
    }
    if (schema_.follows_time && !info.edge_facts.follows_time && !is_on_links(config_)) {
        warnings_.push_back(
            tr("The model was trained with times. '%1' has none, so every target sees all edges.",
               info.name));
    }
    auto raw = raw_edges_of(dataset_);
    const auto names = dataset_.edge_feature_names();
    const bool needs_features = encoding.features.columns > 0 && reads_edge_features(config_);
    if (!needs_features) {
        raw.features = {};
    } else if (info.edges > 0 &&
               (names != encoding.names || info.edge_features() != encoding.features.columns)) {
        edge_features_ = in_columns_of_model({info.edge_features(), raw.features, {}, {}}, names,
                                             encoding, info.name, warnings_);
        edge_features_.resize(info.edges * encoding.features.columns);
        raw.features = edge_features_;
    }
    data_.read(edges_.emplace(raw, encoding, config_).view());
}

void PredictionData::read_known_labels() {
    const auto& info = dataset_.info();
    const Labels form{std::int32_t(schema_.class_names.size()),
                      schema_.multi_label,
                      {},
                      std::ssize(schema_.target_names)};
    const bool has_such_labels = info.has_node_labels() && info.multi_label == form.multi_label &&
                                 info.targets.empty() == (form.targets == 0);
    if (!has_such_labels && !model_entry(config_.model).is_trained) {
        throw InputError(
            tr("Label propagation needs labels to spread, and '%1' has none of the "
               "model's kind.",
               info.name));
    }
    if (!has_such_labels) {
        warnings_.push_back(
            tr("'%1' has no labels to spread, so the predictions are not corrected or smoothed.",
               info.name));
        return;
    }
    auto names = info.target_names();
    for (std::int32_t label = 0; label < info.classes; ++label)
        names.push_back(info.class_name(label));
    const auto split = config_.split < std::ssize(info.splits) ? config_.split : 0;
    KnownLabels known(info.nodes, schema_.outputs(), form);
    known.add(dataset_.labels(), dataset_.split(split), {}, schema_.target_scales,
              indices_in(form.targets > 0 ? schema_.target_names : schema_.class_names, names));
    data_.known_labels = share(std::move(known));
}

std::vector<float> PredictionData::encode_pairs(const Features& features,
                                                std::span<const std::string> names,
                                                const std::string& source) {
    const auto& encoding = schema_.edge_encoding;
    if (features.width == 0) {
        throw InputError(tr("The model reads each edge's own features, and '%1' has none.", source),
                         tr("Give it these columns: %1.", join(feature_headings(encoding.names))));
    }
    return encode_edge_features(in_columns_of_model(features, names, encoding, source, warnings_),
                                encoding);
}

}  // namespace edgewise
