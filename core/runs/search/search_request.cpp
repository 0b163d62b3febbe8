#include "core/runs/search/search_request.h"

#include "core/base/stopwatch.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/description.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/own_models.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/search/search_planner.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {
namespace {

std::optional<double> seconds_in(std::string_view unit) {
    if (is_one_of(unit, {"s", "sec", "secs", "second", "seconds"})) return 1;
    if (is_one_of(unit, {"m", "min", "mins", "minute", "minutes"})) return 60;
    if (is_one_of(unit, {"h", "hr", "hour", "hours"})) return 3600;
    return is_one_of(unit, {"d", "day", "days"}) ? std::optional(86'400) : std::nullopt;
}

/// A setting may vary if trials that differ in it are still scored on the same targets in the same
/// way, and if it changes what is learnt.
bool may_vary(const Parameter& entry) {
    return entry.is_in_recipe || entry.group == parameter("correct_and_smooth").group ||
           is_one_of(entry.key,
                     {"preset", "encoding", "class_weights", "edge_weights", "edge_features"});
}

void check_not_for_tuning(const std::string& key) {
    if (key == "search") {
        throw SettingError(key, tr("--search is for 'edgewise tune', which tunes speed."),
                           tr("Use --vary instead, as in --vary lr=1e-4..1e-1:log."));
    }
    if (is_one_of(key, {"trial_steps", "stop_after"})) {
        throw SettingError(key, tr("%1 is not for a search.", parameter(key).flag()),
                           tr("Limit a search with --budget or --trials."));
    }
}

void check_limits(const SearchRequest& request) {
    if (request.trials < 0 || request.trials > most_search_trials)
        throw SettingError("trials",
                           tr("A search has at most %1 trials.", grouped(most_search_trials)));
    if (request.jobs < 0) throw InputError(tr("--jobs must be 1 or more."));
}

Config checked_start(const SearchRequest& request, const DatasetInfo& dataset) {
    auto config = ModelSpace(request, dataset).starts().front().config;
    check_launchable(config, dataset);
    return config;
}

/// Fixes what the search will not vary at the values that `train` would use.
void add_defaults_of_model(const OwnModels& own_models, SearchRequest& request) {
    auto& settings = request.settings;
    if (!settings.contains("model") || settings.at("model").size() > 1) return;
    Config config;
    config.model = settings.at("model").front();
    for (const auto& [key, value] : own_models.with_defaults(first_settings(settings))) {
        if (request.varies_only_named || !own_model_takes(config, key))
            settings.try_emplace(key, std::vector{value});
    }
}

}  // namespace

double parse_budget(std::string_view text) {
    constexpr double longest = 30 * 86'400;
    constexpr std::string_view digits = "0123456789.";
    const auto lower = lowercase(trimmed(text));
    double seconds = parse_real(lower).value_or(0);
    for (auto rest = std::string_view(seconds == 0 ? lower.c_str() : ""); !rest.empty();) {
        const auto unit = std::min(rest.find_first_not_of(digits), rest.size());
        const auto end = std::min(rest.find_first_of(digits, unit), rest.size());
        seconds += parse_real(rest.substr(0, unit)).value_or(NAN) *
                   seconds_in(trimmed(rest.substr(unit, end - unit))).value_or(NAN);
        rest.remove_prefix(end);
    }
    if (seconds >= 1 && seconds <= longest) return seconds;
    throw SettingError("budget", tr("The budget must be a time from a second to 30 days, such as "
                                    "90s, 10m or 1h30m, not '%1'.",
                                    text));
}

SearchRequest checked_request(SearchRequest request) {
    for (const auto& entry : request.settings) {
        const auto& [key, values] = entry;
        // An exported experiment may spell out defaults.
        if (values == std::vector{parameter(key).text(Config())}) continue;
        check_not_for_tuning(key);
        if (is_one_of(key, {"split", "splits", "split_seed"}) &&
            (key == "splits" || is_range(entry))) {
            throw SettingError(key,
                               tr("A search stays on one split, since one split's test nodes are "
                                  "another's training nodes."),
                               tr("Run a search for each split, with --split."));
        }
        if (is_range(entry) && !may_vary(parameter(key))) {
            throw SettingError(
                key,
                tr("A search cannot vary %1, which is not a setting of the model or its training.",
                   key),
                tr("Give it one value."));
        }
    }
    if (const auto trials = request.settings.extract("trials"); trials && request.trials == 0)
        request.trials = std::stoll(trials.mapped().front());
    if (!request.budget_seconds && request.trials == 0)
        request.budget_seconds = usual_budget_seconds;
    check_limits(request);
    return request;
}

RunId submit_search(const Workspace& workspace, const SearchRequest& request,
                    const Progress& progress, double seconds_spent) {
    workspace.check_writable();
    const Stopwatch clock;
    auto checked = checked_request(request);
    const auto dataset = dataset_to_train_on(workspace, first_settings(checked.settings), progress);
    checked.settings["dataset"] = {dataset.name};
    const OwnModels own_models(workspace, checked.settings, progress);
    check_settings_reach_a_model(checked.settings,
                                 ModelSpace(checked, dataset).starts().front().config);
    add_defaults_of_model(own_models, checked);
    const auto config = checked_start(checked, dataset);
    training_folder(workspace, config, progress);
    RunId id = 0;
    workspace.in_transaction([&] {
        auto run =
            load_run(workspace, id = create_search(workspace, checked, config, dataset.checksum));
        run.seconds = std::min(seconds_spent + clock.seconds(),
                               checked.budget_seconds.value_or(INFINITY) / 2);
        save_run(workspace, run);
    });
    return id;
}

void submit_resumed_search(const Workspace& workspace, RunRecord run,
                           const SearchChanges& changes) {
    workspace.check_writable();
    await_release(workspace, run);
    auto search = load_search(workspace, run.id);
    auto& request = search.request;
    const bool has_ended = run.state == RunState::Finished;
    const bool has_more_trials = changes.trials > std::ssize(search.trials);
    if (has_ended && !changes.seconds && !has_more_trials) {
        throw InputError(
            tr("%1 has finished, after %2 trials.", run.name, search.trials.size()),
            tr("To search further, give 'edgewise resume' a --budget or more --trials."));
    }
    for (const auto& [key, text] : changes.settings) {
        check_not_for_tuning(key);
        if (parameter(key).is_in_recipe || is_one_of(key, {"feature_type", "precision"}))
            throw SettingError(
                key, tr("%1 cannot change when a search is resumed.", parameter(key).flag()));
        request.settings[key] = {text};
    }
    if (has_ended) request.budget_seconds.reset();
    if (changes.seconds) {
        request.budget_seconds = run.seconds + *changes.seconds;
        search.granted_at = run.seconds;
        if (has_ended || std::ssize(search.trials) >= request.trials) request.trials = 0;
    }
    request.trials = changes.trials.value_or(request.trials);
    request.jobs = changes.jobs.value_or(request.jobs);
    if (search.stage != SearchStage::Exploring && (changes.seconds || has_more_trials)) {
        search.stage = SearchStage::Exploring;
        search.finalists.clear();
        search.launches.clear();
    }
    check_limits(request);
    run.config.cpus = checked_start(request, dataset_of_run(workspace, run)).cpus;
    workspace.in_transaction([&] {
        requeue_run(workspace, run);
        save_search(workspace, search);
    });
}

std::vector<Translatable> describe_search(const SearchRequest& request, const ModelSpace& space,
                                          std::int64_t lanes) {
    const auto& usual = space.starts().front().config;
    std::vector<Translatable> limits;
    if (request.budget_seconds) limits.emplace_back(readable_duration(*request.budget_seconds));
    if (request.trials > 0) limits.push_back(tr_count("%1 trial", "%1 trials", request.trials));

    return {describe_run(usual, space.dataset()).front(),
            tr("Searching for the best validation %1, for at most %2, with %3 at a time.",
               space.metric().title, join_messages(limits, tr(" or ")),
               tr_count("%1 trial", "%1 trials", lanes)),
            tr("Varied: %1", space.text(" "))};
}

}  // namespace edgewise
