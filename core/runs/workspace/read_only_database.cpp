#include "core/runs/workspace/read_only_database.h"

#include <SQLiteCpp/Backup.h>

#include <array>

#include "core/runs/workspace/sql.h"

namespace edgewise {
namespace {

std::shared_ptr<SQLite::Database> connect_read_only(const std::filesystem::path& file,
                                                    const std::string& options = {}) {
    constexpr std::array escapes = {"%25", "%3F", "%23"};
    std::string uri = "file:";
    for (const char letter : file.string()) {
        const auto at = std::string_view("%?#").find(letter);
        uri += at == std::string_view::npos ? std::string(1, letter) : escapes.at(at);
    }
    return std::make_shared<SQLite::Database>(
        uri + options, SQLite::OPEN_READONLY | SQLite::OPEN_URI, sql::busy_timeout_ms);
}

/// Read through SQLite's own descriptor: closing another would drop all of this process's locks.
bool is_in_wal_mode(const SQLite::Database& database) {
    constexpr int write_version_offset = 18;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                         static_cast<void*>(&file));
    char version = 0;
    return file->pMethods->xRead(file, &version, 1, write_version_offset) == SQLITE_OK &&
           version == 2;
}

/// SQLite locks a database in WAL mode through two files beside it. They exist only while the
/// database is open, and a reader that created them would lock the owner out. Without them the
/// database can only be read as "immutable", which is safe as long as nothing writes to it.
std::shared_ptr<SQLite::Database> try_to_read(const std::filesystem::path& file) {
    auto locking = connect_read_only(file);
    if (is_in_wal_mode(*locking) && !std::filesystem::exists(file.string() + "-wal"))
        return nullptr;
    // From its first read on, the reader keeps a writer from removing those files.
    locking->exec("PRAGMA user_version");
    return locking;
}

}  // namespace

std::shared_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file) {
    constexpr int most_tries = 50;
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto before = database_stamp(file);
        try {
            if (auto locking = try_to_read(file)) return locking;
            auto copy = private_copy(*connect_read_only(file, "?immutable=1"));
            if (database_stamp(file) == before) return copy;
        } catch (const SQLite::Exception& failure) {
            // A writer that has just made the log may not have made its index yet.
            const bool may_pass = failure.getErrorCode() == SQLITE_CANTOPEN ||
                                  failure.getErrorCode() == SQLITE_READONLY ||
                                  database_stamp(file) != before;
            if (!may_pass || tries + 1 == most_tries) throw;
        }
        sqlite3_sleep(10);
    }
    throw SQLite::Exception(tr("it kept changing while it was read"));
}

std::shared_ptr<SQLite::Database> private_copy(SQLite::Database& database) {
    // SQLite keeps a database without a name in memory, or in an unlinked file.
    auto copy =
        std::make_shared<SQLite::Database>("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (const int status = SQLite::Backup(*copy, database).executeStep(); status != SQLITE_DONE)
        throw SQLite::Exception(sqlite3_errstr(status), status);
    return copy;
}

std::string database_stamp(const std::filesystem::path& file) {
    std::string stamp;
    for (const auto& part : {file.string(), file.string() + "-wal"}) {
        std::error_code missing;
        const auto size = std::filesystem::file_size(part, missing);
        const auto time = std::filesystem::last_write_time(part, missing);
        if (!missing) stamp += to_text(size) + " " + to_text(time.time_since_epoch().count()) + ";";
    }
    return stamp;
}

}  // namespace edgewise
