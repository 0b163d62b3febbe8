#include "core/runs/search/search_report.h"

#include "core/base/json.h"
#include "core/experiment/settings/config_json.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/analysis/importance.h"
#include "core/runs/search/winner.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

Json trial_json(const SearchTrial& trial) {
    Config config;
    apply_settings(trial.choice, config);
    const Json all = config;
    Json varied = Json::object();
    for (const auto& [key, text] : trial.choice) {
        // A keyword of a user's model has no declared type.
        const auto literal = Json::parse(text, nullptr, false);
        varied[key] = all.value(key, literal.is_discarded() ? Json(text) : literal);
    }
    return {{"trial", trial.trial},
            {"state", trial.state},
            {"config", varied},
            {"valid", trial.valid},
            {"epochs", trial.epochs},
            {"best_epoch", trial.valid ? Json(trial.best_epoch) : Json()},
            {"seconds", trial.seconds},
            {"ended_at", trial.ended_at},
            {"peak_memory_bytes", trial.peak_memory_bytes},
            {"error", text_or_null(trial.error)}};
}

constexpr std::size_t most_settings = 6;

std::string value_in(const SearchTrial& trial, const std::string& key) {
    return trial.choice.contains(key) ? trial.choice.at(key) : "–";
}

Json finalist_json(const Finalist& finalist) {
    const auto scores = finalist.scores();
    const auto valid = finalist.has_failed ? Spread() : spread_of(scores);
    return {{"trial", finalist.trial},
            {"epochs", finalist.epochs},
            {"repeats", scores},
            {"valid", valid.mean},
            {"valid_std", valid.deviation},
            {"has_failed", finalist.has_failed}};
}

}  // namespace

Json search_json(const Workspace& workspace, const RunRecord& run) {
    const auto search = as_reported(load_search(workspace, run.id), run);
    const auto winner = runs_of_winner(workspace, search);
    auto json = runs_json(workspace, winner.empty() ? std::vector{run} : winner);
    if (run.state != RunState::Finished)
        json.update({{"state", state_name(run.state)}, {"error", text_or_null(run.error)}});
    auto& own = json["search"] = {
        {"run", run.name},
        {"seconds", run.seconds},
        {"budget_seconds", search.request.budget_seconds},
        {"trials", Json::array()},
        {"finalists", Json::array()},
        {"winner", search.winner ? Json(search.winner->trial) : Json()},
        {"settings_file",
         winner.empty() ? Json() : Json(settings_file_of_winner(workspace, search))},
        {"best_scores", search.best_scores},
        {"importance", search.importance}};
    for (const auto& trial : search.trials) own["trials"].push_back(trial_json(trial));
    for (const auto& finalist : search.finalists)
        own["finalists"].push_back(finalist_json(finalist));
    return json;
}

SearchRecord as_reported(SearchRecord search, const RunRecord& run) {
    for (auto& trial : search.trials) {
        if (trial.state == TrialState::Running && !run.is_under_way())
            trial.state = TrialState::Pruned;
    }
    return search;
}

TextTable trials_table(const SearchRecord& search, const MetricEntry& metric) {
    auto trials = search.trials;
    std::ranges::stable_sort(trials, std::greater(), [&](const SearchTrial& trial) {
        return metric.signed_score(trial.valid);
    });
    auto keys = by_importance(search.importance);
    keys.resize(std::min(keys.size(), most_settings));
    TextTable table{
        {tr("Trial"), tr("State"), metric.with_unit(tr("Valid")), tr("Epochs"), tr("Time")}};
    table[0].insert(table[0].end(), keys.begin(), keys.end());
    for (const auto& trial : trials) {
        auto& row = table.emplace_back(std::vector{
            to_text(trial.trial), state_name(trial.state), spread_text({trial.valid, {}}, metric),
            to_text(trial.epochs), readable_duration(trial.seconds)});
        for (const auto& key : keys) row.push_back(value_in(trial, key));
    }
    return table;
}

TextTable finalists_table(const SearchRecord& search, const MetricEntry& metric) {
    auto finalists = search.finalists;
    std::ranges::stable_sort(finalists, std::greater(), [&](const Finalist& finalist) {
        return finalist.has_failed ? std::nullopt
                                   : metric.signed_score(spread_of(finalist.scores()).mean);
    });
    const auto value_of = [&](const Finalist& finalist, const std::string& key) {
        return value_in(search.trial(finalist.trial), key);
    };
    auto keys = by_importance(search.importance);
    std::erase_if(keys, [&](const std::string& key) {
        return std::ranges::all_of(finalists, [&](const Finalist& finalist) {
            return value_of(finalist, key) == value_of(finalists.front(), key);
        });
    });
    keys.resize(std::min(keys.size(), most_settings));
    TextTable table{{tr("Finalist"), metric.with_unit(tr("As a trial")),
                     metric.with_unit(tr("Repeated")), "n"}};
    table[0].insert(table[0].end(), keys.begin(), keys.end());
    for (const auto& finalist : finalists) {
        const auto scores = finalist.scores();
        const bool has_won = search.stage == SearchStage::Ended && search.winner == finalist;
        auto& row = table.emplace_back(std::vector<std::string>{
            has_won ? tr("trial %1 (winner)", finalist.trial) : tr("trial %1", finalist.trial),
            spread_text({search.trial(finalist.trial).valid, {}}, metric),
            finalist.has_failed ? tr("failed")
                                : Translatable(spread_text(spread_of(scores), metric)),
            to_text(scores.size())});
        for (const auto& key : keys) row.push_back(value_of(finalist, key));
    }
    return table;
}

std::string count_trials(const SearchRecord& search) {
    const auto count = [&](TrialState state) {
        return std::ranges::count(search.trials, state, &SearchTrial::state);
    };
    return tr("%1: %2 finished, %3 stopped early, %4 failed",
              tr_count("%1 trial", "%1 trials", std::ssize(search.trials)),
              count(TrialState::Finished), count(TrialState::Pruned), count(TrialState::Failed));
}

}  // namespace edgewise
