#include "core/data/tables/column_choices.h"

#include <algorithm>

#include "core/data/formats/text_reader.h"
#include "core/data/tables/split_roles.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// Labels come from one table, though another may have a column of that name. Edges come last,
/// and only take a feature's role if no node table did.
bool choose_column(std::span<ColumnClaims* const> tables, std::string_view column, ColumnRole role,
                   bool labels_edges) {
    const bool is_label = role == ColumnRole::Label || role == ColumnRole::LabelList;
    bool found = false;
    for (const bool has_edges : {false, true}) {
        if (is_label && labels_edges && !has_edges) continue;
        if (found && role >= ColumnRole::Feature && role <= ColumnRole::Tags) return true;
        for (auto* table : tables) {
            if (is_label && found) return true;
            if (table->plan().has_edges() == has_edges)
                found = table->choose(column, role) || found;
        }
    }
    return found;
}

/// New files may have other file names, so a column of a file that is gone is sought in all tables.
bool may_have_moved(std::span<ColumnClaims* const> tables, const std::string& column,
                    const ImportRequest& request) {
    const auto colon = column.find(':') + 1;
    return request.columns_may_be_absent && !parse_integer(column.substr(colon)) &&
           std::ranges::none_of(tables, [&](const ColumnClaims* table) {
               return colon > 0 && table->plan().selector(0).starts_with(column.substr(0, colon));
           });
}

}  // namespace

std::optional<std::string> apply_column_choices(std::span<ColumnClaims* const> tables,
                                                const ImportRequest& request) {
    const auto choose = [&](std::string_view column, ColumnRole role) {
        return choose_column(tables, column, role, request.targets == TargetKind::Edges);
    };
    std::optional<std::string> missing;
    // One heading, or several separated by commas.
    const auto choose_all = [&](const std::string& names, ColumnRole role) {
        if (names.empty() || choose(names, role)) return;
        for (const auto name : split(names, ',')) {
            if (!choose(trimmed(name), role) && !missing) missing = trimmed(name);
        }
    };
    choose_all(request.ignored_columns, ColumnRole::Ignored);
    choose_all(request.label_column, ColumnRole::Label);
    choose_all(request.id_column, ColumnRole::Id);
    for (const auto& [column, role] : request.columns) {
        const auto heading = column.substr(column.find(':') + 1);
        const bool found = choose(column, role) ||
                           (may_have_moved(tables, column, request) && choose(heading, role));
        if (!found && !missing) missing = column;
    }
    if (!request.split_by.empty() && !choose_column_to_split_by(tables, request.split_by) &&
        !missing)
        missing = request.split_by;
    return missing;
}

void recall_findings(std::span<ColumnClaims* const> tables, const ImportRequest& request) {
    const bool label_was_chosen = std::ranges::any_of(tables, &ColumnClaims::has_label);
    for (const auto& [column, role] : request.findings.roles) {
        if (label_was_chosen && (role == ColumnRole::Label || role == ColumnRole::LabelList))
            continue;
        bool found = false;
        for (auto* table : tables) found = table->recall(column, role) || found;
        if (found || !may_have_moved(tables, column, request)) continue;
        const auto heading = column.substr(column.find(':') + 1);
        for (auto* table : tables) {
            const bool is_for_any_table = role == ColumnRole::EventTime;
            if (is_for_any_table || (!table->plan().has_labels() && !table->plan().has_edges()))
                table->recall(heading, role);
        }
    }
}

InputError no_such_column(std::span<ColumnClaims* const> tables, const std::string& column) {
    std::vector<std::string> lists;
    lists.reserve(tables.size());
    for (const auto* table : tables) {
        lists.push_back(tr("The columns of %1 are: %2.", table->plan().file.path().filename(),
                           heading_list(table->plan().headings, 30)));
    }
    std::ranges::sort(lists);
    return InputError(tr("There is no column '%1' that can have the chosen role.", column),
                      join(lists, " "));
}

}  // namespace edgewise
