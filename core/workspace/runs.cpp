#include "core/workspace/runs.h"

#include "core/base/json.h"
#include "core/base/lock_file.h"
#include "core/base/stopwatch.h"
#include "core/experiment/config_files.h"
#include "core/workspace/sql.h"

namespace edgewise {
namespace {

/// How long a queued run may wait for a supervisor that is still starting.
constexpr double handover_seconds = 10;

void mark_lost_runs(const Workspace& workspace) {
    auto& database = workspace.database();
    const LockFile locks(workspace.lock_file());
    const auto unsupervised = [&] {
        std::vector<RunId> runs;
        auto active = sql::query(
            database,
            "SELECT id FROM runs WHERE state = 'running' OR (state = 'queued' AND queued < ?)",
            unix_seconds() - handover_seconds);
        while (active.executeStep()) {
            const RunId id = active.getColumn(0).getInt64();
            if (!locks.is_held_elsewhere(id)) runs.push_back(id);
        }
        return runs;
    };
    if (unsupervised().empty()) return;
    // Looked at again under the write lock, since a run may just have ended properly.
    sql::WriteTransaction transaction(database);
    for (const RunId id : unsupervised()) {
        sql::execute(database, "UPDATE runs SET state = 'lost', error = ? WHERE id = ?",
                     tr("The process that supervised this run has vanished."), id);
    }
    transaction.commit();
}

template <typename... Values>
std::vector<RunRecord> select_runs(const Workspace& workspace, const std::string& condition,
                                   const Values&... values) {
    mark_lost_runs(workspace);
    auto rows =
        sql::query(workspace.database(),
                   "SELECT id, name, state, config, dataset_checksum, hardware, build, "
                   "created, seconds, steps_done, steps_per_epoch, loss, best_epoch, valid, "
                   "test, peak_memory_bytes, stop_request, error, replanned, tuned_by "
                   "FROM runs WHERE " +
                       condition + " ORDER BY id",
                   values...);
    std::vector<RunRecord> runs;
    while (rows.executeStep()) {
        auto& run = runs.emplace_back();
        std::string state;
        std::string config;
        std::int64_t stop_request = 0;
        std::int64_t replanned = 0;
        sql::read_row(rows, run.id, run.name, state, config, run.dataset_checksum, run.hardware,
                      run.build, run.created, run.seconds, run.steps_done, run.steps_per_epoch,
                      run.loss, run.best.epoch, run.best.valid, run.best.test,
                      run.peak_memory_bytes, stop_request, run.error, replanned, run.tuned_by);
        run.replanned = replanned != 0;
        run.state = state_named(state);
        run.config = Json::parse(config).get<Config>();
        run.stop_request = static_cast<StopRequest>(stop_request);
    }
    return runs;
}

InputError still_active(const RunRecord& run) {
    return InputError(tr("Run %1 has not ended.", run.name),
                      tr("Stop it first, with 'edgewise runs stop %1'.", run.name));
}

}  // namespace

std::vector<RunId> create_runs(const Workspace& workspace, std::span<const Config> configs,
                               const std::string& dataset_checksum, const std::string& tuned_by) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    std::vector<RunId> ids;
    for (const auto& config : configs) {
        sql::execute(
            database,
            "INSERT INTO runs (state, config, dataset_checksum, created, queued, tuned_by) "
            "VALUES ('queued', ?1, ?2, ?3, ?3, ?4)",
            json_text(config), dataset_checksum, unix_seconds(), tuned_by);
        const RunId id = ids.emplace_back(database.getLastInsertRowid());
        sql::execute(database, "UPDATE runs SET name = ? WHERE id = ?",
                     config.model + "-" + to_text(id), id);
        // A folder left over from a deleted database must not lend its checkpoint.
        std::filesystem::remove_all(workspace.run_folder(id));
        std::filesystem::create_directories(workspace.run_folder(id));
    }
    transaction.commit();
    return ids;
}

std::vector<RunRecord> list_runs(const Workspace& workspace) {
    return select_runs(workspace, "1");
}

std::optional<RunRecord> look_up_run(const Workspace& workspace, RunId id) {
    auto runs = select_runs(workspace, "id = ?", id);
    return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

RunRecord load_run(const Workspace& workspace, RunId id) {
    return find_run(workspace, to_text(id));
}

RunRecord find_run(const Workspace& workspace, const std::string& name_or_id) {
    auto runs = select_runs(workspace, "name = ? OR id = ?", name_or_id, parse_integer(name_or_id));
    if (runs.empty()) {
        throw InputError(tr("There is no run '%1' in %2.", name_or_id, workspace.root()),
                         tr("'edgewise runs list' shows them."));
    }
    return std::move(runs.front());
}

void requeue_run(const Workspace& workspace, const RunRecord& run) {
    if (!run.is_active() && LockFile(workspace.lock_file()).is_held_elsewhere(run.id)) {
        throw InputError(tr("Run %1 belongs to a series that is still under way.", run.name),
                         tr("Resume it when the runs before it have ended."));
    }
    const int changed = sql::execute(
        workspace.database(),
        "UPDATE runs SET state = 'queued', queued = ?, config = ?, stop_request = 0, error = '', "
        "replanned = replanned OR ? "
        "WHERE id = ? AND state NOT IN ('queued', 'running')",
        unix_seconds(), json_text(run.config), run.replanned ? 1 : 0, run.id);
    if (changed == 0) throw still_active(run);
}

bool claim_run(const Workspace& workspace, RunId id) {
    return sql::execute(workspace.database(),
                        "UPDATE runs SET state = 'running' WHERE id = ? AND state = 'queued'",
                        id) == 1;
}

void save_run(const Workspace& workspace, const RunRecord& run) {
    sql::execute(workspace.database(),
                 "UPDATE runs SET state = ?, hardware = ?, build = ?, seconds = ?, steps_done = ?, "
                 "steps_per_epoch = ?, loss = ?, best_epoch = ?, valid = ?, test = ?, "
                 "peak_memory_bytes = ?, error = ? WHERE id = ?",
                 state_name(run.state), run.hardware, run.build, run.seconds, run.steps_done,
                 run.steps_per_epoch, run.loss, run.best.epoch, run.best.valid, run.best.test,
                 run.peak_memory_bytes, run.error, run.id);
}

void save_config(const Workspace& workspace, RunId id, const Config& config) {
    sql::execute(workspace.database(), "UPDATE runs SET config = ? WHERE id = ?", json_text(config),
                 id);
}

void request_stop(const Workspace& workspace, RunId id, StopRequest request) {
    sql::execute(workspace.database(),
                 "UPDATE runs SET stop_request = max(stop_request, ?), "
                 "state = iif(state = 'queued', 'cancelled', state) "
                 "WHERE id = ? AND state IN ('queued', 'running')",
                 static_cast<int>(request), id);
}

StopRequest pending_stop_request(const Workspace& workspace, RunId id) {
    auto row = sql::query(workspace.database(), "SELECT stop_request FROM runs WHERE id = ?", id);
    return row.executeStep() ? static_cast<StopRequest>(row.getColumn(0).getInt())
                             : StopRequest::Kill;
}

void delete_run(const Workspace& workspace, const RunRecord& run) {
    const int deleted = sql::execute(
        workspace.database(),
        "DELETE FROM runs WHERE id = ? AND state NOT IN ('queued', 'running')", run.id);
    if (deleted == 0) throw still_active(run);
    std::filesystem::remove_all(workspace.run_folder(run.id));
}

}  // namespace edgewise
