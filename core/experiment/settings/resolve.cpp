#include "core/experiment/settings/resolve.h"

#include <algorithm>
#include <numeric>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/distribution.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/own_model_settings.h"
#include "core/experiment/settings/pair_recipes.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/planned_sampling.h"
#include "core/experiment/settings/presets.h"
#include "core/experiment/settings/recipe_choice.h"
#include "core/experiment/settings/task_choice.h"
#include "core/experiment/settings/training_length.h"
#include "core/metrics/metric.h"

namespace edgewise {
namespace {

/// If the user sets only one of sampler, layers and neighbours, the others are set to match.
void fit_hops(const Settings& settings, Config& config) {
    const bool hops_given = settings.contains("neighbors");
    const bool asks_for_batches = hops_given || settings.contains("batch_size");
    if (asks_for_batches && !settings.contains("sampler") && config.sampler == "full") {
        config.sampler = "neighbor";
    }
    if (config.sampler == "shadow" && !hops_given) config.neighbors = {5, 10};
    if (!sampler_entry(config.sampler).has_hop_per_layer) return;
    if (!hops_given) config.neighbors.resize(config.layers, config.neighbors.back());
    if (!settings.contains("layers")) config.layers = std::ssize(config.neighbors);
    if (config.layers != std::ssize(config.neighbors)) {
        throw SettingError("neighbors",
                           tr("There are %1 layers, but neighbours for %2 hops.", config.layers,
                              config.neighbors.size()),
                           tr("Give one number for each layer."));
    }
}

std::string chosen_node_input(const Config& config, const DatasetInfo& dataset) {
    if (config.node_input == "features" && dataset.features == 0) {
        throw SettingError("node_input", tr("The dataset '%1' has no node features.", dataset.name),
                           tr("Import it with a node table or an 'x' array, or leave --node-input "
                              "unset."));
    }
    if (config.node_input != "auto") return config.node_input;
    if (dataset.features > 0) return "features";
    if (!model_entry(config.model).is_trained) return "degree";
    if (is_pair_of_nodes(dataset.target_kind()) || dataset.edge_facts.follows_time)
        return "embedding";
    return dataset.nodes <= most_nodes_to_embed && !dataset.is_collection() ? "embedding"
                                                                            : "degree";
}

void fit_metric(Config& config, const DatasetInfo& dataset) {
    const auto& task = task_entry(config);
    if (config.metric == "auto") config.metric = task.usual_metric(dataset, config.split);
    if (task.is_scored_by(metric_entry(config.metric))) return;
    std::vector<std::string> names;
    for (const auto& metric : metric_catalogue()) {
        if (task.is_scored_by(metric)) names.push_back(metric.name);
    }
    const auto labels = metric_entry(config.metric).labels;
    const auto kind = labels == LabelKind::Classes ? tr("classification") : tr("regression");
    throw SettingError("metric",
                       tr("The metric %1 does not apply to %2. It is for %3.", config.metric,
                          task.title, labels ? kind : tr("link prediction")),
                       tr("Choose one of: %1.", join(names)));
}

void check_task(const Config& config, const DatasetInfo& dataset) {
    const auto& task = task_entry(config);
    if (sampler_entry(config.sampler).targets == TargetKind::PointClouds &&
        task.targets != TargetKind::PointClouds) {
        throw SettingError(
            config.preset == "dgcnn" ? "preset" : "sampler",
            tr("The knn sampler is for point clouds, and '%1' is a graph.", dataset.name));
    }
    if (config.sampler == "graphs" && task.targets != TargetKind::Graphs &&
        !dataset.is_point_cloud()) {
        throw SettingError("sampler", tr("The graphs sampler is for graph classification and graph "
                                         "regression, and '%1' is one graph.",
                                         dataset.name));
    }
    if (config.decoder != Config().decoder && !is_on_links(config)) {
        throw SettingError(
            "decoder",
            tr("The decoder %1 is for link prediction, not for %2.", config.decoder, task.title),
            tr("Leave --decoder and --preset unset, or use --task link-prediction."));
    }
    task.check_settings(config, dataset);
}

void fit_aggregation(Config& config, const ModelEntry& model) {
    if (model.aggregations.empty()) return;
    config.aggregation = std::string(aggregation_name(config));
    if (std::ranges::count(model.aggregations, config.aggregation) > 0) return;
    throw SettingError("aggregation",
                       tr("%1 has no aggregation %2.", model.title, config.aggregation),
                       tr("Choose one of: %1.", join(model.aggregations)));
}

/// Many layers in a row hardly learn, unless the loss reaches each of them directly.
void suit_depth(Settings& settings, const Config& chosen, const DatasetInfo& dataset) {
    const bool is_fixed = chosen.preset != "auto" && !preset_named(chosen.preset).adapts;
    const bool refuses_post_layers = settings.contains("post_layers") && chosen.post_layers == 0;
    if (chosen.layers < layers_of_deep_stack || is_fixed || refuses_post_layers ||
        dataset.is_point_cloud() || dataset.is_collection() ||
        settings.contains("jumping_knowledge"))
        return;
    settings.insert({{"jumping_knowledge", "cat"}, {"residual", "true"}});
    if (!chosen.batch_norm) settings.emplace("layer_norm", "true");
}

void fit_stack(const Settings& settings, Config& config, const DatasetInfo& dataset) {
    for (const auto* key : {"pre_layers", "post_layers", "jumping_knowledge", "edge_dropout"}) {
        if (dataset.is_point_cloud() && parameter(key).text(config) != parameter(key).text({}))
            throw SettingError(key,
                               tr("The point-cloud classifier has no %1.", parameter(key).flag()));
    }
    if (!config.jumps_knowledge() || config.post_layers > 0) return;
    if (settings.contains("post_layers")) {
        throw SettingError("post_layers", tr("Jumping knowledge needs a linear layer after it."),
                           tr("Leave --post-layers unset."));
    }
    config.post_layers = 1;
}

void fit_label_spreading(const Settings& settings, Config& config, const DatasetInfo& dataset) {
    if (!spreads_labels(config)) return;
    const bool is_trained = model_entry(config.model).is_trained;
    if (task_entry(config).targets != TargetKind::Nodes) {
        throw SettingError(is_trained ? "correct_and_smooth" : "model",
                           tr("Only the labels of nodes can be spread, and the task is %1.",
                              task_entry(config).title));
    }
    if (is_trained) return;
    // Nothing is learnt, so one step on all training nodes is the whole run.
    config.correct_and_smooth = false;
    config.sampler = "full";
    config.head = "data";
    config.node_input = "degree";
    config.placement = Placement().name();
    config.layers = config.epochs = config.eval_every = 1;
    config.patience = 0;
    config.batch_norm = false;
    if (!settings.contains("smoothing_alpha"))
        config.smoothing_alpha = dataset.targets.empty() ? 0.9 : 0.8;
}

/// A quantity's errors are spread until they settle, and its predictions are not smoothed.
void suit_spreading_to_labels(Config& config, const DatasetInfo& dataset) {
    if (dataset.targets.empty()) return;
    config.correction_alpha = 1;
    config.smoothing_alpha = 0;
}

void fit_model(const Settings& settings, Config& config) {
    const auto& model = model_entry(config.model);
    if (!model.has_variants() && !is_one_of(config.variant, {"auto", "fused"})) {
        throw SettingError(
            "variant", tr("%1 has only its fused kernel.", model.title),
            tr("Leave --variant unset, or choose an attention layer, edgeconv or monet."));
    }
    if (model.self_loops == SelfLoops::Refused && config.self_loops) {
        throw SettingError(
            "self_loops",
            tr("%1 has a separate root weight, and takes no self-loops.", model.title));
    }
    fit_aggregation(config, model);
    if (config.variant == "auto") config.variant = model.kernel_for("auto").name;
    if (!model.has_setting("heads") || hidden_layers(config) == 0 ||
        config.hidden % config.heads == 0)
        return;
    if (settings.contains("heads")) {
        throw SettingError(
            "heads",
            tr("A hidden width of %1 cannot be shared by %2 heads.", config.hidden, config.heads),
            tr("--hidden counts all heads together, so make it a multiple of --heads."));
    }
    config.heads = std::gcd(config.hidden, config.heads);
}

void check_splits_exist(const Config& config, const DatasetInfo& dataset) {
    const auto available = std::ssize(dataset.splits);
    if (is_on_links(config) && config.split + config.splits > 1) {
        throw SettingError(
            config.split > 0 ? "split" : "splits",
            tr("Link prediction has no folds or numbered splits, since the seed splits the links."),
            tr("Use --seeds for several splits."));
    }
    if (config.split + config.splits > available) {
        throw SettingError(config.split >= available ? "split" : "splits",
                           tr("There is no split %1: '%2' has %3, numbered from 0.",
                              config.split + config.splits - 1, dataset.name, available));
    }
    for (auto split = config.split; split < config.split + config.splits; ++split) {
        if (dataset.splits[split].train > 0) continue;
        throw SettingError(
            "split", tr("Split %1 of '%2' has no labelled training nodes.", split, dataset.name));
    }
}

/// Batch norm over a last batch of two or three targets gives a gradient that can undo training.
void fit_last_batch(const Settings& settings, Config& config, const DatasetInfo& dataset) {
    const bool may_normalise =
        config.batch_norm || (has_own_model(config) && dataset.is_collection());
    if (!may_normalise || settings.contains("drop_last") ||
        !sampler_entry(config.sampler).uses_shuffled_batches())
        return;
    config.drop_last = std::ranges::all_of(
        std::span(dataset.splits).subspan(config.split, config.splits),
        [&](const SplitSizes& sizes) { return sizes.train >= config.batch_size; });
}

void check_splits_suffice(const Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    for (auto split = config.split; split < config.split + config.splits; ++split) {
        const auto& sizes = dataset.splits[split];
        if (config.drop_last && sampler.uses_shuffled_batches() &&
            sizes.train < config.batch_size) {
            throw SettingError("drop_last",
                               tr("--drop-last leaves nothing to train on: there are %1 training "
                                  "nodes, and a batch is %2.",
                                  sizes.train, config.batch_size));
        }
        if (config.patience > 0 && (config.eval_every == 0 || sizes.valid == 0)) {
            throw SettingError("patience", tr("--patience needs validation scores."),
                               tr("Use a split with validation nodes, and leave evaluation on."));
        }
    }
}

/// `settings` must name a preset.
Config with_preset(const Settings& settings, const DatasetInfo& dataset) {
    Config config;
    apply_settings(settings, config);
    const Preset& preset = preset_named(config.preset);
    const auto node_input = config.node_input = chosen_node_input(config, dataset);
    if (dataset.is_heterogeneous() && !settings.contains("model")) config.model = "rgcn";
    if (dataset.is_collection() && !settings.contains("model")) config.model = "gin";
    if (!preset.model.empty() && !settings.contains("model")) config.model = preset.model;
    if (preset.is_for_plain_edges) config.edge_weights = config.edge_features = false;
    preset.apply(config, dataset);
    suit_spreading_to_labels(config, dataset);
    if (dataset.is_collection()) config.sampler = "graphs";
    apply_settings(settings, config);
    config.node_input = node_input;
    config.dataset = dataset.name;
    config.task = chosen_task(config, dataset).name;
    if (is_on_pairs(config)) {
        fit_sampling_of_pairs(settings, config, dataset);
    } else if (preset.adapts) {
        fit_sampling_to_size(settings, config, dataset);
    }
    fit_to_time(settings, config, dataset);
    fit_hops(settings, config);
    fit_own_model(settings, config);
    fit_distribution(settings, config, dataset);
    check_task(config, dataset);
    fit_stack(settings, config, dataset);
    fit_model(settings, config);
    fit_edge_inputs(config, dataset);
    fit_metric(config, dataset);
    fit_last_batch(settings, config, dataset);
    check_splits_suffice(config, dataset);
    fit_planned_sampling(config, dataset);
    if (preset.adapts)
        fit_stopping(settings, config, dataset, expected_steps_per_epoch(config, dataset));
    fit_label_spreading(settings, config, dataset);
    check_placement(config, dataset);
    return config;
}

}  // namespace

void apply_settings(const Settings& settings, Config& config) {
    for (const auto& [key, text] : settings) parameter(key).set(config, text);
}

Config resolve_config(const Settings& chosen, const DatasetInfo& stored) {
    Config config;
    apply_settings(chosen, config);
    config.task = chosen_task(config, stored).name;
    const auto dataset = as_seen_by_task(config, stored);
    task_entry(config).check_labels(dataset);
    check_splits_exist(config, dataset);
    auto settings = chosen;
    suit_depth(settings, config, dataset);
    if (config.preset != "auto") return with_preset(settings, dataset);

    if (!has_own_model(config) && sets_own_recipe(chosen, config)) {
        settings["preset"] = plain_preset_for(dataset);
        settings.insert({{"edge_weights", "true"}, {"edge_features", "true"}});
        if (is_on_pairs(config))
            settings.merge(candidate_recipes(config, dataset).front().settings);
        config = with_preset(settings, dataset);
        if (model_entry(config.model).is_trained)
            lengthen_if_too_short(chosen, config, dataset,
                                  expected_steps_per_epoch(config, dataset));
        return config;
    }
    if (chosen.contains("model") && !reads_edge_features(config)) config.edge_features = false;
    const auto recipes = candidate_recipes(config, dataset);
    for (const auto& [key, text] : recipes.front().settings) {
        if (!settings.contains(key) || settings[key] == "auto") settings[key] = text;
    }
    auto resolved = with_preset(settings, dataset);
    if (recipes.size() == 1 || !is_worth_a_race(chosen, resolved, dataset)) return resolved;
    // Whether these two have a use depends on the winner.
    resolved.edge_weights = config.edge_weights;
    resolved.edge_features = config.edge_features;
    resolved.preset = "auto";
    return resolved;
}

std::int64_t expected_steps_per_epoch(const Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    if (!sampler.uses_batches) return 1;
    if (sampler.is_planned) return planned_steps_per_epoch(config, dataset);
    const auto targets = as_seen_by_task(config, dataset).splits.at(config.split).train;
    return config.drop_last ? targets / config.batch_size : divide_up(targets, config.batch_size);
}

std::vector<Config> single_runs(const Config& config) {
    std::vector<Config> runs;
    for (std::int64_t split = 0; split < config.splits; ++split) {
        for (std::int64_t seed = 0; seed < config.seeds; ++seed) {
            Config& run = runs.emplace_back(config);
            run.split += split;
            run.seed += seed;
            run.splits = run.seeds = 1;
        }
    }
    return runs;
}

Settings all_settings(const Config& config) {
    Settings settings;
    for (const auto& entry : parameters()) {
        if (!config.awaits_race() || !entry.is_in_recipe) settings[entry.key] = entry.text(config);
    }
    settings.erase(arguments_key);
    for (const auto& [name, value] : config.arguments)
        settings[to_text(argument_prefix) + name] = value;
    // To ask for the weights would rule out the race, which also tries a recipe without them.
    if (config.awaits_race() && config.edge_weights) settings.erase("edge_weights");
    return settings;
}

Settings settings_to_repeat(Config config, const DatasetInfo* dataset) {
    config.stop_after = 0;
    auto settings = all_settings(config);
    // A user's model refuses the settings that it would ignore, and has defaults of its own.
    const auto is_left_to_model = [&](const std::string& key) {
        return has_own_model(config) && std::ranges::count(network_settings(), key) > 0;
    };
    for (const auto& entry : parameters()) {
        if (dataset == nullptr || is_left_to_model(entry.key) ||
            is_one_of(entry.key, {"dataset", "preset", "model", "sampler"}))
            continue;
        auto fewer = settings;
        fewer.erase(entry.key);
        try {
            if (resolve_config(fewer, *dataset) == config) settings = fewer;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): so the setting is needed
        }
    }
    if (has_own_model(config) && parameter("neighbors").matters_in(config))
        settings["neighbors"] = parameter("neighbors").text(config);
    std::erase_if(settings, [&](const auto& setting) {
        return is_left_to_model(setting.first) && !own_model_reads(config, setting.first);
    });
    return settings;
}

}  // namespace edgewise
