#include "core/data/store/dataset_columns.h"

#include <date/date.h>
#include <cmath>

#include "core/base/text.h"
#include "core/data/store/node_cells.h"

namespace edgewise {
namespace {

bool has_one_value_in_each_row(const DatasetColumn& column, const Features& features) {
    constexpr std::int64_t rows_to_read = 2000;
    const auto rows = features.values.empty() ? 0 : features.rows();
    for (std::int64_t row = 0; row < rows; row += rows / rows_to_read + 1) {
        const auto present = column.values_in(features, NodeId(row));
        if (present.size() > 1 ||
            (!present.empty() && features.value_at(NodeId(row), column.first + present[0]) != 1))
            return false;
    }
    return true;
}

}  // namespace

std::vector<std::int32_t> DatasetColumn::values_in(const Features& features, NodeId row) const {
    std::vector<std::int32_t> present;
    const auto stored = features.stored_row(row);
    const auto place_of = [&](std::int64_t column) {
        if (!features.is_sparse()) return column;
        const auto columns = features.stored_columns(row);
        return std::ranges::lower_bound(columns, column) - columns.begin();
    };
    for (auto at = place_of(first), end = place_of(first + std::ssize(values)); at < end; ++at) {
        if (stored[at] != 0 && !std::isnan(stored[at]))
            present.push_back(std::int32_t(
                (features.is_sparse() ? features.stored_columns(row)[at] : at) - first));
    }
    return present;
}

std::string DatasetColumn::number_text(double value) const {
    constexpr double days_to_year_9999 = 2.9e6;
    if (!is_date || !(std::abs(value) < days_to_year_9999)) return brief_number(value);
    return date::format("%F", date::sys_days(date::days(int(std::floor(value)))));
}

std::string DatasetColumn::text(const Features& features, NodeId row) const {
    if (kind == Kind::Number) return number_text(features.value_at(row, first));
    std::vector<std::string_view> present;
    for (const auto at : values_in(features, row)) present.emplace_back(values[at]);
    return join(present);
}

std::vector<DatasetColumn> columns_of(const Features& features,
                                      std::span<const std::string> names) {
    using enum DatasetColumn::Kind;
    std::vector<DatasetColumn> columns;
    for (std::int64_t at = 0; at < features.width; ++at) {
        const auto name = at < std::ssize(names) ? names[at] : "x[" + to_text(at) + "]";
        const auto mark = name.find('=');
        const auto heading = name.substr(0, mark);
        if (mark == std::string::npos || columns.empty() || columns.back().kind == Number ||
            columns.back().name != heading)
            columns.push_back({heading, mark == std::string::npos ? Number : Category, at});
        if (mark != std::string::npos) columns.back().values.push_back(name.substr(mark + 1));
    }
    for (auto& column : columns) {
        if (column.kind == Category && !has_one_value_in_each_row(column, features))
            column.kind = Tags;
    }
    return columns;
}

std::vector<DatasetColumn> independent_columns_of(const Features& features,
                                                  std::span<const std::string> names) {
    std::vector<DatasetColumn> columns;
    for (auto& column : columns_of(features, names)) {
        if (column.kind != DatasetColumn::Kind::Tags) {
            columns.push_back(std::move(column));
            continue;
        }
        for (auto at = column.first; at < column.first + std::ssize(column.values); ++at)
            columns.push_back({names[at], DatasetColumn::Kind::Number, at});
    }
    return columns;
}

std::vector<DatasetColumn> with_dates_marked(std::vector<DatasetColumn> columns,
                                             std::span<const std::string> notes) {
    for (const auto& note : notes) {
        // Such a note ends in a list, as in "as days since 1970: born, died."
        const auto year = note.find(" 1970");
        if (!note.ends_with('.') || year == std::string::npos || !note.starts_with("Dat")) continue;
        const auto list = note.substr(year + 5, note.size() - year - 6) + ",";
        for (auto& column : columns)
            column.is_date =
                column.is_date || list.find(" " + column.name + ",") != std::string::npos;
    }
    return columns;
}

}  // namespace edgewise
