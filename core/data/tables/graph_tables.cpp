#include "core/data/tables/graph_tables.h"

#include <algorithm>

#include "core/data/formats/edited_table.h"
#include "core/data/tables/column_roles.h"
#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {
namespace {

bool names_graphs(std::string_view heading) {
    const auto words = words_in(heading);
    const auto is_graph = [](const auto& word) {
        return is_one_of(word, {"graph", "graphs", "graphid", "molecule", "molecules", "mol"});
    };
    return std::ranges::any_of(words, is_graph) &&
           std::ranges::all_of(words,
                               [&](const auto& word) {
                                   return is_graph(word) ||
                                          is_one_of(word, {"id", "idx", "index", "name", "label",
                                                           "labels", "target", "targets"});
                               }) &&
           (words.size() == 1 || !words.back().starts_with("label"));
}

std::optional<std::size_t> column_headed(const PlannedTable& table, const std::string& heading) {
    const auto found = std::ranges::find(table.headings, heading_key(heading), heading_key);
    if (!table.table || !table.has_headings() || found == table.headings.end()) return std::nullopt;
    return found - table.headings.begin();
}

/// The heading of the nodes' column of graph IDs: the user's choice, an earlier import's, or a
/// guess. Empty if there is none.
std::string heading_of_graph_ids(const PlannedTable& nodes, const PlannedTable* graphs,
                                 const ImportRequest& request) {
    for (const auto* choices : {&request.columns, &request.findings.roles}) {
        for (const auto& [column, role] : *choices) {
            const auto heading = column.substr(column.find(':') + 1);
            if (role == ColumnRole::GraphId && column_headed(nodes, heading)) return heading;
        }
    }
    const auto guess = std::ranges::find_if(nodes.headings, names_graphs);
    if (guess != nodes.headings.end()) return *guess;
    const bool shares_first = graphs != nullptr && graphs->headings[0] != "id" &&
                              column_headed(nodes, graphs->headings[0]);
    return shares_first ? graphs->headings[0] : "";
}

bool lists_graphs(const PlannedTable& table, const std::string& heading) {
    const auto column = column_headed(table, heading);
    // A file that cannot be read still counts by its name, so that its fault is reported.
    if (!column) return table.file.stem().starts_with("graph") || names_graphs(table.file.stem());
    const ColumnSample ids(table.body(), *column);
    return ids.distinct == ids.filled;
}

/// Rewrites the cells of node IDs. An empty ID stays empty, so that it is reported.
EditedTable::Edit scoping_of_ids(const PlannedTable& plan, std::size_t graph_column) {
    const auto columns = plan.columns({ColumnRole::Id, ColumnRole::Source, ColumnRole::Target});
    return [=, ids = std::vector<std::string>(columns.size())](TableRow& row, auto) mutable {
        const auto graph = id_key(row[graph_column]);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const auto node = row[columns[at]];
            ids[at] = node.empty() ? "" : graph + "/" + id_key(node);
            row.set(columns[at], ids[at]);
        }
        return true;
    };
}

bool has_label_column(const PlannedTable& table) {
    return !table.columns({ColumnRole::Label, ColumnRole::LabelList}).empty();
}

/// Whether the label column was chosen or has a heading such as "label", and so is no mere guess.
bool has_named_labels(const PlannedTable& table, const ImportRequest& request) {
    return std::ranges::any_of(table.columns({ColumnRole::Label}), [&](std::size_t column) {
        return !request.label_column.empty() ||
               std::ranges::count(headings_for(ColumnRole::Label),
                                  column_key(table.headings[column])) > 0;
    });
}

bool nodes_have_labels(std::vector<PlannedTable> tables, std::size_t table_of_graphs,
                       ImportRequest request) {
    tables[table_of_graphs].kind = TableKind::Unused;
    request.columns_may_be_absent = true;
    assign_column_roles(tables, request);
    return std::ranges::any_of(tables, [](const PlannedTable& table) {
        return table.kind != TableKind::Unused && has_label_column(table);
    });
}

void assign_with_graph_ids(std::vector<PlannedTable>& tables, const std::string& heading,
                           ImportRequest request) {
    for (const auto& table : tables) {
        const auto column = column_headed(table, heading);
        if (!column || table.kind == TableKind::Unused) continue;
        request.columns.push_back({table.selector(*column),
                                   describes_graphs(table) ? ColumnRole::Id : ColumnRole::GraphId});
    }
    assign_column_roles(tables, request);
}

}  // namespace

bool describes_graphs(const PlannedTable& table) {
    return table.kind >= TableKind::Labels && table.kind != TableKind::Unused;
}

bool assign_roles_for_graphs(std::vector<PlannedTable>& tables,
                             std::span<const std::size_t> candidates,
                             const ImportRequest& request) {
    auto planned = tables;
    const auto of_kind = [&](TableKind kind) {
        const auto found = std::ranges::find(planned, kind, &PlannedTable::kind);
        return found != planned.end() && found->table ? &*found : nullptr;
    };
    const auto* nodes = of_kind(TableKind::Nodes);
    auto* graphs = of_kind(TableKind::Graphs);
    const auto heading = nodes != nullptr ? heading_of_graph_ids(*nodes, graphs, request) : "";
    if (heading.empty() && graphs != nullptr) {
        assign_column_roles(tables, request);
        throw InputError(
            tr("%1 lists graphs, but no column of the nodes says which graph each belongs to.",
               graphs->file.path()),
            tr("Name that column with --column COLUMN=graph."));
    }
    if (heading.empty()) return false;
    const auto marks_graphs = [](const auto& choice) { return choice.role == ColumnRole::GraphId; };
    const bool is_certain = graphs != nullptr ||
                            std::ranges::any_of(request.columns, marks_graphs) ||
                            std::ranges::any_of(request.findings.roles, marks_graphs);
    for (const auto at : candidates) {
        if (graphs == nullptr && lists_graphs(planned[at], heading)) graphs = &planned[at];
    }
    if (graphs == nullptr && !is_certain) return false;
    if (graphs != nullptr) graphs->kind = TableKind::Graphs;
    auto without_roles = planned;
    assign_with_graph_ids(planned, heading, request);
    if (graphs != nullptr) {
        const std::size_t at = graphs - planned.data();
        // Nodes with labels of their own are classified, whatever graphs they belong to.
        if (!is_certain && !has_named_labels(*graphs, request) &&
            nodes_have_labels(tables, at, request))
            return false;
        if (request.columns_may_be_absent && !has_label_column(*graphs)) {
            without_roles[at].kind = TableKind::Unused;
            planned = std::move(without_roles);
            assign_with_graph_ids(planned, heading, request);
        }
    }
    tables = std::move(planned);
    return true;
}

TablePlan with_ids_within_graphs(TablePlan plan) {
    const auto edges = std::ranges::find_if(plan.tables, &PlannedTable::has_edges);
    if (edges == plan.tables.end() || !edges->column(ColumnRole::GraphId)) return plan;
    for (auto& table : plan.tables) {
        if (table.kind == TableKind::Unused || describes_graphs(table)) continue;
        const auto column = table.column(ColumnRole::GraphId);
        if (!column || !(table.has_edges() || table.column(ColumnRole::Id))) {
            throw table.error_in_header(
                tr("the edges name their graphs, so this table needs columns for the graph and "
                   "for the node's ID."));
        }
        table.table = std::make_shared<EditedTable>(table.table, table.has_header,
                                                    scoping_of_ids(table, *column), Progress());
    }
    return plan;
}

}  // namespace edgewise
