#include "core/runs/workspace/searches.h"

#include "core/base/json.h"
#include "core/experiment/settings/setting_range.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {

// NOLINTBEGIN(misc-use-internal-linkage): the library looks in the type's own namespace
#define EDGEWISE_SEARCH_TRIAL_MEMBERS                                                        \
    trial, state, choice, epochs, best_epoch, valid, rung_scores, promotions, epoch_seconds, \
        start_seconds, seconds, ended_at, peak_memory_bytes, run

void to_json(Json& json, const SearchTrial& object) {
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_WRITE, EDGEWISE_SEARCH_TRIAL_MEMBERS))
    json["error"] = object.error.in_english();
    json["error_origin"] = stored_origin(object.error);
}

void from_json(const Json& json, SearchTrial& object) {
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_READ, EDGEWISE_SEARCH_TRIAL_MEMBERS))
    object.error = restored_message(json.at("error"), json.at("error_origin"));
}

NLOHMANN_JSON_SERIALIZE_ENUM(SearchStage, {{SearchStage::Exploring, "exploring"},
                                           {SearchStage::Repeating, "repeating"},
                                           {SearchStage::Ended, "ended"}})
EDGEWISE_JSON_MEMBERS(SearchRequest, settings, budget_seconds, trials, jobs, varies_only_named,
                      is_random)
EDGEWISE_JSON_MEMBERS(Finalist::Repeat, run, valid)
EDGEWISE_JSON_MEMBERS(Finalist, trial, epochs, repeats, has_failed)
EDGEWISE_JSON_MEMBERS(SearchLaunch, trial, until_epoch, repeat)
EDGEWISE_JSON_MEMBERS(SearchRecord, run, request, granted_at, stage, trials, launches, finalists,
                      winner, winner_runs, best_scores, importance)
// NOLINTEND(misc-use-internal-linkage)

std::vector<double> Finalist::scores() const {
    std::vector<double> finished;
    for (const auto& repeat : repeats) {
        if (repeat.valid) finished.push_back(*repeat.valid);
    }
    return finished;
}

RunId create_search(const Workspace& workspace, const SearchRequest& request, const Config& config,
                    const std::string& dataset_checksum) {
    sql::WriteTransaction transaction(workspace.database());
    const RunId id = create_runs(workspace, {&config, 1}, dataset_checksum).front();
    save_search(workspace, {id, request});
    sql::execute(workspace.database(), "UPDATE runs SET name = 'search-' || id WHERE id = ?", id);
    transaction.commit();
    return id;
}

void save_search(const Workspace& workspace, const SearchRecord& search) {
    sql::execute(workspace.database(),
                 "INSERT INTO searches (run, record) VALUES (?1, ?2) "
                 "ON CONFLICT (run) DO UPDATE SET record = ?2, revision = revision + 1",
                 search.run, json_text(search));
}

SearchRecord load_search(const Workspace& workspace, RunId run) {
    auto row = sql::query(workspace.database(), "SELECT record FROM searches WHERE run = ?", run);
    if (!row.executeStep()) throw InputError(tr("Run %1 is not a search.", run));
    return Json::parse(row.getColumn(0).getString()).get<SearchRecord>();
}

std::map<RunId, std::int64_t> search_revisions(const Workspace& workspace) {
    std::map<RunId, std::int64_t> revisions;
    for (auto rows = sql::query(workspace.database(), "SELECT run, revision FROM searches");
         rows.executeStep();)
        revisions[rows.getColumn(0).getInt64()] = rows.getColumn(1).getInt64();
    return revisions;
}

std::vector<RunRecord> runs_of_winner(const Workspace& workspace, const SearchRecord& search) {
    std::vector<RunRecord> runs;
    for (const RunId id : search.winner_runs) {
        if (auto run = look_up_run(workspace, id)) runs.push_back(std::move(*run));
    }
    return runs;
}

std::vector<RunRecord> with_winners_for_searches(const Workspace& workspace,
                                                 std::span<const RunRecord> runs) {
    std::vector<RunRecord> trained;
    std::set<RunId> seen;
    for (const auto& run : runs) {
        for (auto& own : run.is_search ? runs_of_winner(workspace, load_search(workspace, run.id))
                                       : std::vector{run}) {
            if (seen.insert(own.id).second) trained.push_back(std::move(own));
        }
    }
    if (!trained.empty() || runs.empty()) return trained;
    const auto& search = runs.front();
    if (load_search(workspace, search.id).winner)
        throw InputError(tr("The runs of the winner of %1 have been deleted.", search.name));
    throw InputError(tr("%1 has no winner yet.", search.name),
                     search.is_active() ? tr("Wait for it to end.")
                                        : tr("Go on with 'edgewise resume %1'.", search.name));
}

RunRecord trained_run(const Workspace& workspace, const RunRecord& run) {
    return with_winners_for_searches(workspace, {&run, 1}).front();
}

std::vector<std::string> search_command(const SearchRequest& request) {
    Settings fixed_settings;
    std::vector<std::string> more;
    for (const auto& entry : request.settings) {
        const auto& [key, values] = entry;
        if (is_range(entry)) {
            more.insert(more.end(), {"--vary", key + "=" + SettingRange(key, values).text()});
        } else {
            fixed_settings[key] = values.front();
        }
    }
    auto words = train_command(fixed_settings, "search");
    words.insert(words.end(), more.begin(), more.end());
    if (request.varies_only_named) words.emplace_back("--vary-only");
    if (const auto seconds = request.budget_seconds) {
        const bool is_minutes = std::fmod(*seconds, 60) == 0;
        words.insert(words.end(), {"--budget", is_minutes ? to_text(*seconds / 60) + "m"
                                                          : to_text(std::ceil(*seconds)) + "s"});
    }
    if (request.trials > 0) words.insert(words.end(), {"--trials", to_text(request.trials)});
    if (request.jobs > 0) words.insert(words.end(), {"--jobs", to_text(request.jobs)});
    if (request.is_random) words.emplace_back("--random");
    return words;
}

}  // namespace edgewise
