#include "core/experiment/settings/description.h"

#include <algorithm>

#include "core/data/store/link_targets.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/distribution.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/experiment/settings/own_model_settings.h"
#include "core/experiment/settings/planned_sampling.h"
#include "core/experiment/settings/presets.h"
#include "core/experiment/settings/recipe_choice.h"

namespace edgewise {
namespace {

Translatable describe_hops(const Config& config) {
    std::vector<Translatable> counts;
    counts.reserve(config.neighbors.size());
    for (const auto count : config.neighbors) {
        counts.push_back(count == all_neighbors ? tr("all") : message_value(count));
    }
    const auto first = tr("each target draws %1 of its neighbours", counts.front());
    counts.erase(counts.begin());
    return counts.empty()
               ? first
               : tr("%1, and the hops beyond draw %2", first, join_messages(counts, tr(", then ")));
}

Translatable describe_data(const Config& config, const DatasetInfo& dataset) {
    const auto labels = task_entry(config).describe_labels(dataset);
    if (dataset.is_point_cloud()) {
        return tr("Dataset %1: %2 shapes of %3 points, %4.", dataset.name, grouped(dataset.nodes),
                  grouped(dataset.points), labels);
    }
    if (dataset.is_collection()) {
        return tr("Dataset %1: %2 graphs with %3 nodes in all, %4, %5.", dataset.name,
                  grouped(dataset.graphs), grouped(dataset.nodes),
                  tr_count("%1 feature", "%1 features", dataset.features), labels);
    }
    return tr("Dataset %1: %2 nodes, %3 edges, %4, %5.", dataset.name, grouped(dataset.nodes),
              grouped(dataset.edges), tr_count("%1 feature", "%1 features", dataset.features),
              labels);
}

Translatable describe_preset(const Config& config, const DatasetInfo& dataset) {
    const auto& summary = preset_named(config.preset).summary;
    Config open;
    open.split = config.split;
    const auto [suggested, reason] = candidate_recipes(open, dataset).front();
    return suggested.at("preset") == config.preset
               ? tr("Preset %1: %2. It suits this dataset because %3.", config.preset, summary,
                    reason)
               : tr("Preset %1: %2.", config.preset, summary);
}

Translatable describe_node_input(const Config& config) {
    if (config.reads_spectral()) {
        return tr("Node input: %1 spectral coordinates, which say where in the graph a node lies.",
                  config.hidden);
    }
    if (is_on_whole_graphs(config))
        return tr("Node input: the degrees of each node and its neighbours.");
    return config.learns_embeddings()
               ? tr("Node input: a learnt embedding of width %1 for each node. --node-input degree "
                    "uses degrees instead.",
                    config.hidden)
               : tr("Node input: the degrees of each node and its neighbours. --node-input "
                    "embedding learns a vector for each node instead.");
}

Translatable describe_model(const Config& config) {
    std::vector parts{tr("%1 with %2 of width %3", model_entry(config.model).title,
                         tr_count("%1 layer", "%1 layers", config.layers), config.hidden)};
    if (const auto& usual = model_entry(config.model).aggregations;
        !usual.empty() && config.aggregation != usual.front())
        parts.push_back(tr("%1 aggregation", config.aggregation));
    if (config.pre_layers + config.post_layers > 0)
        parts.push_back(tr("%1 linear before and %2 after", config.pre_layers, config.post_layers));
    if (config.jumps_knowledge()) parts.push_back(tr("jumping knowledge"));
    if (config.has_residuals()) parts.push_back(tr("residual links"));
    if (config.layer_norm) parts.push_back(tr("layer normalisation"));
    if (config.batch_norm) parts.push_back(tr("batch normalisation"));
    if (has_own_model(config)) parts = {tr("Training at a learning rate of %1", config.lr)};
    return config.patience == 0
               ? tr("%1, for %2.", join_messages(parts),
                    tr_count("%1 epoch", "%1 epochs", config.epochs))
               : tr("%1, until %2 epochs bring no better validation score, and for at most %3.",
                    join_messages(parts), config.patience, config.epochs);
}

Translatable describe_variant(const Config& config) {
    const auto& model = model_entry(config.model);
    const auto& kernel = model.kernel_for(config.variant);
    return kernel.name == config.variant ? tr("Variant %1: %2.", kernel.name, kernel.summary)
                                         : tr("Variant %1, which for %2 is the same as %3.",
                                              config.variant, model.title, kernel.name);
}

std::vector<Translatable> describe_pairs(const Config& config, const DatasetInfo& dataset) {
    std::vector<Translatable> lines;
    if (is_on_links(config)) {
        lines.push_back(tr("Decoder %1, with the %2 loss and %3 for each link.", config.decoder,
                           config.link_loss,
                           tr_count("%1 negative", "%1 negatives", config.negatives)));
        if (dataset.edge_facts.follows_time) {
            lines.push_back(
                tr("Each batch takes links that are consecutive in time, and sees only "
                   "earlier edges. Held-out links are scored on the training graph."));
            return lines;
        }
        lines.push_back(dataset.pairs.has_given_split()
                            ? tr("The files say which links are held out.")
                            : tr("Seed %1 splits the links %2.", config.seed_of_split(),
                                 shares_text(shares_of_links(dataset))));
    }
    if (!reads_edges(config) || dataset.edge_facts.follows_time) return lines;
    const auto edges = double(std::max<std::int64_t>(dataset.splits.at(config.split).train, 1));
    lines.push_back(
        tr("Held-out edges pass no messages, and each step hides its own batch, which is %1% of "
           "the training edges.",
           fixed(100 * std::min(double(config.batch_size) / edges, 1.0), 1)));
    return lines;
}

}  // namespace

std::vector<Translatable> describe_run(const Config& config, const DatasetInfo& stored) {
    const auto dataset = as_seen_by_task(config, stored);
    const auto& model = model_entry(config.model);
    const auto& sampler = sampler_entry(config.sampler);
    if (config.awaits_race()) {
        std::vector lines{
            describe_data(config, dataset),
            tr("A short race on the validation set chooses the model and its settings. To skip "
               "the race, name a preset or set any of those settings.")};
        std::ranges::move(describe_distribution(config), std::back_inserter(lines));
        return lines;
    }
    if (!model.is_trained) {
        std::vector lines{
            describe_data(config, dataset),
            tr("Label propagation spreads the training labels over the edges, for %1 steps.",
               config.propagation_steps)};
        std::ranges::move(describe_edge_inputs(config, dataset), std::back_inserter(lines));
        return lines;
    }
    auto lines = has_own_model(config) ? describe_own_model(config, dataset)
                                       : std::vector{describe_preset(config, dataset)};
    lines.insert(lines.begin(), describe_data(config, dataset));
    lines.push_back(describe_model(config));
    std::ranges::move(describe_edge_inputs(config, dataset), std::back_inserter(lines));
    if (config.correct_and_smooth)
        lines.push_back(
            tr("Correct and Smooth then spreads the training labels in every evaluation."));
    if (!config.reads_features()) lines.push_back(describe_node_input(config));
    if (model.has_variants()) lines.push_back(describe_variant(config));
    if (is_on_point_clouds(config)) {
        lines.push_back(
            tr("Batches of %1 shapes of %2 points; each layer finds a point's %3 nearest.",
               config.batch_size, config.points, config.knn));
    } else if (is_on_whole_graphs(config) && has_own_model(config)) {
        lines.push_back(tr("Batches of %1 whole graphs.", config.batch_size));
    } else if (is_on_whole_graphs(config)) {
        lines.push_back(
            tr("Batches of %1 whole graphs, with %2 pooling.", config.batch_size, config.pooling));
    } else if (!sampler.uses_batches) {
        lines.push_back(tr("%1: every step takes all training nodes.", sampler.title));
    } else if (sampler.is_planned) {
        lines.push_back(describe_planned_sampling(config));
    } else if (model.aggregation(config) == Aggregation::None) {
        lines.push_back(tr("Batches of %1; no messages are passed.", config.batch_size));
    } else {
        lines.push_back(tr("%1 in batches of %2: %3.", sampler.title, config.batch_size,
                           describe_hops(config)));
    }
    if (is_on_pairs(config))
        std::ranges::move(describe_pairs(config, dataset), std::back_inserter(lines));
    if (depends_on_batch_split(config) && config.micro_batches == automatic) {
        lines.push_back(
            tr("These losses depend on how ranks share a batch. Set --micro-batches to get the "
               "same losses with any number of ranks."));
    }
    if (reads_relations(config) && sampler.uses_shuffled_batches() && dataset.edge_types.size() > 1)
        lines.push_back(
            tr("Neighbours are drawn for each of the %1 relations.", dataset.edge_types.size()));
    std::ranges::move(describe_distribution(config), std::back_inserter(lines));
    return lines;
}

bool has_effect_on(const DatasetInfo& dataset, const std::string& key) {
    if (key == "multi_label_loss") return dataset.multi_label;
    if (key == "edge_weights") return dataset.edge_facts.has_weights;
    if (key == "edge_features") return dataset.edge_features() > 0;
    if (key == "edge_directions") return dataset.edge_facts.has_directions || !dataset.undirected;
    if (key == "edge_type") return dataset.edge_types.size() > 1;
    if (is_one_of(key, {"split", "splits"})) return dataset.splits.size() > 1;
    return dataset.features > 0 ||
           !is_one_of(key, {"normalize_features", "feature_type", "feature_cache"});
}

}  // namespace edgewise
