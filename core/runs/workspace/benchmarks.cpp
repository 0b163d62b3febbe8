#include "core/runs/workspace/benchmarks.h"

#include <set>

#include "core/base/json.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {

std::int64_t store_results(const Workspace& workspace, std::span<BenchResult> results) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    std::int64_t added = 0;
    for (auto& result : results) {
        auto known = sql::query(database, "SELECT id FROM benchmarks WHERE uid = ?", result.uid);
        if (known.executeStep()) {
            sql::read_row(known, result.id);
            continue;
        }
        added += sql::execute(database, "INSERT INTO benchmarks (uid, result) VALUES (?, ?)",
                              result.uid, json_text(result));
        result.id = database.getLastInsertRowid();
    }
    transaction.commit();
    return added;
}

std::vector<BenchResult> list_results(const Workspace& workspace) {
    std::vector<BenchResult> results;
    auto rows = sql::query(workspace.database(), "SELECT id, result FROM benchmarks ORDER BY id");
    for (std::string text; rows.executeStep();) {
        auto& result = results.emplace_back();
        sql::read_row(rows, result.id, text);
        Json::parse(text).get_to(result);
    }
    return results;
}

std::pair<std::int64_t, std::int64_t> results_stamp(const Workspace& workspace) {
    std::pair<std::int64_t, std::int64_t> stamp;
    auto row = sql::query(workspace.database(), "SELECT count(*), max(id) FROM benchmarks");
    if (row.executeStep()) sql::read_row(row, stamp.first, stamp.second);
    return stamp;
}

void delete_results(const Workspace& workspace, std::span<const std::int64_t> ids) {
    sql::WriteTransaction transaction(workspace.database());
    for (const auto id : std::set(ids.begin(), ids.end())) {
        if (sql::execute(workspace.database(), "DELETE FROM benchmarks WHERE id = ?", id) == 0)
            throw InputError(tr("There is no result %1.", id),
                             tr("'edgewise bench list' shows them."));
    }
    transaction.commit();
}

}  // namespace edgewise
