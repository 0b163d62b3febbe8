#include "core/runs/workspace/history.h"

#include <tuple>

#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {
namespace {

/// Where a kind of record is stored. `fields` lists its members in the order of `columns`.
template <typename Record>
struct RecordTable;

template <>
struct RecordTable<StepRecord> {
    static constexpr const char* name = "steps";
    static constexpr const char* columns =
        "step, rank, time, loss, sample_seconds, fetch_seconds, compute_seconds, sync_seconds, "
        "memory_bytes, exchanged_bytes, gpu_memory_bytes, gpu_cache_lookups, gpu_cache_misses, "
        "cpu_cache_lookups, cpu_cache_misses";
    static auto fields(auto& r) {
        return std::tie(r.step, r.rank, r.time, r.loss, r.sample_seconds, r.fetch_seconds,
                        r.compute_seconds, r.sync_seconds, r.memory_bytes, r.exchanged_bytes,
                        r.gpu_memory_bytes, r.gpu_cache.lookups, r.gpu_cache.misses,
                        r.cpu_cache.lookups, r.cpu_cache.misses);
    }
};

template <>
struct RecordTable<EpochRecord> {
    static constexpr const char* name = "epochs";
    static constexpr const char* columns =
        "epoch, step, time, loss, seconds, steps, valid, test, valid_loss, evaluation_seconds, "
        "train";
    static auto fields(auto& r) {
        return std::tie(r.epoch, r.step, r.time, r.loss, r.seconds, r.steps, r.valid, r.test,
                        r.valid_loss, r.evaluation_seconds, r.train);
    }
};

template <>
struct RecordTable<MemoryRecord> {
    static constexpr const char* name = "memory";
    static constexpr const char* columns = "time, step, bytes";
    static auto fields(auto& r) { return std::tie(r.time, r.step, r.bytes); }
};

template <>
struct RecordTable<LogRecord> {
    static constexpr const char* name = "log";
    static constexpr const char* columns = "time, rank, level, text, origin";
    static auto fields(auto& r) { return std::tie(r.time, r.rank, r.level, r.text, r.origin); }
};

template <>
struct RecordTable<MarkerRecord> {
    static constexpr const char* name = "markers";
    static constexpr const char* columns = "time, step, kind";
    static auto fields(auto& r) { return std::tie(r.time, r.step, r.kind); }
};

template <typename Record>
void insert_records(SQLite::Database& database, RunId run, const std::vector<Record>& records) {
    using Stored = RecordTable<Record>;
    if (records.empty()) return;
    const std::vector<std::string> slots(
        1 + std::tuple_size_v<decltype(Stored::fields(records[0]))>, "?");
    SQLite::Statement insert(database, substitute("INSERT OR IGNORE INTO %1 (run, %2) VALUES (%3)",
                                                  {Stored::name, Stored::columns, join(slots)}));
    for (const auto& record : records) {
        std::apply([&](const auto&... values) { sql::bind_all(insert, run, values...); },
                   Stored::fields(record));
        sql::writing(database, [&] { insert.exec(); });
    }
}

template <typename Record>
std::vector<Record> select_records(SQLite::Database& database, RunId run, std::int64_t& last_row,
                                   std::int64_t limit = -1) {
    using Stored = RecordTable<Record>;
    auto rows = sql::query(
        database,
        substitute("SELECT rowid, %1 FROM %2 WHERE run = ? AND rowid > ? ORDER BY rowid LIMIT ?",
                   {Stored::columns, Stored::name}),
        run, last_row, limit);
    std::vector<Record> records;
    while (rows.executeStep()) {
        std::apply([&](auto&... values) { sql::read_row(rows, last_row, values...); },
                   Stored::fields(records.emplace_back()));
    }
    return records;
}

void save_trend(SQLite::Database& database, const RunRecord& run) {
    constexpr std::int64_t points = 24;
    SQLite::Statement loss(database,
                           "SELECT loss FROM steps WHERE run = ? AND step = ? AND rank = 0");
    const auto count = std::min(points, run.steps_done);
    std::vector<float> trend;
    for (std::int64_t point = 0; point < count; ++point) {
        sql::bind_all(loss, run.id, 1 + (run.steps_done - 1) * point / std::max(count - 1, 1L));
        if (loss.executeStep()) trend.push_back(float(loss.getColumn(0).getDouble()));
    }
    sql::execute(database, "UPDATE runs SET trend = ? WHERE id = ?", join(trend, " "), run.id);
}

}  // namespace

void History::append(const History& later) {
    const auto extend = [](auto& records, const auto& more) {
        records.insert(records.end(), more.begin(), more.end());
    };
    extend(steps, later.steps);
    extend(epochs, later.epochs);
    extend(memory, later.memory);
    extend(log, later.log);
    extend(markers, later.markers);
}

void record_history(const Workspace& workspace, const RunRecord& run, const History& news) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    insert_records(database, run.id, news.steps);
    insert_records(database, run.id, news.epochs);
    insert_records(database, run.id, news.memory);
    insert_records(database, run.id, news.log);
    insert_records(database, run.id, news.markers);
    save_run(workspace, run);
    if (!news.steps.empty()) save_trend(database, run);
    transaction.commit();
}

void rewind_history(const Workspace& workspace, RunId run, std::int64_t steps,
                    std::int64_t epochs) {
    auto& database = workspace.database();
    sql::WriteTransaction transaction(database);
    sql::execute(database, "DELETE FROM steps WHERE run = ? AND step > ?", run, steps);
    sql::execute(database, "DELETE FROM memory WHERE run = ? AND step > ?", run, steps);
    sql::execute(database, "DELETE FROM epochs WHERE run = ? AND epoch > ?", run, epochs);
    sql::execute(database, "UPDATE runs SET replanned = 0 WHERE id = ?", run);
    transaction.commit();
}

std::int64_t last_checkpoint_step(const Workspace& workspace, RunId run) {
    auto row =
        sql::query(workspace.database(),
                   "SELECT max(step) FROM markers WHERE run = ? AND kind = 'checkpoint'", run);
    row.executeStep();
    return row.getColumn(0).getInt64();
}

StepTotals step_totals(const Workspace& workspace, RunId run) {
    auto row =
        sql::query(workspace.database(),
                   "SELECT sum(exchanged_bytes), max(gpu_memory_bytes), sum(gpu_cache_lookups), "
                   "sum(gpu_cache_misses), sum(cpu_cache_lookups), sum(cpu_cache_misses) "
                   "FROM steps WHERE run = ?",
                   run);
    row.executeStep();
    StepTotals totals;
    sql::read_row(row, totals.exchanged_bytes, totals.peak_gpu_memory_bytes,
                  totals.gpu_cache.lookups, totals.gpu_cache.misses, totals.cpu_cache.lookups,
                  totals.cpu_cache.misses);
    return totals;
}

History read_history(const Workspace& workspace, RunId run, HistoryCursor& cursor,
                     std::int64_t limit) {
    auto& database = workspace.database();
    return {select_records<StepRecord>(database, run, cursor.steps, limit),
            select_records<EpochRecord>(database, run, cursor.epochs, limit),
            select_records<MemoryRecord>(database, run, cursor.memory, limit),
            select_records<LogRecord>(database, run, cursor.log, limit),
            select_records<MarkerRecord>(database, run, cursor.markers, limit)};
}

std::vector<EpochRecord> read_epochs(const Workspace& workspace, RunId run) {
    std::int64_t from_start = 0;
    return select_records<EpochRecord>(workspace.database(), run, from_start);
}

}  // namespace edgewise
