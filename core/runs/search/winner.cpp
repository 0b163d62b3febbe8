#include "core/runs/search/winner.h"

#include "core/base/atomic_file.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/search/halving.h"
#include "core/runs/workspace/housekeeping.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

std::optional<double> signed_mean(const Finalist& finalist, const MetricEntry& metric) {
    return finalist.has_failed ? std::nullopt
                               : metric.signed_score(spread_of(finalist.scores()).mean);
}

/// A single lucky repeat does not unseat a winner that had several.
bool beats_earlier_winner(const Finalist* best, const SearchTrial& trial,
                          const SearchRecord& search, const Finalist& earlier,
                          const MetricEntry& metric) {
    if (earlier.repeats.empty())
        return best != nullptr || metric.signed_score(trial.valid) >=
                                      metric.signed_score(search.trial(earlier.trial).valid);
    return best != nullptr &&
           best->repeats.size() >= std::min<std::size_t>(earlier.repeats.size(), 2) &&
           signed_mean(*best, metric) > signed_mean(earlier, metric);
}

/// The winner's runs, with the settings that the user would have given them.
std::vector<RunRecord> records_of(const Finalist& winner, const SearchTrial& trial,
                                  const ModelSpace& space, const TrialRuns& runs) {
    std::vector<RunRecord> records;
    records.reserve(winner.repeats.size());
    for (const auto& repeat : winner.repeats) records.push_back(runs.run(repeat.run));
    if (records.empty()) records.push_back(runs.run(trial.run));
    const auto asked = space.candidate_at(trial.choice).config;
    for (auto& run : records) {
        run.config.cpus = asked.cpus;
        run.config.placement = asked.placement;
        run.config.stop_after = 0;
        // A paused trial is the same as a finished shorter run, unless its schedule has an end.
        if (run.state == RunState::Finished || space.is_named("epochs") ||
            asked.lr_schedule != "constant")
            continue;
        run.state = RunState::Finished;
        run.config.epochs = trial.epochs;
    }
    return records;
}

void keep_runs(const Workspace& workspace, std::span<const RunRecord> records,
               const TrialRuns& runs, SearchRecord& search) {
    const auto own = load_run(workspace, search.run);
    search.winner_runs = runs.copy_out(records);
    annotate_runs(workspace, search.winner_runs,
                  [&](RunId, Annotations& annotations) { annotations.tags = {own.name}; });
    auto config = records.front().config;
    config.seeds = std::ssize(records);
    const auto dataset = dataset_of_run(workspace, own);
    write_file(settings_file_of_winner(workspace, search),
               grid_text(grid_of(settings_to_repeat(config, &dataset))));
}

bool was_cut_short(const SearchTrial& trial) {
    constexpr double late = 0.8;
    return trial.state == TrialState::Pruned &&
           double(trial.best_epoch) > late * double(trial.epochs);
}

}  // namespace

const Finalist* best_finalist(std::vector<Finalist>& finalists, const MetricEntry& metric) {
    const auto finished = [](const Finalist& finalist) {
        const auto lacks_score = [](const Finalist::Repeat& repeat) { return !repeat.valid; };
        return std::size_t(std::ranges::find_if(finalist.repeats, lacks_score) -
                           finalist.repeats.begin());
    };
    std::erase_if(finalists,
                  [&](const Finalist& one) { return !one.has_failed && finished(one) == 0; });
    auto common = std::numeric_limits<std::size_t>::max();
    for (const auto& finalist : finalists) {
        if (!finalist.has_failed) common = std::min(common, finished(finalist));
    }
    const Finalist* best = nullptr;
    for (auto& finalist : finalists) {
        if (finalist.has_failed) continue;
        finalist.repeats.resize(common);
        if (best == nullptr || signed_mean(finalist, metric) > signed_mean(*best, metric))
            best = &finalist;
    }
    return best;
}

const SearchTrial* best_trial_with_weights(const SearchRecord& search, const MetricEntry& metric) {
    for (const auto number : best_trials(search.trials, metric)) {
        const auto& trial = search.trial(number);
        if (trial.run != 0 && trial.state != TrialState::Running) return &trial;
    }
    return nullptr;
}

std::vector<Translatable> choose_winner(const Workspace& workspace, const ModelSpace& space,
                                        const TrialRuns& runs, SearchRecord& search) {
    const auto& metric = space.metric();
    std::vector<Translatable> lines;
    // The record changes only if all of this is stored.
    auto ended = search;
    const auto* best = best_finalist(ended.finalists, metric);
    const auto earlier = runs_of_winner(workspace, search).empty() ? std::nullopt : search.winner;
    const auto* trial =
        best != nullptr ? &search.trial(best->trial) : best_trial_with_weights(search, metric);
    if (trial == nullptr && !earlier) {
        throw Error(tr("No trial has both a validation score and its weights."),
                    tr("Go on with 'edgewise resume' and a larger --budget."));
    }
    workspace.in_transaction([&] {
        if (trial == nullptr ||
            (earlier && !beats_earlier_winner(best, *trial, search, *earlier, metric))) {
            lines.push_back(tr("No trial has beaten the earlier winner."));
        } else {
            const auto winner = best != nullptr ? *best : Finalist{trial->trial, trial->epochs};
            ended.winner = winner;
            keep_runs(workspace, records_of(winner, *trial, space, runs), runs, ended);
            if (best == nullptr)
                lines.push_back(
                    tr("No finalist could be repeated, so the best trial wins on a single seed."));
            if (was_cut_short(*trial))
                lines.push_back(
                    tr("The winner was still improving when it had used its share of the budget. A "
                       "larger budget would train it for longer."));
        }
        if (earlier && !earlier->repeats.empty()) ended.finalists.push_back(*earlier);
        ended.stage = SearchStage::Ended;
        for (auto& each : ended.trials) each.run = 0;
        save_search(workspace, ended);
    });
    search = std::move(ended);
    return lines;
}

std::filesystem::path settings_file_of_winner(const Workspace& workspace,
                                              const SearchRecord& search) {
    return workspace.run_folder(search.winner_runs.at(0)) / "settings.toml";
}

}  // namespace edgewise
