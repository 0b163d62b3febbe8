#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's
class Database;
}

// Reading a database that this user may not write, though its owner may be writing to it.
namespace edgewise {

inline constexpr const char* database_name = "workspace.db";

/// Creates no file beside the database, and never sees a partial change. It opens the database
/// itself if SQLite can lock it, and otherwise a private copy, which shows no later changes.
std::shared_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file);

/// A temporary database with the same content, which can be changed.
std::shared_ptr<SQLite::Database> private_copy(SQLite::Database& database);

/// Changes whenever the file or its write-ahead log does, and so tells when to open it again.
std::string database_stamp(const std::filesystem::path& file);

}  // namespace edgewise
