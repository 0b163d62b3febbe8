#include "core/runs/launch/recipe_race.h"

#include <cmath>

#include "core/base/build_info.h"
#include "core/base/json.h"
#include "core/base/made_once.h"
#include "core/base/random.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/description.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/recipe_choice.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/memory_check.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/launch/worker_launcher.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

struct Entrant {
    /// The run's configuration if this entrant wins, and the short one that is trained in the race.
    Config final;
    Config in_race;
    bool drops_weights;
};

/// The race uses only those settings of the run that change what is learnt or scored.
std::vector<Entrant> entrants_for(const Config& config, const DatasetInfo& dataset) {
    const auto own = all_settings(config);
    std::vector<Entrant> entrants;
    Config open;
    open.split = config.split;
    open.edge_weights = config.edge_weights;
    open.edge_features = config.edge_features;
    for (const auto& recipe : candidate_recipes(open, dataset)) {
        auto final = recipe.settings;
        final.insert(own.begin(), own.end());
        auto in_race = recipe.settings;
        for (const auto* key : {"split", "metric", "thresholds", "tie_break", "class_weights",
                                "encoding", "edge_weights", "edge_features", "correct_and_smooth",
                                "correction_alpha", "smoothing_alpha", "propagation_steps"}) {
            if (own.contains(key)) in_race.emplace(key, own.at(key));
        }
        // For links, these two choose the split.
        if (is_on_links(config))
            in_race.insert(
                {{"edge_type", config.edge_type}, {"seed", to_text(config.seed_of_split())}});
        try {
            Entrant entrant{resolve_config(final, dataset), resolve_config(in_race, dataset),
                            recipe.settings.contains("edge_weights")};
            entrant.in_race.epochs = epochs_in_race(entrant.in_race, dataset);
            check_memory(entrant.final, dataset);
            entrants.push_back(std::move(entrant));
        } catch (const InputError&) {
            // The run's settings rule this recipe out. They were only checked against the first
            // recipe.
            if (entrants.empty()) throw;
        }
    }
    return entrants;
}

/// Empty if the training fails, as it does when it diverges.
std::optional<double> best_validation_score(const Workspace& workspace, Config in_race,
                                            const Config& run, const DatasetInfo& dataset,
                                            const Progress& progress) {
    in_race.cpus = run.cpus;
    in_race.trainer_cores = run.ranks == 1 ? run.trainer_cores : automatic;
    if (!may_use_gpu(run)) in_race.placement = run.placement;
    const WorkerPlan plan(workspace, in_race, training_folder(workspace, in_race, progress),
                          dataset.checksum);
    std::optional<double> best;
    const auto take = [&](int /*rank*/, const Message& message) {
        if (const auto* ended = std::get_if<EpochEnded>(&message)) best = ended->best.valid;
    };
    WorkerGroup workers(plan.sites, {[&](int rank) { return plan.job_for(rank); }, take,
                                     [](const std::string&) {}});
    while (workers.poll(0.1)) progress.check_cancelled();
    if (falls_back_to_cpu(workers, in_race))
        return best_validation_score(workspace, in_race, run, dataset, progress);
    const auto failure = workers.failure();
    // A killed worker says nothing about its recipe, and must not decide a race that is cached.
    if (failure && !workers.failed_on_every_rank()) throw Error(*failure);
    return failure ? std::nullopt : best;
}

std::string name_of_race(std::span<const Entrant> entrants) {
    RandomKey hash;
    for (const auto& entrant : entrants) {
        for (const auto& [key, text] : all_settings(entrant.in_race)) {
            for (const char letter : join(std::array{key, text, build_info().version}))
                hash = hash.with(letter);
        }
    }
    return to_text(hash.bits()) + ".json";
}

using RaceScores = std::vector<std::optional<double>>;

RaceScores kept_scores(const Workspace& workspace, std::span<const Entrant> entrants,
                       const Config& config, const DatasetInfo& dataset, const Progress& progress) {
    const auto file = workspace.datasets().folder(dataset.name) / "races" / name_of_race(entrants);
    const auto hold_race = [&] {
        progress.notify(tr("Racing %1 recipes on the validation set.", entrants.size()));
        RaceScores scores;
        for (const auto& entrant : entrants)
            scores.push_back(
                best_validation_score(workspace, entrant.in_race, config, dataset, progress));
        write_file(file, json_text(scores));
    };
    make_once(
        file.parent_path(), [&] { return std::filesystem::exists(file); }, hold_race, progress);
    const auto json = Json::parse(MappedFile(file).bytes(), nullptr, false);
    if (!json.is_array() || json.size() != entrants.size())
        throw InputError(tr("%1 is damaged.", file), tr("Delete it, and it is made again."));
    return json.get<RaceScores>();
}

std::size_t best_of(RaceScores scores, const MetricEntry& metric, double head_start = 0) {
    for (auto& score : scores) score = metric.signed_score(score);
    if (auto& first = scores.front()) *first += head_start;
    return std::ranges::max_element(scores) - scores.begin();
}

/// The data suggests the first recipe, so another must beat it by more than chance easily could:
/// half of the score's standard error.
std::size_t winner_of(const RaceScores& scores, const MetricEntry& metric,
                      std::int64_t valid_nodes) {
    return best_of(scores, metric,
                   metric.standard_error(scores.front().value_or(0), valid_nodes) / 2);
}

}  // namespace

Config race_recipes(const Workspace& workspace, const Config& config, const DatasetInfo& stored,
                    const Progress& progress) {
    const auto dataset = as_seen_by_task(config, stored);
    const auto entrants = entrants_for(config, dataset);
    const auto scores = kept_scores(workspace, entrants, config, dataset, progress);
    const auto& metric = metric_entry(config.metric);
    const auto winner = winner_of(scores, metric, dataset.splits.at(config.split).valid);
    const auto title_of = [&](const Entrant& entrant) {
        const auto title = recipe_title(entrant.final);
        return entrant.drops_weights ? std::string(tr("%1 without edge weights", title)) : title;
    };
    std::vector<std::string> others;
    for (std::size_t at = 0; at < entrants.size(); ++at) {
        if (at != winner) others.push_back(title_of(entrants[at]) + " " + metric.text(scores[at]));
    }
    const auto title = title_of(entrants[winner]);
    const auto score = metric.text(scores[winner]);
    progress.notify(
        scores[winner] == scores[best_of(scores, metric)]
            ? tr("Chose %1, which had the best validation %2 in a short race: %3, against %4.",
                 title, metric.title, score, join(others))
            : tr("Chose %1, which suits the data and was not clearly beaten on validation %2 in a "
                 "short race: %3, against %4.",
                 title, metric.title, score, join(others)));
    return entrants[winner].final;
}

}  // namespace edgewise
