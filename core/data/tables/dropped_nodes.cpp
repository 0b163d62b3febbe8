#include "core/data/tables/dropped_nodes.h"

#include <algorithm>
#include <map>

#include "core/data/tables/graph_tables.h"
#include "core/data/tables/id_index.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

bool is_used(const PlannedTable& table) {
    return table.kind != TableKind::Unused;
}

/// A column of node IDs, and how to tell the type or the graph within which they count.
struct IdColumn {
    std::size_t column = 0;
    std::optional<std::size_t> scope_column = {};
    std::string scope = {};

    std::string scope_in(const TableRow& row) const {
        return scope_column ? id_key(row[*scope_column]) : scope;
    }
};

std::vector<IdColumn> id_columns(const PlannedTable& table, bool ids_are_within_graphs) {
    using enum ColumnRole;
    const auto relation = table.relation.value_or(EdgeType{{}, {}, {}});
    std::vector<IdColumn> columns;
    for (const auto& [role, type_role, type] : {std::tuple{Id, NodeKind, table.node_type},
                                                {Source, SourceType, relation.source},
                                                {Target, TargetType, relation.destination}}) {
        if (const auto column = table.column(role))
            columns.push_back(
                {*column, table.column(ids_are_within_graphs ? GraphId : type_role), type});
    }
    return columns;
}

}  // namespace

/// By scope. The kept IDs only matter where a row does not say which scope it means.
struct DroppedNodes::Ids {
    std::map<std::string, IdIndex> dropped;
    IdIndex kept;

    bool has(const std::string& scope, std::string_view id) const {
        const auto holds = [&](const auto& entry) {
            return entry.second.find(id) != IdIndex::absent;
        };
        if (const auto own = dropped.find(scope); own != dropped.end()) return holds(*own);
        if (!scope.empty()) return dropped.contains({}) && holds(*dropped.find({}));
        return std::ranges::any_of(dropped, holds) && kept.find(id) == IdIndex::absent;
    }
};

DroppedNodes::DroppedNodes(TablePlan plan, const Progress& progress)
    : plan_(std::move(plan)),
      progress_(progress),
      chosen_(plan_.tables.size()),
      remaining_(plan_.tables.size()) {
    const auto drops_nodes = [](const PlannedTable& table) {
        return is_used(table) && table.keeps_row && !table.has_edges();
    };
    if (const auto first = std::ranges::find_if(plan_.tables, drops_nodes);
        first != plan_.tables.end()) {
        if (first->is_beside_arrays ||
            std::ranges::none_of(plan_.tables, &PlannedTable::has_edges)) {
            throw InputError(tr("Rows of %1 cannot be left out, since other files give its nodes "
                                "by their numbers.",
                                first->file.path()),
                             tr("Give all of it as tables."));
        }
        for (auto& table : plan_.tables) number_rows(table);
        const bool is_collection = std::ranges::any_of(plan_.tables, [](const auto& table) {
            return table.kind == TableKind::Nodes && table.column(ColumnRole::GraphId);
        });
        if (is_collection) drop_graphs();
        drop_nodes(is_collection);
    }
    for (std::size_t at = 0; at < chosen_.size(); ++at) {
        if (is_used(plan_.tables[at]) && plan_.tables[at].keeps_row && !chosen_[at])
            chosen_[at] = std::dynamic_pointer_cast<const EditedTable>(plan_.tables[at].table);
    }
}

/// Without IDs, a row's number is its node, which must not change when other rows go.
void DroppedNodes::number_rows(PlannedTable& table) const {
    if (!is_used(table) || table.has_edges() || table.column(ColumnRole::Id)) return;
    const auto add_number = [number = std::string()](TableRow& row, std::int64_t index) mutable {
        row.append(number = to_text(index));
        return true;
    };
    table.headings.emplace_back(tr("the row numbers"));
    table.roles.push_back(ColumnRole::Id);
    table.were_roles_chosen.push_back(false);
    table.table = table.all_rows = std::make_shared<EditedTable>(
        table.all_rows ? table.all_rows : table.table, table.has_header, add_number, progress_,
        table.headings.back());
}

std::shared_ptr<DroppedNodes::Ids> DroppedNodes::find_dropped(
    const std::function<bool(const PlannedTable&)>& describes) {
    const auto edges = std::ranges::find_if(plan_.tables, &PlannedTable::has_edges);
    const bool keeps_spelling = edges->id_spelling == IdSpelling::Text;
    auto ids = std::make_shared<Ids>(Ids{{}, IdIndex(keeps_spelling)});
    for (auto& table : plan_.tables) {
        if (!is_used(table) || table.has_edges() || !describes(table)) continue;
        const auto id = id_columns(table, edges->column(ColumnRole::GraphId).has_value()).at(0);
        const bool has_scopes = id.scope_column || !id.scope.empty();
        const auto sort_out = [&](const TableRow& row) {
            if (table.keeps_row && !table.keeps_row(row)) {
                ids->dropped.try_emplace(id.scope_in(row), keeps_spelling)
                    .first->second.find_or_add(row[id.column]);
            } else if (has_scopes) {
                ids->kept.find_or_add(row[id.column]);
            }
        };
        if (table.keeps_row || has_scopes)
            (table.all_rows ? table.all_rows : table.table)
                ->read(table.has_header, {sort_out}, progress_);
        if (!table.keeps_row) continue;
        const auto keeps = [test = table.keeps_row](const TableRow& row, auto) {
            return test(row);
        };
        table.table = chosen_[&table - plan_.tables.data()] =
            std::make_shared<EditedTable>(table.all_rows, table.has_header, keeps, progress_);
    }
    return ids;
}

/// Being in a dropped graph becomes one more condition that a row fails.
void DroppedNodes::drop_graphs() {
    const auto graphs = find_dropped(describes_graphs);
    for (auto& table : plan_.tables) {
        const auto column =
            table.column(describes_graphs(table) ? ColumnRole::Id : ColumnRole::GraphId);
        if (!is_used(table) || !column || graphs->dropped.empty()) continue;
        if (!table.all_rows) table.all_rows = table.table;
        table.keeps_row = [=, earlier = table.keeps_row](const TableRow& row) {
            return !graphs->has({}, row[*column]) && (!earlier || earlier(row));
        };
        const auto keeps = [test = table.keeps_row](const TableRow& row, auto) {
            return test(row);
        };
        table.table = chosen_[&table - plan_.tables.data()] =
            std::make_shared<EditedTable>(table.all_rows, table.has_header, keeps, progress_);
    }
}

void DroppedNodes::drop_nodes(bool is_collection) {
    const auto is_about_nodes = [&](const PlannedTable& table) {
        return !is_collection || !describes_graphs(table);
    };
    const auto nodes = find_dropped(is_about_nodes);
    const auto edges = std::ranges::find_if(plan_.tables, &PlannedTable::has_edges);
    const bool are_within_graphs = edges->column(ColumnRole::GraphId).has_value();
    for (std::size_t at = 0; at < plan_.tables.size(); ++at) {
        auto& table = plan_.tables[at];
        if (!is_used(table) || !is_about_nodes(table)) continue;
        if (table.keeps_row && !chosen_[at])
            chosen_[at] = std::dynamic_pointer_cast<const EditedTable>(table.table);
        const auto remains = [nodes, columns = id_columns(table, are_within_graphs),
                              has_lists = table.kind == TableKind::Adjacency,
                              items = std::vector<std::string_view>(),
                              list = std::string()](TableRow& row, auto) mutable {
            const auto is_dropped = [&](const IdColumn& id) {
                return nodes->has(id.scope_in(row), row[id.column]);
            };
            if (!has_lists) return std::ranges::none_of(columns, is_dropped);
            split_list(row[columns[1].column], items);
            std::erase_if(items,
                          [&](auto item) { return nodes->has(columns[1].scope_in(row), item); });
            row.set(columns[1].column, list = list_mark + join(items, {&list_mark, 1}));
            return !is_dropped(columns[0]);
        };
        table.table = remaining_[at] =
            std::make_shared<EditedTable>(table.table, table.has_header, remains, progress_);
        if (table.table->sample().empty())
            throw InputError(
                tr("Every row of %1 is about a node that was left out.", table.file.path()));
    }
}

void DroppedNodes::add_notes(std::vector<std::string>& notes) const {
    for (std::size_t at = 0; at < plan_.tables.size(); ++at) {
        const auto& table = plan_.tables[at];
        const auto name =
            table.section.empty() ? table.file.name() : table.file.name() + ":" + table.section;
        if (chosen_[at]) {
            const auto count = grouped(chosen_[at]->rows_left_out());
            notes.push_back(
                table.conditions.empty()
                    ? tr("Rows of %1 that were left out with their graphs: %2.", name, count)
                    : tr("Rows of %1 that were left out for not having %2: %3.", name,
                         join(table.conditions, tr(" and ")), count));
        }
        if (remaining_[at] &&
            (remaining_[at]->rows_left_out() > 0 || table.kind == TableKind::Edges)) {
            const auto count = grouped(remaining_[at]->rows_left_out());
            notes.push_back(
                table.kind == TableKind::Edges
                    ? tr("Edges in %1 that were left out with their nodes: %2.", name, count)
                    : tr("Rows of %1 that were left out with their nodes: %2.", name, count));
        }
    }
}

}  // namespace edgewise
