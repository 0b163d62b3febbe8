#include "core/data/tables/split_roles.h"

#include <algorithm>

#include "core/data/formats/text_reader.h"
#include "core/data/tables/date_column.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

bool has_heading_of_times(const PlannedTable& plan, std::size_t column) {
    const auto words = words_in(plan.headings[column]);
    return !words.empty() &&
           (is_one_of(words.back(),
                      {"date", "time", "timestamp", "datetime", "ts", "t", "year", "month", "week",
                       "day", "step", "timestep", "period", "epoch", "at"}) ||
            is_one_of(words.front(), {"date", "timestamp", "datetime", "year"}));
}

bool holds_times(const ColumnClaims& table, std::size_t column) {
    const auto cells = table.sample(column);
    return DateColumn::holds_dates(table.plan(), column) ||
           (cells.filled > 0 && cells.numbers == cells.filled &&
            has_heading_of_times(table.plan(), column));
}

/// Whole numbers could be days as well as customers, and the wrong guess would leak the future.
void refuse_unclear_numbers(ColumnClaims& table, std::size_t column) {
    const auto& plan = table.plan();
    const auto cells = table.sample(column);
    const auto names_groups = [](const std::string& word) {
        return is_one_of(
            word, {"id", "code", "key", "group", "cluster", "batch", "fold", "customer", "user",
                   "account", "patient", "subject", "site", "scaffold", "zip"});
    };
    if (cells.filled == 0 || cells.numbers < cells.filled ||
        std::ranges::any_of(words_in(plan.headings[column]), names_groups))
        return;
    table.fail(tr("the numbers in column '%1' could be times or groups.", plan.headings[column]),
               tr("Write --column %1=time or --column %1=group.",
                  shell_command(std::array{plan.selector(column)})));
}

void guess_times_of_edges(ColumnClaims& edges) {
    using enum ColumnRole;
    const auto& plan = edges.plan();
    auto columns = edges.free_columns();
    std::ranges::copy(plan.columns({Date, DayFirstDate, MonthFirstDate}),
                      std::back_inserter(columns));
    std::erase_if(columns, [&](std::size_t column) { return !holds_times(edges, column); });
    if (columns.size() == 1) edges.take_as_times(columns[0]);
    if (columns.size() < 2) return;
    std::vector<std::string> headings(columns.size());
    std::ranges::transform(columns, headings.begin(), [&](auto at) { return plan.headings[at]; });
    edges.fail(tr("several columns could say when an edge appears: %1.", heading_list(headings)),
               tr("Choose one, as in --column %1=time.",
                  shell_command(std::array{plan.selector(columns[0])})));
}

}  // namespace

bool choose_column_to_split_by(std::span<ColumnClaims* const> tables, const std::string& column) {
    using enum ColumnRole;
    bool found = false;
    for (auto* table : tables) {
        const auto at = table->find_selected(column);
        const auto& plan = table->plan();
        if (!at || std::ranges::count(roles_in(plan.kind), Group) == 0) continue;
        found = true;
        if (plan.roles[*at] == EventTime || plan.roles[*at] == Group) continue;
        if (holds_times(*table, *at) || table->sample(*at).fractions > 0) {
            table->take_as_times(*at);
        } else {
            refuse_unclear_numbers(*table, *at);
            table->group_by(*at);
        }
    }
    return found;
}

void settle_times(std::span<ColumnClaims* const> tables) {
    using enum ColumnRole;
    const auto has_times = [](const ColumnClaims* table) { return table->has(EventTime); };
    const auto lists_graphs = [](const ColumnClaims* table) {
        return table->plan().kind == TableKind::Graphs;
    };
    if (std::ranges::none_of(tables, has_times)) return;
    const PlannedTable* with_dates = nullptr;
    const PlannedTable* with_numbers = nullptr;
    bool has_fractions = false;
    for (auto* table : tables) {
        const auto& plan = table->plan();
        if (plan.kind == TableKind::Edges && !has_times(table) &&
            std::ranges::none_of(tables, lists_graphs))
            guess_times_of_edges(*table);
        const auto column = plan.column(EventTime);
        if (!column) continue;
        (DateColumn::holds_dates(plan, *column) ? with_dates : with_numbers) = &plan;
        has_fractions =
            has_fractions || ColumnSample(plan.longer_sample({*column}), 0).fractions > 0;
    }
    if (with_dates != nullptr && with_numbers != nullptr) {
        const auto heading = [](const PlannedTable* plan) {
            return plan->headings[plan->column(EventTime).value_or(0)];
        };
        throw InputError(tr("The dates in column '%1' of %2 cannot be compared with the numbers in "
                            "column '%3' of %4.",
                            heading(with_dates), with_dates->file.name(), heading(with_numbers),
                            with_numbers->file.name()),
                         tr("Write both as dates, or both as numbers in the same unit."));
    }
    for (auto* table : tables) table->set_time_scale(has_fractions ? 1e6 : 1);
}

}  // namespace edgewise
