#include "core/runs/workspace/run_rows.h"

#include "core/base/atomic_file.h"
#include "core/base/json.h"
#include "core/base/lock_file.h"
#include "core/base/stopwatch.h"
#include "core/experiment/settings/config_json.h"

namespace edgewise::sql {
namespace {

/// How long a queued run may wait for a supervisor that is still starting.
constexpr double handover_seconds = 10;

/// A supervisor marks its own run as stalled, so this only catches a frozen supervisor. The Julian
/// day gives Unix time with fractions of a second.
constexpr std::string_view is_overdue =
    "state = 'running' AND stalls_at < (julianday('now') - 2440587.5) * 86400";

std::vector<RunId> unsupervised_runs(const Workspace& workspace) {
    const LockFile locks(workspace.lock_file());
    std::vector<RunId> runs;
    auto active = query(workspace.database(),
                        "SELECT id FROM runs WHERE state IN ('running', 'stalled') OR "
                        "(state = 'queued' AND NOT waiting AND queued < ?)",
                        unix_seconds() - handover_seconds);
    while (active.executeStep()) {
        const RunId id = active.getColumn(0).getInt64();
        if (!locks.is_held_elsewhere(id)) runs.push_back(id);
    }
    return runs;
}

std::vector<std::string_view> items_of(std::string_view text, char separator) {
    return text.empty() ? std::vector<std::string_view>() : split(text, separator);
}

Config stored_config(const std::string& json) try {
    return Json::parse(json).get<Config>();
} catch (const Json::exception& error) {
    throw Error(tr("A run's stored configuration is damaged: %1", error.what()));
}

}  // namespace

void notice_dead_runs(const Workspace& workspace) try {
    if (workspace.is_read_only()) return;
    auto& database = workspace.database();
    const auto overdue = " WHERE " + to_text(is_overdue);
    if (unsupervised_runs(workspace).empty() &&
        !query(database, "SELECT 1 FROM runs" + overdue).executeStep())
        return;
    // A frozen supervisor may hold the lock, and must not hold up readers.
    const ShortWait short_wait(database);
    // Looked at again under the write lock, since a run may just have ended properly.
    WriteTransaction transaction(database);
    execute(database, "UPDATE runs SET state = 'stalled'" + overdue);
    for (const RunId id : unsupervised_runs(workspace)) {
        const auto error = tr("The process that supervised this run has vanished.");
        execute(database,
                "UPDATE runs SET state = 'lost', seconds_left = NULL, error = ?, error_origin = ? "
                "WHERE id = ?",
                error.in_english(), stored_origin(error), id);
        remove_partial_files(workspace.run_folder(id));
    }
    transaction.commit();
} catch (const sql::WriteFailed&) {  // NOLINT(bugprone-empty-catch): a full disk can still be read
}

std::string run_selection() {
    // Report a stall even if the database cannot be updated.
    return "SELECT id, name, iif(" + to_text(is_overdue) +
           ", 'stalled', state), config, dataset_checksum, hardware, build, created, seconds, "
           "steps_done, steps_per_epoch, loss, best_epoch, valid, test, peak_memory_bytes, "
           "stop_request, error, replanned, tuned_by, seconds_left, trend, tags, notes, style, "
           "queue_place, waiting AND state = 'queued', cpus, gpus, expected_memory_bytes, "
           "score_report, error_origin, EXISTS (SELECT 1 FROM searches WHERE run = id) "
           "FROM runs WHERE ";
}

std::vector<RunRecord> read_runs(SQLite::Statement rows) {
    std::vector<RunRecord> runs;
    for (std::string state, config, error, error_origin, trend, tags, cpus, gpus;
         rows.executeStep();) {
        auto& run = runs.emplace_back();
        std::int64_t stop_request = 0;
        read_row(rows, run.id, run.name, state, config, run.dataset_checksum, run.hardware,
                 run.build, run.created, run.seconds, run.steps_done, run.steps_per_epoch, run.loss,
                 run.best.epoch, run.best.valid, run.best.test, run.peak_memory_bytes, stop_request,
                 error, run.replanned, run.tuned_by, run.seconds_left, trend, tags,
                 run.annotations.notes, run.annotations.style, run.queue_place, run.is_waiting,
                 cpus, gpus, run.expected_memory_bytes, run.best.report, error_origin,
                 run.is_search);
        run.error = restored_message(error, error_origin);
        run.state = state_named(state);
        run.config = stored_config(config);
        run.stop_request = static_cast<StopRequest>(stop_request);
        for (const auto loss : items_of(trend, ' '))
            run.trend.push_back(parse_real(loss).value_or(0));
        for (const auto tag : items_of(tags, ',')) run.annotations.tags.emplace_back(tag);
        run.allotment = {parse_number_list(cpus).value_or(std::vector<int>()),
                         parse_number_list(gpus).value_or(std::vector<int>())};
    }
    return runs;
}

InputError still_active(const RunRecord& run) {
    return InputError(tr("Run %1 has not ended.", run.name),
                      tr("Stop it first, with 'edgewise runs stop %1'.", run.name));
}

}  // namespace edgewise::sql
