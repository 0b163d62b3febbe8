#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace edgewise {

/// The type that a file declares for a column, or for the items of a column of lists.
enum class ColumnType : std::uint8_t {
    /// As in CSV, where only the text can tell.
    Untyped,
    Text,
    /// Text from a fixed set of values.
    Category,
    Integer,
    Float,
    Double,
    Truth,
    /// Microseconds since 1970, in UTC.
    Time,
};

constexpr bool is_numeric(ColumnType type) {
    return type >= ColumnType::Integer && type <= ColumnType::Truth;
}

/// A view of Arrow's bitmap of the values that are not null. Without bits, none is null.
struct Validity {
    const std::uint8_t* bits = nullptr;
    std::int64_t first = 0;

    bool has(std::int64_t at) const {
        return bits == nullptr ||
               ((bits[(first + at) / 8] >> unsigned((first + at) % 8)) & 1U) != 0;
    }
};

/// A view of one column's values in a batch of rows.
struct TypedColumn {
    /// An untyped column has no values.
    ColumnType type = ColumnType::Untyped;
    Validity validity = {};
    /// Integers, truths or times. For text, where each value starts in `bytes`.
    const std::int64_t* integers = nullptr;
    const float* floats = nullptr;
    const double* doubles = nullptr;
    const char* bytes = nullptr;
    /// Only for lists: where each row's items start among the values.
    const std::int64_t* list_starts = nullptr;
    Validity list_validity = {};

    bool holds_lists() const { return list_starts != nullptr; }
    /// A numeric value, or NaN for a null.
    double number(std::int64_t at) const;
    /// Empty unless the row has one value, of this type.
    std::optional<std::int64_t> integer(std::int64_t row, ColumnType wanted) const {
        if (type != wanted || holds_lists() || !validity.has(row)) return std::nullopt;
        return integers[row];
    }
    /// The row's cell as CSV would have it. It is valid until another row is asked for.
    std::string_view text(std::int64_t row) const;

    mutable std::string printed = {};
    mutable std::int64_t printed_row = -1;
};

/// Such as "2024-12-31", or "2024-12-31 23:59:00" if there is a time of day.
std::string time_text(std::int64_t microseconds);

}  // namespace edgewise
