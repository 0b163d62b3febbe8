#include "core/runs/workspace/tunings.h"

#include "core/base/json.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {

constexpr std::array<std::string_view, 4> trial_state_names{"running", "finished", "pruned",
                                                            "failed"};

void to_json(Json& json, TrialState state) {
    json = state_name(state);
}

void from_json(const Json& json, TrialState& state) {
    const auto* found = std::ranges::find(trial_state_names, json.get<std::string>());
    state = found != trial_state_names.end() ? TrialState(found - trial_state_names.begin())
                                             : TrialState::Failed;
}

EDGEWISE_JSON_MEMBERS(Tuning, run, topology, trials, best, is_settled, importance)

#define EDGEWISE_TRIAL_MEMBERS                                                                   \
    trial, state, machine, binding, first_step, steps, step_seconds, epoch_seconds, uncertainty, \
        start_seconds, warm_up_seconds, checkpoint_seconds, peak_memory_bytes

void to_json(Json& json, const Trial& object) {
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_WRITE, EDGEWISE_TRIAL_MEMBERS))
    json["error"] = text_or_null(object.error.in_english());
    if (!object.error.empty()) json["error_origin"] = stored_origin(object.error);
    for (const auto& [key, text] : object.choice) {
        const auto number = parse_integer(text);
        json["config"][key] = number ? Json(*number) : Json(text);
    }
}

void from_json(const Json& json, Trial& object) {
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_READ, EDGEWISE_TRIAL_MEMBERS))
    object.error = restored_message(json.at("error").get<std::optional<std::string>>().value_or(""),
                                    json.value("error_origin", ""));
    for (const auto& [key, value] : json.at("config").items())
        object.choice[key] = value.is_string() ? value.get<std::string>() : value.dump();
}

namespace {

template <typename... Values>
std::vector<Tuning> select_tunings(const Workspace& workspace, const std::string& condition,
                                   const Values&... values) {
    // CROSS keeps SQLite from going through all the runs, of which few were tuned.
    auto rows = sql::query(workspace.database(),
                           "SELECT record, state FROM tunings CROSS JOIN runs ON id = run WHERE " +
                               condition + " ORDER BY run",
                           values...);
    std::vector<Tuning> tunings;
    for (std::string record, state; rows.executeStep();) {
        sql::read_row(rows, record, state);
        auto& tuning = tunings.emplace_back(Json::parse(record).get<Tuning>());
        if (is_one_of(state, {"running", "stalled"})) continue;
        std::erase_if(tuning.trials,
                      [](const Trial& trial) { return trial.state == TrialState::Running; });
    }
    return tunings;
}

}  // namespace

std::string state_name(TrialState state) {
    return std::string(trial_state_names.at(std::size_t(state)));
}

void save_tuning(const Workspace& workspace, const Tuning& tuning) {
    sql::execute(workspace.database(),
                 "INSERT INTO tunings (run, record) VALUES (?1, ?2) "
                 "ON CONFLICT (run) DO UPDATE SET record = ?2, revision = revision + 1",
                 tuning.run, json_text(tuning));
}

std::optional<Tuning> look_up_tuning(const Workspace& workspace, RunId run) {
    auto tunings = select_tunings(workspace, "run = ?", run);
    return tunings.empty() ? std::nullopt : std::optional(std::move(tunings.front()));
}

std::vector<Tuning> list_tunings(const Workspace& workspace) {
    return select_tunings(workspace, "1");
}

std::string tunings_stamp(const Workspace& workspace) {
    return workspace.database()
        .execAndGet(
            "SELECT group_concat(run || state || tunings.revision) FROM tunings JOIN runs ON id = "
            "run")
        .getString();
}

std::vector<SettledTuning> settled_tunings(std::span<const Tuning> tunings, const FindRun& find_run,
                                           const std::string& dataset_checksum,
                                           const std::string& model) {
    std::vector<SettledTuning> settled;
    for (const auto& tuning : tunings) {
        const auto run = tuning.is_settled && tuning.best > 0 ? find_run(tuning.run) : std::nullopt;
        if (run && run->dataset_checksum == dataset_checksum && run->config.model == model)
            settled.push_back({*run, tuning});
    }
    std::ranges::reverse(settled);
    return settled;
}

std::vector<SettledTuning> settled_tunings(const Workspace& workspace,
                                           const std::string& dataset_checksum,
                                           const std::string& model) {
    return settled_tunings(
        select_tunings(workspace, "dataset_checksum = ?", dataset_checksum),
        [&](RunId id) { return look_up_run(workspace, id); }, dataset_checksum, model);
}

Config config_to_repeat(const RunRecord& run, std::span<const SettledTuning> settled) {
    const bool has_settled =
        std::ranges::any_of(settled, [&](const auto& tuned) { return tuned.run.id == run.id; });
    const bool stays = has_settled || (run.config.trials == 0 && !settled.empty());
    return stays ? fixed_to(run.config, {}) : run.config;
}

Config fixed_to(Config config, const Settings& choice) {
    apply_settings(choice, config);
    config.trials = 0;
    config.trial_steps = automatic;
    config.search.clear();
    config.use_tuned = false;
    return config;
}

}  // namespace edgewise
