#include "core/data/tables/column_claims.h"

#include <algorithm>

#include "core/data/tables/database_tables.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {

ColumnClaims::ColumnClaims(PlannedTable& plan) : plan_(plan), taken_(plan.headings.size(), false) {
    for (const auto& heading : plan.headings) keys_.push_back(column_key(heading));
    plan.were_roles_chosen.assign(keys_.size(), false);
}

std::vector<std::size_t> ColumnClaims::free_columns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < keys_.size(); ++column) {
        if (is_free(column)) columns.push_back(column);
    }
    return columns;
}

void ColumnClaims::take(std::size_t column, ColumnRole role) {
    plan_.roles[column] = role;
    taken_[column] = true;
}

void ColumnClaims::take_if_free(std::size_t column, ColumnRole role) {
    if (is_free(column) && !has(role)) take(column, role);
}

void ColumnClaims::take_first_free(ColumnRole role) {
    if (const auto columns = free_columns(); !columns.empty()) take_if_free(columns[0], role);
}

bool ColumnClaims::choose(std::string_view selector, ColumnRole role) {
    if (std::ranges::count(roles_in(plan_.kind), role) == 0) return false;
    const auto found = find_selected(selector);
    if (!found) return false;
    role == ColumnRole::EventTime ? take_as_times(*found) : take(*found, role);
    plan_.were_roles_chosen[*found] = true;
    return true;
}

bool ColumnClaims::recall(std::string_view selector, ColumnRole role) {
    const auto found = find_selected(selector);
    if (!found || !is_free(*found) || std::ranges::count(roles_in(plan_.kind), role) == 0 ||
        (is_for_one_column(role) && has(role)))
        return found.has_value();
    role == ColumnRole::Ignored ? take_as_label_copy(*found) : take(*found, role);
    return true;
}

void ColumnClaims::take_as_label_copy(std::size_t column) {
    take(column, ColumnRole::Ignored);
    plan_.label_copies.push_back(column);
}

void ColumnClaims::take_as_times(std::size_t column) {
    const auto role = plan_.roles[column];
    if (role == ColumnRole::DayFirstDate || role == ColumnRole::MonthFirstDate)
        plan_.time_order = role;
    take(column, ColumnRole::EventTime);
}

void ColumnClaims::fail(const std::string& what, const std::string& remedy) {
    if (!plan_.fault) plan_.fault = plan_.error_in_header(what, remedy);
}

std::optional<std::size_t> ColumnClaims::find_selected(std::string_view selector) const {
    const auto find = [&](const auto& names, std::string_view name) {
        const auto found = std::ranges::find(names, name);
        return found == names.end() ? std::nullopt
                                    : std::optional<std::size_t>(found - names.begin());
    };
    if (const auto exact = find(plan_.headings, selector)) return exact;
    for (const std::string& name : {plan_.file.path().filename().string(), plan_.section}) {
        if (name.empty() || !selector.starts_with(name + ":")) continue;
        selector.remove_prefix(name.size() + 1);
        const auto number = parse_integer(selector).value_or(0);
        if (number >= 1 && number <= std::ssize(keys_)) return number - 1;
        if (const auto exact = find(plan_.headings, selector)) return exact;
    }
    for (std::size_t column = 0; column < keys_.size(); ++column) {
        if (!selector.empty() && parse_database_heading(plan_.headings[column]).name == selector)
            return column;
    }
    return find(keys_, heading_key(selector));
}

}  // namespace edgewise
