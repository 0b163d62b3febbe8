#include "core/runs/workspace/workspace.h"

#include <sqlite3.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <thread>

#include "core/base/system.h"
#include "core/runs/workspace/read_only_database.h"
#include "core/runs/workspace/sql.h"

namespace edgewise {
namespace {

/// Entry i takes the database from version i to version i + 1. Released entries never change.
constexpr std::array migrations = {R"sql(
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, state TEXT NOT NULL,
        config TEXT NOT NULL, dataset_checksum TEXT NOT NULL,
        hardware TEXT NOT NULL DEFAULT '{}', build TEXT NOT NULL DEFAULT '{}',
        created REAL NOT NULL, queued REAL NOT NULL, seconds REAL NOT NULL DEFAULT 0,
        steps_done INTEGER NOT NULL DEFAULT 0, steps_per_epoch INTEGER NOT NULL DEFAULT 0,
        loss REAL, best_epoch INTEGER NOT NULL DEFAULT 0, valid REAL, test REAL,
        peak_memory_bytes INTEGER NOT NULL DEFAULT 0, stop_request INTEGER NOT NULL DEFAULT 0,
        error TEXT NOT NULL DEFAULT '', replanned INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE steps (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, step INTEGER NOT NULL,
        rank INTEGER NOT NULL, time REAL, loss REAL, sample_seconds REAL, fetch_seconds REAL,
        compute_seconds REAL, sync_seconds REAL, memory_bytes INTEGER, UNIQUE (run, step, rank));
    CREATE TABLE epochs (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, epoch INTEGER NOT NULL,
        step INTEGER, time REAL, loss REAL, seconds REAL, steps INTEGER, valid REAL, test REAL,
        UNIQUE (run, epoch));
    CREATE TABLE memory (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, time REAL, step INTEGER,
        bytes INTEGER);
    CREATE TABLE log (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, time REAL, rank INTEGER,
        level TEXT, text TEXT);
    CREATE TABLE markers (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, time REAL, step INTEGER, kind TEXT);
    CREATE INDEX steps_by_run ON steps (run);
    CREATE INDEX epochs_by_run ON epochs (run);
    CREATE INDEX memory_by_run ON memory (run);
    CREATE INDEX log_by_run ON log (run);
    CREATE INDEX markers_by_run ON markers (run);
)sql",
                                   R"sql(
    CREATE TABLE benchmarks (
        id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE, result TEXT NOT NULL);
)sql",
                                   R"sql(
    ALTER TABLE steps ADD COLUMN exchanged_bytes INTEGER NOT NULL DEFAULT 0;
)sql",
                                   R"sql(
    ALTER TABLE runs ADD COLUMN tuned_by TEXT NOT NULL DEFAULT '';
    CREATE TABLE tunings (
        run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, record TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0);
)sql",
                                   R"sql(
    ALTER TABLE steps ADD COLUMN gpu_memory_bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE steps ADD COLUMN gpu_cache_lookups INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE steps ADD COLUMN gpu_cache_misses INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE steps ADD COLUMN cpu_cache_lookups INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE steps ADD COLUMN cpu_cache_misses INTEGER NOT NULL DEFAULT 0;
)sql",
                                   R"sql(
    ALTER TABLE runs ADD COLUMN seconds_left REAL;
    ALTER TABLE runs ADD COLUMN stalls_at REAL;
    ALTER TABLE runs ADD COLUMN trend TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN tags TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN notes TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN style INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN deleted REAL;
    ALTER TABLE runs ADD COLUMN queue_place INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN cpus TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN gpus TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN expected_memory_bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    UPDATE runs SET style = id - 1;
    CREATE INDEX runs_by_state ON runs (state);
    CREATE INDEX runs_by_revision ON runs (revision);
    CREATE INDEX runs_by_place ON runs (queue_place) WHERE queue_place > 0;
    CREATE INDEX runs_in_trash ON runs (deleted) WHERE deleted IS NOT NULL;
    CREATE TABLE queue (paused INTEGER NOT NULL, side_by_side INTEGER NOT NULL);
    INSERT INTO queue VALUES (0, 1);
    CREATE TABLE counters (revision INTEGER NOT NULL, removal INTEGER NOT NULL, style INTEGER NOT NULL);
    INSERT INTO counters SELECT 0, 0, count(*) FROM runs;
    CREATE TRIGGER run_changed AFTER UPDATE ON runs BEGIN
        UPDATE counters SET revision = revision + 1,
                            removal = iif(new.deleted IS NULL, removal, revision + 1);
        UPDATE runs SET revision = (SELECT revision FROM counters) WHERE id = new.id;
    END;
    CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
        UPDATE counters SET revision = revision + 1, removal = revision + 1;
    END;
)sql",
                                   R"sql(
    ALTER TABLE runs ADD COLUMN score_report TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN error_origin TEXT NOT NULL DEFAULT '';
    ALTER TABLE log ADD COLUMN origin TEXT NOT NULL DEFAULT '';
    ALTER TABLE epochs ADD COLUMN valid_loss REAL;
    ALTER TABLE epochs ADD COLUMN evaluation_seconds REAL;
    UPDATE runs SET config = json_set(config, '$.encoding', 'none', '$.thresholds', 'fixed',
                                      '$.tie_break', 'earlier', '$.task',
                                      iif(json_extract(config, '$.sampler') = 'knn',
                                          'point-cloud-classification', 'node-classification'))
        WHERE json_valid(config);
)sql",
                                   R"sql(
    UPDATE runs SET config = json_set(config, '$.edge_weights', json('false'),
                                      '$.edge_features', json('false'), '$.aggregation',
                                      CASE json_extract(config, '$.model')
                                          WHEN 'sage' THEN 'mean'
                                          WHEN 'gin' THEN json_extract(config, '$.aggregation')
                                          WHEN 'monet' THEN json_extract(config, '$.aggregation')
                                          ELSE 'auto' END)
        WHERE json_valid(config);
)sql",
                                   R"sql(
    CREATE TABLE searches (
        run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        revision INTEGER NOT NULL DEFAULT 0, record TEXT NOT NULL);
)sql",
                                   // Runs may have a user's model, and its arguments.
                                   "", "ALTER TABLE epochs ADD COLUMN train REAL;"};

/// WAL needs shared memory, which hosts that share a file system do not have.
bool is_on_network(const std::filesystem::path& folder) {
    // NFS, SMB, CIFS, SMB2, Lustre, GPFS, Ceph, BeeGFS, AFS, 9P and FUSE.
    constexpr std::array<std::uint32_t, 11> network_types = {
        0x6969,     0x517B,     0xFF534D42, 0xFE534D42, 0x0BD00BD0, 0x47504653,
        0x00C36400, 0x19830326, 0x5346414F, 0x01021997, 0x65735546};
    struct statfs status{};
    return ::statfs(folder.c_str(), &status) == 0 &&
           std::ranges::count(network_types, static_cast<std::uint32_t>(status.f_type)) > 0;
}

void choose_journal(SQLite::Database& database, const std::filesystem::path& root) {
    if (is_on_network(root)) {
        database.exec("PRAGMA journal_mode = DELETE");
        return;
    }
    // The switch to WAL ignores the busy timeout when two processes attempt it together.
    constexpr const char* use_wal = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
    for (int tries = 0; tries < 500 && database.tryExec(use_wal) == SQLITE_BUSY; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

int schema_version(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void migrate(SQLite::Database& database) {
    if (schema_version(database) == std::ssize(migrations)) return;
    sql::WriteTransaction transaction(database);
    for (auto version = schema_version(database); version < std::ssize(migrations); ++version) {
        database.exec(migrations.at(version));
        database.exec("PRAGMA user_version = " + to_text(version + 1));
    }
    transaction.commit();
}

}  // namespace

Workspace::Workspace(const std::filesystem::path& root) {
    const auto cannot_open = [&](const std::string& reason) {
        return InputError(tr("Cannot open the workspace %1: %2.", root, reason),
                          tr("Choose another folder with --workspace."));
    };
    std::error_code error;
    std::filesystem::create_directories(root, error);
    if (error) throw cannot_open(error.message());
    root_ = std::filesystem::canonical(root);
    const auto file = root_ / database_name;
    const auto is_protected = [](const std::filesystem::path& path) {
        return ::access(path.c_str(), W_OK) != 0;
    };
    is_read_only_ = std::filesystem::exists(file) && (is_protected(root_) || is_protected(file));
    try {
        database_ = is_read_only_ ? open_for_reading(file)
                                  : std::make_shared<SQLite::Database>(
                                        file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                        sql::busy_timeout_ms);
        if (schema_version(*database_) > std::ssize(migrations)) {
            throw cannot_open(tr("it was written by a newer Edgewise"));
        }
        if (!is_read_only_) choose_journal(*database_, root_);
        // A read-only database from an older Edgewise is migrated in a private copy.
        if (is_read_only_ && schema_version(*database_) < std::ssize(migrations))
            database_ = private_copy(*database_);
        database_->exec("PRAGMA foreign_keys = ON");
        migrate(*database_);
        // A private copy would accept writes and then lose them, so forbid writes.
        if (is_read_only_) database_->exec("PRAGMA query_only = ON");
    } catch (const SQLite::Exception& failure) {
        throw cannot_open(failure.what());
    }
}

void Workspace::check_writable() const {
    if (!is_read_only_) return;
    throw InputError(tr("The workspace %1 is read-only.", root_),
                     tr("Choose another folder with --workspace."));
}

void Workspace::in_transaction(const std::function<void()>& change) const {
    check_writable();
    sql::WriteTransaction transaction(*database_);
    change();
    transaction.commit();
}

bool Workspace::exists_in(const std::filesystem::path& root) {
    return std::filesystem::exists(root / database_name);
}

std::filesystem::path Workspace::default_root() {
    if (auto chosen = environment("EDGEWISE_WORKSPACE"); !chosen.empty()) return chosen;
    std::filesystem::path data = environment("XDG_DATA_HOME");
    if (!data.is_absolute()) data = std::filesystem::path(environment("HOME")) / ".local/share";
    return data / "edgewise";
}

}  // namespace edgewise
