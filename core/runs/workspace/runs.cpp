#include "core/runs/workspace/runs.h"

#include <thread>

#include "core/base/json.h"
#include "core/base/lock_file.h"
#include "core/base/stopwatch.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/config_json.h"
#include "core/runs/workspace/run_rows.h"

namespace edgewise {

std::vector<RunId> create_runs(const Workspace& workspace, std::span<const Config> configs,
                               const std::string& dataset_checksum, const std::string& tuned_by) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    std::vector<RunId> ids;
    for (const auto& config : configs) {
        sql::execute(
            database,
            "INSERT INTO runs (state, config, dataset_checksum, created, queued, tuned_by, style) "
            "SELECT 'queued', ?1, ?2, ?3, ?3, ?4, style FROM counters",
            json_text(config), dataset_checksum, unix_seconds(), tuned_by);
        const RunId id = ids.emplace_back(database.getLastInsertRowid());
        sql::execute(database, "UPDATE runs SET name = ? WHERE id = ?",
                     (config.awaits_race() ? config.preset : lowercase(short_model_name(config))) +
                         "-" + to_text(id),
                     id);
        // A folder left over from a deleted database must not give the new run a checkpoint.
        std::filesystem::remove_all(workspace.run_folder(id));
        std::filesystem::create_directories(workspace.run_folder(id));
    }
    sql::execute(database, "UPDATE counters SET style = style + 1");
    transaction.commit();
    return ids;
}

std::vector<RunRecord> list_runs(const Workspace& workspace) {
    return sql::select_runs(workspace, "1 ORDER BY id");
}

std::vector<RunRecord> active_runs(const Workspace& workspace) {
    return sql::select_runs(workspace, to_text(sql::is_active) + " ORDER BY queue_place, id");
}

std::optional<RunRecord> look_up_run(const Workspace& workspace, RunId id) {
    auto runs = sql::select_runs(workspace, "id = ?", id);
    return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

RunRecord load_run(const Workspace& workspace, RunId id) {
    return find_run(workspace, to_text(id));
}

RunRecord find_run(const Workspace& workspace, const std::string& name_or_id) {
    return find_runs(workspace, {&name_or_id, 1}).front();
}

std::vector<RunRecord> load_runs(const Workspace& workspace, std::span<const RunId> ids) {
    std::vector<std::string> numbers(ids.size());
    std::ranges::transform(ids, numbers.begin(), [](RunId id) { return to_text(id); });
    return find_runs(workspace, numbers);
}

std::vector<RunRecord> find_runs(const Workspace& workspace,
                                 std::span<const std::string> names_or_ids) {
    sql::notice_dead_runs(workspace);
    const auto selection = sql::run_selection() + "deleted IS NULL AND (name = ? OR id = ?)";
    std::vector<RunRecord> runs;
    for (const auto& name : names_or_ids) {
        auto found =
            sql::read_runs(sql::query(workspace.database(), selection, name, parse_integer(name)));
        if (found.empty()) {
            throw InputError(tr("There is no run '%1' in %2.", name, workspace.root()),
                             tr("'edgewise runs list' shows them."));
        }
        runs.push_back(std::move(found.front()));
    }
    return runs;
}

void await_release(const Workspace& workspace, const RunRecord& run) {
    constexpr double most_seconds = 3;
    const LockFile locks(workspace.lock_file());
    for (const Stopwatch waited;
         !run.is_active() && locks.is_held_elsewhere(run.id) && waited.seconds() < most_seconds;)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void requeue_run(const Workspace& workspace, const RunRecord& run) {
    if (!run.is_active() && LockFile(workspace.lock_file()).is_held_elsewhere(run.id)) {
        throw InputError(
            tr("Run %1 belongs to a series of runs that is still under way.", run.name),
            tr("Resume it when the runs before it have ended."));
    }
    // Take the write lock first, so that waiting for it does not use up the supervisor's start-up
    // time.
    sql::WriteTransaction transaction(workspace.database());
    const int changed = sql::execute(
        workspace.database(),
        "UPDATE runs SET state = 'queued', queued = ?, config = ?, stop_request = 0, error = '', "
        "error_origin = '', "
        "replanned = replanned OR ?, stalls_at = NULL, seconds_left = NULL, "
        "queue_place = 0, waiting = 0, cpus = '', gpus = '' "
        "WHERE id = ? AND deleted IS NULL AND NOT " +
            to_text(sql::is_active),
        unix_seconds(), json_text(run.config), run.replanned ? 1 : 0, run.id);
    transaction.commit();
    // If the run has been deleted meanwhile, `load_run` throws the right error.
    if (changed == 0) throw sql::still_active(load_run(workspace, run.id));
}

bool claim_run(const Workspace& workspace, RunId id) {
    return sql::execute(workspace.database(),
                        "UPDATE runs SET state = 'running' "
                        "WHERE id = ? AND state = 'queued' AND NOT waiting",
                        id) == 1;
}

void save_run(const Workspace& workspace, const RunRecord& run) {
    sql::execute(
        workspace.database(),
        "UPDATE runs SET state = ?, hardware = ?, build = ?, seconds = ?, steps_done = ?, "
        "steps_per_epoch = ?, loss = ?, best_epoch = ?, valid = ?, test = ?, "
        "peak_memory_bytes = ?, error = ?, error_origin = ?, seconds_left = ?, stalls_at = ?, "
        "score_report = ? WHERE id = ?",
        state_name(run.state), run.hardware, run.build, run.seconds, run.steps_done,
        run.steps_per_epoch, run.loss, run.best.epoch, run.best.valid, run.best.test,
        run.peak_memory_bytes, run.error.in_english(), stored_origin(run.error), run.seconds_left,
        run.stalls_at, run.best.report, run.id);
}

void save_config(const Workspace& workspace, RunId id, const Config& config) {
    sql::execute(workspace.database(), "UPDATE runs SET config = ? WHERE id = ?", json_text(config),
                 id);
}

void request_stop(const Workspace& workspace, RunId id, StopRequest request) {
    sql::execute(workspace.database(),
                 "UPDATE runs SET stop_request = max(stop_request, ?), "
                 "state = iif(state = 'queued', 'cancelled', state) "
                 "WHERE id = ? AND " +
                     to_text(sql::is_active),
                 static_cast<int>(request), id);
}

void stop_runs(const Workspace& workspace, std::span<const RunRecord> runs, StopRequest request) {
    // Use one transaction, or the queue would start the later runs meanwhile.
    sql::WriteTransaction transaction(workspace.database());
    for (const auto& run : runs) {
        if (!run.is_active()) throw InputError(tr("Run %1 has already ended.", run.name));
        request_stop(workspace, run.id, request);
    }
    transaction.commit();
}

StopRequest pending_stop_request(const Workspace& workspace, RunId id) {
    auto row = sql::query(workspace.database(), "SELECT stop_request FROM runs WHERE id = ?", id);
    return row.executeStep() ? static_cast<StopRequest>(row.getColumn(0).getInt())
                             : StopRequest::Kill;
}

RunChanges read_run_changes(const Workspace& workspace, RunCursor& cursor, std::int64_t limit) {
    sql::notice_dead_runs(workspace);
    // Read first, so that what changes meanwhile is read again the next time.
    std::int64_t revision = 0;
    std::int64_t removal = 0;
    if (auto row = sql::query(workspace.database(), "SELECT revision, removal FROM counters");
        row.executeStep())
        sql::read_row(row, revision, removal);

    RunChanges changes;
    if (revision != cursor.revision) {
        changes.runs = sql::select_runs(workspace, "revision > ? AND +id >= ?", cursor.revision,
                                        cursor.oldest);
    }
    if (removal > cursor.revision) {
        auto& kept = changes.remaining.emplace();
        auto rows = sql::query(workspace.database(),
                               "SELECT id FROM runs WHERE deleted IS NULL ORDER BY id");
        while (rows.executeStep()) kept.push_back(rows.getColumn(0).getInt64());
    }
    if (!cursor.is_complete()) {
        auto older =
            sql::select_runs(workspace, "id < ? ORDER BY id DESC LIMIT ?", cursor.oldest, limit);
        cursor.oldest = std::ssize(older) == limit ? older.back().id : 0;
        std::ranges::move(older, std::back_inserter(changes.runs));
    }
    cursor.revision = revision;
    std::ranges::sort(changes.runs, {}, &RunRecord::id);
    return changes;
}

void apply_run_changes(RunChanges changes, std::vector<RunRecord>& runs) {
    const auto known = std::ssize(runs);
    for (auto& run : changes.runs) {
        const auto end = runs.begin() + known;
        const auto found = std::ranges::lower_bound(runs.begin(), end, run.id, {}, &RunRecord::id);
        (found != end && found->id == run.id ? *found : runs.emplace_back()) = std::move(run);
    }
    std::ranges::inplace_merge(runs, runs.begin() + known, {}, &RunRecord::id);
    if (!changes.remaining) return;
    std::erase_if(runs, [&](const RunRecord& run) {
        return !std::ranges::binary_search(*changes.remaining, run.id);
    });
}

}  // namespace edgewise
