#include "core/experiment/settings/recipe_choice.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/experiment/settings/pair_recipes.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/presets.h"
#include "core/experiment/settings/resolve.h"
#include "core/experiment/settings/training_length.h"

namespace edgewise {
namespace {

Recipe recipe(const char* preset, const char* model, Settings more = {}) {
    more.insert({{"preset", preset}, {"model", model}});
    return {more};
}

std::vector<Recipe> led_by(Recipe first, Translatable reason, std::vector<Recipe> others) {
    std::erase_if(others, [&](const Recipe& other) { return other.settings == first.settings; });
    first.reason = std::move(reason);
    others.insert(others.begin(), std::move(first));
    return others;
}

std::vector<Recipe> for_graph_alone(const DatasetInfo& dataset) {
    const auto by_degree = recipe("residual", "sage", {{"node_input", "degree"}});
    if (dataset.nodes > most_nodes_to_embed && !dataset.edge_facts.follows_time)
        return led_by(by_degree, tr("the graph is large and has no features"), {});
    const auto learnt = recipe("shallow", "sage", {{"node_input", "embedding"}});
    if (dataset.parts > 0 || dataset.edge_facts.follows_time)
        return led_by(learnt, tr("the graph has no features"), {});
    return led_by(recipe("shallow", "sage", {{"node_input", "spectral"}}),
                  tr("the graph has no features"), {learnt, by_degree});
}

bool residual_suits_full_graph(const DatasetInfo& dataset) {
    Config config;
    preset_named("residual").apply(config, dataset);
    return suits_full_graph(config, dataset);
}

std::vector<Recipe> for_features(const DatasetInfo& dataset, std::int64_t split) {
    constexpr std::int64_t few_labels = 500;
    constexpr std::int64_t plenty_of_labels = 5000;
    constexpr double clear_homophily = 0.4;
    constexpr double no_homophily = 0.1;
    const auto labelled = dataset.splits.at(split).train;
    const bool is_bag = dataset.profile.bag_of_words;
    // Averaging with the neighbours removes noise from bags of words and embeddings, since such
    // graphs are usually homophilous. It would only blur a few tabular features.
    const bool is_wide = dataset.features >= 32;
    const auto homophily = dataset.profile.labels.at(split).homophily.value_or(is_wide ? 1 : 0);
    const auto smoothing = recipe("shallow", "gcn");
    const auto separate = recipe("shallow", "sage");
    const auto deep = recipe("residual", "sage");
    std::vector all{smoothing, separate};
    const bool can_go_deep = residual_suits_full_graph(dataset);
    if (can_go_deep) all.insert(all.end(), {deep, recipe("residual", "gcn")});
    if (is_bag && homophily < no_homophily) all.push_back(recipe("shallow", "mlp"));

    if (labelled < (is_bag ? few_labels : plenty_of_labels) && homophily >= clear_homophily &&
        is_wide)
        return led_by(smoothing, tr("there are few labels for so many features"), all);
    if (labelled < few_labels) return led_by(separate, tr("there are few labels"), all);
    if (!can_go_deep && labelled >= plenty_of_labels)
        return led_by(recipe("large-graph", "sage"), tr("the graph is large and has many labels"),
                      {});
    if (is_bag) return led_by(separate, tr("the features are a bag of words"), all);
    if (!can_go_deep) return led_by(separate, tr("the graph is large and has few labels"), all);
    return led_by(deep, tr("there are enough labels, and the features are not a bag of words"),
                  all);
}

std::vector<Recipe> for_nodes(const Config& config, const DatasetInfo& dataset) {
    if (dataset.is_heterogeneous())
        return led_by(recipe("shallow", "rgcn"), tr("the graph has several node or edge types"),
                      {});
    if (config.has_embeddings())
        return led_by(recipe("shallow", "sage"), tr("each node has its own embedding"), {});
    const bool has_no_input = dataset.features == 0 && !config.reads_degrees();
    return has_no_input ? for_graph_alone(dataset) : for_features(dataset, config.split);
}

/// Edge features may or may not say anything, so the recipes that ignore them stay in the race.
std::vector<Recipe> with_edge_feature_layers(std::vector<Recipe> plain, const Config& config,
                                             const DatasetInfo& dataset) {
    Settings input;
    if (dataset.features == 0 && config.node_input == "auto" && !dataset.edge_facts.follows_time)
        input["node_input"] = "degree";
    const auto gine = recipe("edge-features", "gin", input);
    plain.insert(plain.begin() + int{dataset.is_heterogeneous()},
                 recipe("edge-features", "transformer", input));
    // A sum over hundreds of neighbours would mostly say how many there are.
    constexpr std::int64_t many_neighbors = 50;
    if (dataset.is_heterogeneous()) {
        plain.push_back(gine);
        return plain;
    }
    auto first = gine;
    if (dataset.edges > many_neighbors * dataset.nodes) first.settings["aggregation"] = "mean";
    return led_by(first, tr("the edges have features"), plain);
}

std::vector<Recipe> recipes_for_targets(const Config& config, const DatasetInfo& dataset) {
    if (is_pair_of_nodes(dataset.target_kind())) return recipes_for_pairs(dataset);
    if (dataset.is_point_cloud()) return {{{{"preset", "dgcnn"}}, tr("the data are point clouds")}};
    if (dataset.is_collection())
        return {{{{"preset", "whole-graphs"}}, tr("the labels belong to whole graphs")}};
    auto plain = for_nodes(config, dataset);
    return needs_edge_feature_layers(dataset) && config.edge_features
               ? with_edge_feature_layers(std::move(plain), config, dataset)
               : plain;
}

}  // namespace

bool sets_own_recipe(const Settings& chosen, const Config& config) {
    return config.trials > 0 || std::ranges::any_of(chosen, [](const auto& setting) {
               const auto& entry = parameter(setting.first);
               return entry.is_in_recipe && entry.argument.empty() &&
                      !is_one_of(setting.first, {"model", "node_input", "sampler", "epochs",
                                                 "patience", "eval_every", "edge_directions"});
           });
}

std::string plain_preset_for(const DatasetInfo& dataset) {
    if (is_pair_of_nodes(dataset.target_kind()))
        return recipes_for_pairs(dataset).front().settings.at("preset");
    if (dataset.is_point_cloud()) return "dgcnn";
    if (dataset.is_collection()) return "whole-graphs";
    if (is_small_graph(dataset)) return "small-graph";
    return dataset.is_heterogeneous() ? "ogb-rgcn" : "argo";
}

std::vector<Recipe> candidate_recipes(const Config& config, const DatasetInfo& dataset) {
    auto recipes = recipes_for_targets(config, dataset);
    // Weights may be amounts that say nothing about how alike two nodes are.
    const auto& facts = dataset.edge_facts;
    if (facts.has_weights && !facts.has_negative_weights && config.edge_weights &&
        !dataset.is_collection())
        recipes.emplace_back(Recipe{recipes.front().settings}).settings["edge_weights"] = "false";
    return recipes;
}

bool is_worth_a_race(const Settings& chosen, const Config& config, const DatasetInfo& dataset) {
    constexpr std::int64_t fewest_valid_nodes = 30;
    constexpr std::int64_t fewest_telling_steps = 25;
    const auto shapes_recipe = [](const auto& setting) {
        return (parameter(setting.first).is_in_recipe && setting.second != "auto") ||
               (setting.first == "edge_weights" && setting.second == "true");
    };
    // A memory limit or feature cache is sized for one particular model, so it rules out a race.
    if (std::ranges::any_of(chosen, shapes_recipe) || !config.memory_limit.empty() ||
        config.has_features_on_disk() || dataset.parts > 0)
        return false;
    return dataset.splits.at(config.split).valid >= fewest_valid_nodes &&
           epochs_in_race(config, dataset) * expected_steps_per_epoch(config, dataset) >=
               fewest_telling_steps;
}

std::int64_t epochs_in_race(const Config& config, const DatasetInfo& dataset) {
    constexpr double seconds_for_each = 4;
    constexpr std::int64_t most_steps = 200;
    const auto steps = expected_steps_per_epoch(config, dataset);
    const auto affordable = seconds_for_each / nominal_epoch_seconds(config, dataset, steps);
    return std::int64_t(std::clamp(affordable, 1.0, double(divide_up(most_steps, steps))));
}

std::string recipe_title(const Config& config) {
    const auto title = config.preset + " " + model_entry(config.model).title;
    return config.reads_features() ? title : title + " (" + config.node_input + ")";
}

}  // namespace edgewise
