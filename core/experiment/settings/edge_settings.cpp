#include "core/experiment/settings/edge_settings.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/catalogue/setting_error.h"

namespace edgewise {
namespace {

bool multiplies_by_weights(const Config& config, const DatasetInfo& dataset) {
    return !dataset.edge_facts.has_negative_weights &&
           (model_entry(config.model).takes_edge_weights(config) ||
            (!reads_edges(config) && config.correct_and_smooth));
}

void check_directions(const Config& config, const DatasetInfo& dataset) {
    if (!config.edge_directions || dataset.edge_facts.has_directions) return;
    if (dataset.undirected) {
        throw SettingError("edge_directions",
                           tr("The dataset '%1' has no directions of edges.", dataset.name),
                           tr("If its files list edges one way, import them again."));
    }
    if (dataset.parts > 0 || dataset.is_heterogeneous()) {
        throw SettingError(
            "edge_directions",
            tr("Outgoing edges cannot be added to '%1', which was imported as directed.",
               dataset.name),
            tr("Import its files with --undirected, which keeps each edge's direction."));
    }
}

Translatable describe_weights(const Config& config, const DatasetInfo& dataset) {
    const auto use = weight_use(config, dataset);
    if (use == WeightUse::Factor && has_own_model(config))
        return tr("The edges' weights are passed as edge_weight.");
    if (use == WeightUse::Factor) return tr("The edges' weights scale their messages.");
    if (use == WeightUse::Feature) return tr("The edges' weights are read as an edge feature.");
    return dataset.edge_facts.has_negative_weights
               ? tr("The edges' weights are not used. Some are negative, so only GIN and the "
                    "attention layers can read them.")
               : tr("The edges' weights are not used.");
}

}  // namespace

bool needs_edge_feature_layers(const DatasetInfo& dataset) {
    return dataset.edge_features() > 0 || dataset.edge_facts.has_negative_weights;
}

void fit_edge_inputs(Config& config, const DatasetInfo& dataset) {
    config.edge_directions =
        config.edge_directions && reads_edges(config) && !dataset.is_point_cloud();
    check_directions(config, dataset);
    const bool multiplies = multiplies_by_weights(config, dataset);
    const bool layers_read_features = config.edge_features && reads_edge_features(config);
    config.edge_weights = config.edge_weights && dataset.edge_facts.has_weights &&
                          (multiplies || layers_read_features);
    config.edge_features = (layers_read_features && (dataset.edge_features() > 0 ||
                                                     (config.edge_weights && !multiplies))) ||
                           reads_pair_features(config, dataset);
}

WeightUse weight_use(const Config& config, const DatasetInfo& dataset) {
    if (!config.edge_weights) return WeightUse::None;
    return multiplies_by_weights(config, dataset) ? WeightUse::Factor : WeightUse::Feature;
}

bool reads_pair_features(const Config& config, const DatasetInfo& dataset) {
    return config.edge_features && task_entry(config).targets == TargetKind::Edges &&
           dataset.pairs.has_features;
}

void fit_to_time(const Settings& chosen, Config& config, const DatasetInfo& dataset) {
    if (!dataset.edge_facts.follows_time) return;
    const auto refuse = [&](const char* key, const Translatable& reason,
                            const Translatable& remedy) {
        throw SettingError(key, tr("The split of '%1' follows time, but %2.", dataset.name, reason),
                           remedy);
    };
    if (!model_entry(config.model).is_trained) return;
    if (config.reads_degrees() || config.reads_spectral()) {
        refuse("node_input",
               tr("degrees and spectral coordinates come from all edges, later ones too"),
               tr("Use --node-input features or embedding."));
    }
    if (!reads_edges(config)) return;
    if (const auto& sampler = sampler_entry(config.sampler);
        sampler.is_planned || sampler.couples_targets) {
        refuse("sampler",
               tr("%1 gives all targets one subgraph, chosen from later edges too", sampler.title),
               tr("Use --sampler neighbor, labor or full."));
    }
    if (config.gcn_norm == "block" && chosen.contains("gcn_norm")) {
        refuse("gcn_norm", tr("a block's degrees would count the edges of later targets"),
               tr("Use --gcn-norm graph."));
    }
    config.gcn_norm = "graph";
    // No two targets share their rows, so a whole neighbourhood of each would be very large.
    if (config.sampler == "full" && !chosen.contains("sampler")) config.sampler = "neighbor";
}

std::vector<Translatable> describe_edge_inputs(const Config& config, const DatasetInfo& dataset) {
    std::vector<Translatable> lines;
    const bool has_use = reads_edges(config) || spreads_labels(config);
    if (dataset.edge_facts.has_weights && has_use)
        lines.push_back(describe_weights(config, dataset));
    if (const auto width = dataset.edge_features(); width > 0) {
        const auto unused =
            has_own_model(config)
                ? tr("The edges' features are not used. A forward that names edge_attr gets them.")
                : tr("The edges' features are not used. GIN and the "
                     "attention layers can read them.");
        lines.push_back(config.edge_features ? tr_count("The model reads %1 edge feature.",
                                                        "The model reads %1 edge features.", width)
                                             : unused);
    }
    if (config.edge_directions)
        lines.push_back(tr("Incoming and outgoing edges have separate parameters."));
    if (dataset.edge_facts.follows_time && has_use)
        lines.push_back(tr("Each target sees only the edges up to its own time."));
    return lines;
}

}  // namespace edgewise
