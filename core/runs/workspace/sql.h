#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

#include "core/base/error.h"

// Binding and reading of typed values. Users' text only ever reaches SQL as a bound value.
namespace edgewise::sql {

template <typename T>
void bind_value(SQLite::Statement& statement, int position, const T& value) {
    if constexpr (requires { value.has_value(); }) {
        value.has_value() ? bind_value(statement, position, *value) : statement.bind(position);
    } else {
        statement.bind(position, value);
    }
}

template <typename... Values>
void bind_all(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    [[maybe_unused]] int position = 0;
    (bind_value(statement, ++position, values), ...);
}

template <typename... Values>
SQLite::Statement query(SQLite::Database& database, const std::string& text,
                        const Values&... values) {
    SQLite::Statement statement(database, text);
    bind_all(statement, values...);
    return statement;
}

class WriteFailed : public Error {
public:
    using Error::Error;
};

/// SQLite's own messages do not say which file is full, locked or read-only.
auto writing(const SQLite::Database& database, const auto& change) {
    try {
        return change();
    } catch (const SQLite::Exception& failure) {
        if (failure.getErrorCode() == SQLITE_READONLY)
            throw WriteFailed(tr("The workspace is read-only."));
        throw WriteFailed(tr("Cannot write %1: %2.", database.getFilename(), failure.what()));
    }
}

/// Returns how many rows changed.
template <typename... Values>
int execute(SQLite::Database& database, const std::string& text, const Values&... values) {
    return writing(database, [&] { return query(database, text, values...).exec(); });
}

inline void read_value(const SQLite::Column& column, std::int64_t& value) {
    value = column.getInt64();
}
inline void read_value(const SQLite::Column& column, bool& value) {
    value = column.getInt() != 0;
}
inline void read_value(const SQLite::Column& column, std::string& value) {
    value = column.getString();
}
/// SQLite stores NaN as NULL.
inline void read_value(const SQLite::Column& column, double& value) {
    value = column.isNull() ? NAN : column.getDouble();
}
template <typename T>
void read_value(const SQLite::Column& column, std::optional<T>& value) {
    value.reset();
    if (!column.isNull()) read_value(column, value.emplace());
}

template <typename... Values>
void read_row(const SQLite::Statement& statement, Values&... values) {
    int position = 0;
    (read_value(statement.getColumn(position++), values), ...);
}

inline constexpr int busy_timeout_ms = 30'000;

/// While this object lives, a write waits only briefly for another connection's lock.
class ShortWait {
public:
    explicit ShortWait(SQLite::Database& database) : database_(database) {
        database_.setBusyTimeout(2000);
    }
    ShortWait(const ShortWait&) = delete;
    ShortWait& operator=(const ShortWait&) = delete;
    ~ShortWait() { sqlite3_busy_timeout(database_.getHandle(), busy_timeout_ms); }

private:
    SQLite::Database& database_;
};

/// Takes the write lock at once. A deferred transaction that later writes can fail without
/// waiting, whatever the busy timeout. Within another transaction, it is part of that one.
class WriteTransaction {
public:
    explicit WriteTransaction(SQLite::Database& database)
        : database_(database), must_end_(sqlite3_get_autocommit(database.getHandle()) != 0) {
        if (must_end_) execute(database_, "BEGIN IMMEDIATE");
    }
    WriteTransaction(const WriteTransaction&) = delete;
    WriteTransaction& operator=(const WriteTransaction&) = delete;
    ~WriteTransaction() {
        if (must_end_) database_.tryExec("ROLLBACK");
    }

    void commit() {
        if (must_end_) execute(database_, "COMMIT");
        must_end_ = false;
    }

private:
    SQLite::Database& database_;
    bool must_end_;
};

}  // namespace edgewise::sql
