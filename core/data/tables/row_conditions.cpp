#include "core/data/tables/row_conditions.h"

#include <algorithm>
#include <cmath>

#include "core/data/formats/edited_table.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/column_choices.h"
#include "core/data/tables/dates.h"
#include "core/data/tables/feature_encoders.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

class RowCondition {
public:
    explicit RowCondition(const std::string& text) {
        const auto start = text.find_first_of("=<>");
        if (start == std::string::npos || trimmed(text.substr(0, start)).empty())
            throw malformed(text);
        const auto end = text.find_first_not_of("=<>", start);
        is_negated_ = text[start - 1] == '!';
        column_ = trimmed(std::string_view(text).substr(0, start - (is_negated_ ? 1 : 0)));
        relation_ = text.substr(start, end - start);
        if (relation_ == "==") relation_ = "=";
        if (!is_one_of(relation_, {"=", "<", "<=", ">", ">="}) || (is_negated_ && relation_ != "="))
            throw malformed(text);
        const auto rest = trimmed(std::string_view(text).substr(std::min(end, text.size())));
        const bool is_quoted = rest.size() > 1 && rest.front() == rest.back() &&
                               is_one_of(rest.substr(0, 1), {"'", "\""});
        values_.emplace_back(is_quoted ? rest.substr(1, rest.size() - 2) : rest);
        for (const auto value :
             is_quoted || rest.empty() ? std::vector<std::string_view>() : split(rest, ','))
            values_.emplace_back(trimmed(value));
        if (relation_ == "=") return;
        number_ = parse_real(values_[0]);
        if (const auto date = parse_cell_date(values_[0]);
            !number_ && date.day_first == date.month_first)
            day_ = date.day_first;
        if (!number_ && !day_) {
            throw InputError(
                tr("In the condition '%1', '%2' is neither a number nor a date.", text, values_[0]),
                tr("Write it like 0.5 or 2024-12-31."));
        }
    }

    const std::string& column() const { return column_; }

    /// Reads the first rows to learn the order of day and month.
    void suit_to(const PlannedTable& table, std::size_t column) {
        decimal_mark_ = table.decimal_mark;
        for (const auto& row : day_ ? table.longer_sample({column}) : std::vector<SampleRow>()) {
            const auto date = parse_cell_date(row.cells[0]);
            if (date.day_first.has_value() != date.month_first.has_value())
                has_day_first_ = date.day_first.has_value();
        }
    }

    /// Empty if the cell cannot be compared. A missing value is neither less nor more than another.
    std::optional<bool> is_met_by(std::string_view cell) const {
        if (relation_ == "=")
            return std::ranges::any_of(values_, [&](const auto& value) {
                       return are_equal(cell, value);
                   }) != is_negated_;
        if (is_missing_cell(cell) || cell == "NaT") return false;
        const auto order = compare(cell);
        if (order == std::partial_ordering::unordered) return std::nullopt;
        if (order == std::partial_ordering::equivalent) return relation_.ends_with('=');
        return (order == std::partial_ordering::less) == relation_.starts_with('<');
    }

private:
    static InputError malformed(const std::string& text) {
        return InputError(tr("'%1' is not a condition on a column.", text),
                          tr("Write it like type=airport, type!=country,continent or year>=2020."));
    }

    /// 7.0 equals 7 and True equals true, but 007 is a code.
    static bool are_equal(std::string_view cell, std::string_view value) {
        if (cell == value || id_key(cell) == id_key(value)) return true;
        if (value.empty()) return is_missing_category(cell);
        if (is_one_of(lowercase(value), {"true", "false"}))
            return lowercase(cell) == lowercase(value);
        const auto number =
            value.find('.') != std::string_view::npos ? parse_real(value) : std::nullopt;
        return number && number == parse_real(cell);
    }

    std::partial_ordering compare(std::string_view cell) const {
        constexpr auto unordered = std::partial_ordering::unordered;
        if (day_) {
            const auto [day_first, month_first] = parse_cell_date(cell);
            if (day_first != month_first && !has_day_first_) return unordered;
            return (has_day_first_.value_or(true) ? day_first : month_first).value_or(NAN) <=>
                   *day_;
        }
        // A double would round nanoseconds since 1970.
        if (const auto whole = parse_integer(cell), bound = parse_integer(values_[0]);
            whole && bound)
            return *whole <=> *bound;
        const auto number = parse_cell_number(
            decimal_mark_ ? without_thousands(cell, decimal_mark_ == DecimalMark::Point ? '.' : ',')
                          : to_text(cell));
        if (!number || (!decimal_mark_ && number->decimal_mark == ',' && number->could_be_grouped))
            return unordered;
        return number->value <=> number_.value_or(NAN);
    }

    std::string column_;
    std::string relation_;
    bool is_negated_ = false;
    /// The whole text, and then each part between its commas.
    std::vector<std::string> values_;
    std::optional<double> number_;
    std::optional<double> day_;
    std::optional<bool> has_day_first_;
    std::optional<DecimalMark> decimal_mark_;
};

void add_condition(PlannedTable& table, std::size_t column, RowCondition condition,
                   const std::string& text) {
    condition.suit_to(table, column);
    if (!table.all_rows) table.all_rows = table.table;
    table.conditions.push_back(text);
    table.keeps_row = [=, earlier = table.keeps_row, all = table.all_rows,
                       heading = table.headings[column]](const TableRow& row) {
        if (earlier && !earlier(row)) return false;
        if (const auto is_met = condition.is_met_by(row[column])) return *is_met;
        throw all->error_at(row.line,
                            tr("'%1' in column '%2' cannot be compared, as '%3' asks.",
                               shown_cell(row[column]), heading, text),
                            tr("The column must hold plain numbers, or dates such as 2024-12-31."));
    };
}

/// A table that has no kind yet may still turn out to list graphs, or one type of node.
int turn_of(const PlannedTable& table) {
    if (table.kind == TableKind::Unused) return 2;
    return table.has_edges() ? 1 : 0;
}

void filter(PlannedTable& table, const Progress& progress) {
    const auto keeps = [test = table.keeps_row](const TableRow& row, auto) { return test(row); };
    auto kept = std::make_shared<EditedTable>(table.all_rows, table.has_header, keeps, progress);
    if (kept->sample().size() > (table.has_header ? 1 : 0)) {
        table.table = std::move(kept);
        return;
    }
    table.read({[&](const TableRow& row) { table.keeps_row(row); }},
               progress);  // it may throw a better error
    throw InputError(
        tr("No row of %1 has %2.", table.file.path(), join(table.conditions, tr(" and "))),
        tr("Check the spelling and the case. To test another table's column, write FILE:COLUMN."));
}

/// Only the tables of the first turn that has the column get the condition. False if none has it.
bool add_where_it_applies(const std::vector<std::pair<PlannedTable*, ColumnClaims>>& tables,
                          const RowCondition& condition, const std::string& text) {
    bool found = false;
    for (int turn = 0; turn < 3 && !found; ++turn) {
        for (const auto& [table, columns] : tables) {
            const auto column =
                turn_of(*table) == turn ? columns.find_selected(condition.column()) : std::nullopt;
            if (column) add_condition(*table, *column, condition, text);
            found = found || column.has_value();
        }
    }
    return found;
}

}  // namespace

void refuse_unused_conditions(const std::vector<PlannedTable>& tables) {
    for (const auto& table : tables) {
        for (const auto& text : table.conditions) {
            const auto applies = [&](const PlannedTable& other) {
                return other.kind != TableKind::Unused &&
                       std::ranges::count(other.conditions, text) > 0;
            };
            if (table.is_for_training && std::ranges::none_of(tables, applies))
                throw InputError(
                    tr("'%1' is about %2, which is not used.", text, table.file.path()));
        }
    }
}

void apply_conditions(std::vector<PlannedTable>& tables, const ImportRequest& request,
                      const Progress& progress) {
    std::vector<std::pair<PlannedTable*, ColumnClaims>> used;
    for (auto& table : tables) {
        if (table.table) used.emplace_back(&table, ColumnClaims(table));
    }
    for (const auto& text : request.conditions) {
        const RowCondition condition(text);
        if (add_where_it_applies(used, condition, text) || request.columns_may_be_absent) continue;
        std::vector<ColumnClaims*> claims;
        claims.reserve(used.size());
        for (auto& entry : used) claims.push_back(&entry.second);
        throw InputError(tr("There is no column '%1' to test.", condition.column()),
                         no_such_column(claims, {}).remedy());
    }
    for (auto& table : tables) {
        if (table.keeps_row) filter(table, progress);
    }
}

}  // namespace edgewise
