#include "core/runs/workspace/housekeeping.h"

#include <set>

#include "core/base/stopwatch.h"
#include "core/runs/workspace/run_rows.h"

namespace edgewise {
namespace {

std::vector<RunRecord> trashed_before(const Workspace& workspace, double time) {
    return sql::read_runs(
        sql::query(workspace.database(), sql::run_selection() + "deleted <= ? ORDER BY +id", time));
}

/// An interrupted deletion leaves the run's folder behind. IDs that this database has never given
/// out are spared, since the database may be an older copy.
void remove_folders_of_deleted_runs(const Workspace& workspace) {
    std::error_code no_runs_yet;
    for (const auto& entry :
         std::filesystem::directory_iterator(workspace.runs_folder(), no_runs_yet)) {
        const auto id = parse_integer(entry.path().filename().string());
        if (id && sql::query(workspace.database(),
                             "SELECT 1 FROM sqlite_sequence WHERE name = 'runs' AND seq >= ?1 "
                             "AND NOT EXISTS (SELECT 1 FROM runs WHERE id = ?1)",
                             *id)
                      .executeStep())
            std::filesystem::remove_all(workspace.run_folder(*id));
    }
}

}  // namespace

std::vector<std::string> parse_tags(std::string_view text) {
    std::set<std::string> tags;
    for (const auto tag : split(text, ',')) tags.emplace(trimmed(tag));
    tags.erase("");
    return {tags.begin(), tags.end()};
}

void annotate_runs(const Workspace& workspace, std::span<const RunId> runs,
                   const std::function<void(RunId, Annotations&)>& change) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    for (const RunId id : runs) {
        for (auto& run :
             sql::read_runs(sql::query(database, sql::run_selection() + "id = ?", id))) {
            auto& annotations = run.annotations;
            change(id, annotations);
            sql::execute(database, "UPDATE runs SET tags = ?, notes = ?, style = ? WHERE id = ?",
                         join(parse_tags(join(annotations.tags, ",")), ","), annotations.notes,
                         annotations.style, id);
        }
    }
    transaction.commit();
}

void trash_runs(const Workspace& workspace, std::span<const RunRecord> runs) {
    sql::WriteTransaction transaction(workspace.database());
    for (const auto& run : runs) {
        const int hidden = sql::execute(
            workspace.database(),
            "UPDATE runs SET deleted = ? WHERE id = ? AND NOT " + to_text(sql::is_active),
            unix_seconds(), run.id);
        if (hidden == 0) throw sql::still_active(run);
    }
    transaction.commit();
    empty_trash(workspace, days_in_trash);
}

std::vector<RunRecord> list_trash(const Workspace& workspace) {
    return trashed_before(workspace, std::numeric_limits<double>::max());
}

void restore_runs(const Workspace& workspace, std::span<const RunId> runs) {
    sql::WriteTransaction transaction(workspace.database());
    for (const RunId id : runs) {
        if (sql::execute(workspace.database(), "UPDATE runs SET deleted = NULL WHERE id = ?", id) ==
            0)
            throw InputError(tr("Run %1 has been deleted for good.", id));
    }
    transaction.commit();
}

std::int64_t empty_trash(const Workspace& workspace, double days) {
    constexpr double seconds_per_day = 86'400;
    const double latest = unix_seconds() - days * seconds_per_day;
    std::int64_t removed = 0;
    for (const auto& run : trashed_before(workspace, latest)) {
        // Another process may have restored it since the list was read.
        removed += sql::execute(workspace.database(),
                                "DELETE FROM runs WHERE id = ? AND deleted <= ?", run.id, latest);
    }
    if (removed > 0 || days == 0) remove_folders_of_deleted_runs(workspace);
    return removed;
}

void delete_run(const Workspace& workspace, const RunRecord& run) {
    auto& database = workspace.database();
    sql::execute(database, "DELETE FROM runs WHERE id = ? AND NOT " + to_text(sql::is_active),
                 run.id);
    if (sql::query(database, "SELECT 1 FROM runs WHERE id = ?", run.id).executeStep())
        throw sql::still_active(run);
    std::filesystem::remove_all(workspace.run_folder(run.id));
}

}  // namespace edgewise
