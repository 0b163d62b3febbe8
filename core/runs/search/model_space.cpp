#include "core/runs/search/model_space.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/resolve.h"
#include "core/experiment/settings/task_choice.h"
#include "core/runs/search/default_space.h"

namespace edgewise {
namespace {

Settings with_defaults(Settings chosen, const Settings& defaults) {
    chosen.insert(defaults.begin(), defaults.end());
    return chosen;
}

void add_if_new(std::vector<std::string>& values, const std::string& value) {
    if (std::ranges::count(values, value) == 0) values.push_back(value);
}

/// In the default space, the second of each pair takes the first one's place.
constexpr std::array<std::pair<const char*, const char*>, 2> alternatives{
    {{"layer_norm", "batch_norm"}, {"residual", "residual_map"}}};

/// Adds the first value of the varied settings that ask for a sampler, as they do in `train`. If
/// the fixed settings do not suit the defaults, it adds those of all varied settings.
Settings with_needed_values(Settings chosen, const Grid& varied, const DatasetInfo& dataset) {
    Settings firsts;
    for (const auto& [key, values] : varied) firsts[key] = SettingRange(key, values).value_at(0);
    for (const auto* key : {"neighbors", "batch_size"}) chosen.insert(firsts.extract(key));
    try {
        resolve_config(chosen, dataset);
        return chosen;
    } catch (const SettingError&) {
        return with_defaults(chosen, firsts);
    }
}

void check_validation(const Config& config, const DatasetInfo& dataset) {
    if (config.eval_every > 0 && dataset.splits.at(config.split).valid > 0) return;
    throw SettingError(config.eval_every == 0 ? "eval_every" : "split",
                       tr("A search needs validation scores."),
                       tr("Use a split with validation nodes, and leave evaluation on."));
}

}  // namespace

ModelSpace::ModelSpace(const SearchRequest& request, DatasetInfo stored)
    : stored_(std::move(stored)) {
    Grid varied;
    for (const auto& entry : request.settings) {
        const auto& [key, values] = entry;
        if (is_range(entry)) {
            varied.insert(entry);
        } else if (values.front() != "auto" || !is_one_of(key, {"preset", "node_input"})) {
            shared_[key] = values.front();
        }
        if (varied.contains(key) || shared_.contains(key)) named_.insert(key);
    }
    shared_.erase("seeds");
    const auto recipes = resolve_recipes(with_needed_values(shared_, varied, stored_));
    check_validation(usual_, dataset_);
    if (!request.varies_only_named) varied.merge(default_ranges(recipes, varied));
    for (const auto* entry : parameters_in(varied))
        ranges_.emplace_back(entry->key, varied.at(entry->key));
    if (ranges_.empty()) throw InputError(tr("No setting is varied."), tr("Name one with --vary."));
    add_starts(std::span(recipes).first(request.varies_only_named ? 1 : recipes.size()));
}

/// `chosen` has the fixed settings, and a value for each varied one that these depend on. It also
/// completes `shared_`, `usual_` and `dataset_`.
std::vector<Config> ModelSpace::resolve_recipes(const Settings& chosen) {
    // This checks the labels and the split, which choosing a recipe relies on.
    resolve_config(chosen, stored_);
    Config open;
    apply_settings(chosen, open);
    open.task = chosen_task(open, stored_).name;
    dataset_ = as_seen_by_task(open, stored_);
    if (chosen.contains("model") && !reads_edge_features(open)) open.edge_features = false;
    auto recipes = candidate_recipes(open, dataset_);
    if (shared_.contains("preset")) recipes = {Recipe()};
    // The other recipes are mostly about the shape of a built-in network.
    if (has_own_model(open)) recipes.resize(1);
    usual_ = resolve_config(with_defaults(chosen, recipes.front().settings), stored_);
    shared_ = with_defaults(shared_, recipes.front().settings);
    if (!is_named("sampler")) shared_.emplace("sampler", usual_.sampler);
    if (is_on_links(usual_)) shared_["split_seed"] = to_text(usual_.seed_of_split());

    const auto proven = proven_recipes(usual_, dataset_);
    recipes.insert(recipes.begin() + 1, proven.begin(), proven.end());
    std::vector configs{usual_};
    for (const auto& recipe : std::span(recipes).subspan(1)) {
        try {
            auto settings = chosen;
            settings.erase("preset");
            configs.push_back(resolve_config(with_defaults(settings, recipe.settings), stored_));
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a flag rules it out
        }
    }
    return configs;
}

Grid ModelSpace::default_ranges(std::span<const Config> recipes, const Grid& varied) const {
    auto space = default_space(usual_, dataset_);
    for (const auto& key : named_) space.erase(key);
    if (is_named("neighbors")) space.erase("layers");
    if (is_named("residual")) space.erase("residual_map");
    if (varied.contains("layer_norm") || (is_named("layer_norm") && usual_.layer_norm))
        space.erase("batch_norm");
    for (auto& [key, values] : space) {
        const auto& entry = parameter(key);
        // The proven recipes' lengths of training are for early stopping to decide.
        if (key == "epochs" || is_interval(key, values.front())) continue;
        for (const auto& recipe : recipes) {
            if (entry.matters_in(recipe)) add_if_new(values, entry.text(recipe));
        }
    }
    // Leave out what no model of the space reads.
    auto models = space.contains("model") ? space.at("model") : std::vector{usual_.model};
    if (varied.contains("model")) models = varied.at("model");
    std::erase_if(space, [&](const auto& entry) {
        auto config = usual_;
        const auto reads_it = [&](const std::string& model) {
            config.model = model;
            return model_and_task_read(config, entry.first);
        };
        const bool is_for_nodes = is_one_of(entry.first, {"correct_and_smooth", "smoothing_alpha"});
        return !is_range(entry) || std::ranges::none_of(models, reads_it) ||
               (is_for_nodes && dataset_.target_kind() != TargetKind::Nodes);
    });
    return space;
}

void ModelSpace::add_starts(std::span<const Config> recipes) {
    Settings first_point;
    for (const auto& recipe : recipes) {
        Settings point;
        for (const auto& range : ranges_) {
            const auto own = parameter(range.key()).text(recipe);
            const bool keeps_hops = range.key() == "neighbors" && !is_named("neighbors");
            point[range.key()] = keeps_hops ? own : range.nearest_to(own);
        }
        if (first_point.empty()) first_point = point;
        const auto start = valid_candidate_at(point);
        if (start && std::ranges::count(starts_, start->choice, &Candidate::choice) == 0)
            starts_.push_back(*start);
    }
    constexpr int most_tries = 200;
    RandomStream random(RandomKey(usual_.seed, Purpose::Search));
    for (int tries = 0; starts_.empty() && tries < most_tries; ++tries) {
        if (const auto start = valid_candidate_at(random_point(random))) starts_.push_back(*start);
    }
    // This throws, with the reason.
    if (starts_.empty()) starts_.push_back(candidate_at(first_point));
}

/// Removes the settings without effect, and makes those of the default space agree.
void ModelSpace::tidy(Settings& point) const {
    auto config = usual_;
    apply_settings(point, config);
    std::erase_if(point,
                  [&](const auto& entry) { return !parameter(entry.first).matters_in(config); });
    const auto is_free = [&](const char* key) { return point.contains(key) && !is_named(key); };
    for (const auto& [key, other] : alternatives) {
        if (is_free(key) && parameter(other).text(config) == "true") point[key] = "false";
    }
    if (is_free("post_layers") && config.jumps_knowledge()) point["post_layers"] = "1";
    if (is_free("neighbors") && sampler_entry(config.sampler).has_hop_per_layer) {
        config.neighbors.resize(config.layers, config.neighbors.back());
        point["neighbors"] = join(config.neighbors, ",");
    }
}

Candidate ModelSpace::candidate_at(Settings point) const {
    tidy(point);
    Candidate candidate{{}, resolve_config(with_defaults(point, shared_), stored_)};
    auto& config = candidate.config;
    constexpr std::int64_t last_rung = 3;
    if (config.patience > 0 && !point.contains("epochs") && !is_named("epochs"))
        config.epochs = std::max(config.epochs, epochs_at_rung(config, last_rung));
    for (const auto& [key, value] : point) candidate.choice[key] = parameter(key).text(config);
    return candidate;
}

std::optional<Candidate> ModelSpace::valid_candidate_at(const Settings& point) const {
    try {
        auto candidate = candidate_at(point);
        check_validation(candidate.config, dataset_);
        return candidate;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string ModelSpace::text(std::string_view separator) const {
    std::vector<std::string> texts(ranges_.size());
    std::ranges::transform(ranges_, texts.begin(), [](const SettingRange& range) {
        return range.key() + "=" + range.text();
    });
    return join(texts, separator);
}

Settings ModelSpace::random_point(RandomStream& random) const {
    Settings point;
    for (const auto& range : ranges_) point[range.key()] = range.value_at(random.uniform());
    return point;
}

Settings ModelSpace::point_near(Settings point, RandomStream& random) const {
    constexpr double usual_changes = 3.5;
    constexpr double usual_step = 0.2;
    const double chance = std::min(usual_changes / double(ranges_.size()), 0.5);
    for (const auto& range : ranges_) {
        const auto& key = range.key();
        // The user cares most about the settings that they have named.
        if (point.contains(key) && random.uniform() >= (is_named(key) ? 0.5 : chance)) continue;
        if (!point.contains(key) || !range.is_ordered()) {
            point[key] = range.value_at(random.uniform());
            continue;
        }
        const double least = range.values().empty() ? 0 : 0.6 / double(range.values().size());
        const double step = usual_step * random.normal();
        point[key] = range.value_at(range.position_of(point[key]) +
                                    std::copysign(std::max(std::abs(step), least), step));
    }
    return point;
}

std::optional<Candidate> ModelSpace::narrowed(const Candidate& candidate) const {
    const auto range = std::ranges::find(ranges_, "hidden", &SettingRange::key);
    if (range == ranges_.end()) return std::nullopt;
    auto point = candidate.choice;
    point["hidden"] = range->nearest_to(to_text(candidate.config.hidden / 2));
    return point == candidate.choice ? std::nullopt : valid_candidate_at(point);
}

std::int64_t ModelSpace::epochs_at_rung(const Config& config, std::int64_t rung) const {
    // Before about this many steps, a deep network is still behind a shallow one that it will beat.
    constexpr std::int64_t first_steps = 100;
    auto epochs = std::min(divide_up(first_steps, expected_steps_per_epoch(config, dataset_)),
                           divide_up(config.epochs, 3));
    epochs = divide_up(epochs, config.eval_every) * config.eval_every;
    for (; rung > 0; --rung) epochs *= 3;
    return epochs;
}

}  // namespace edgewise
