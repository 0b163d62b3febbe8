#include "core/data/tables/document_tables.h"

#include <algorithm>

#include "core/data/formats/graph_document.h"
#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {
namespace {

ColumnSample sample_of(const AttributeTable& table, std::size_t column) {
    return {std::span(table.sample()).subspan(1), column};
}

/// Unlike classes and measurements, names hardly repeat and have no fractions.
bool holds_names(const AttributeTable& table, std::size_t column) {
    const auto cells = sample_of(table, column);
    return cells.filled > 0 && cells.fractions + cells.marked_lists == 0 &&
           10 * cells.distinct > 9 * cells.filled;
}

bool copies_ids(const AttributeTable& nodes, std::size_t column) {
    return std::ranges::all_of(std::span(nodes.sample()).subspan(1), [&](const SampleRow& row) {
        return row.cells[column] == row.cells[0];
    });
}

void suggest(PlannedTable& plan, const AttributeTable& table,
             std::initializer_list<std::string_view> names, ColumnRole role) {
    for (const auto name : names) {
        if (const auto column = table.find(name)) plan.usual_roles.emplace_back(*column, role);
    }
}

void suggest_for_nodes(PlannedTable& plan, const AttributeTable& nodes, bool is_gml) {
    using enum ColumnRole;
    plan.usual_roles = {{0, Id}};
    for (const char* name : {"label", "Label", "name"}) {
        if (const auto column = nodes.find(name); column && holds_names(nodes, *column)) {
            if (!copies_ids(nodes, *column)) plan.usual_roles.emplace_back(*column, Name);
            plan.usual_roles.emplace_back(*column, Ignored);
        }
    }
    // Gephi saves its drawing, whose colours often show the classes.
    if (nodes.find("r") && nodes.find("g") && nodes.find("b") && nodes.find("size"))
        suggest(plan, nodes, {"r", "g", "b", "size", "x", "y", "z"}, Ignored);
    // TinkerPop's name for a node's type.
    suggest(plan, nodes, {"labelV"}, Feature);
    suggest(plan, nodes, {"id"}, Ignored);
    const auto value = nodes.find("value");
    const bool has_other_label = std::ranges::any_of(headings_for(Label), [&](auto name) {
        const auto column = nodes.find(name);
        return column && !holds_names(nodes, *column);
    });
    if (is_gml && value && !has_other_label && sample_of(nodes, *value).could_be_classes())
        plan.usual_roles.emplace_back(*value, Label);
}

void suggest_for_edges(PlannedTable& plan, const AttributeTable& edges, bool is_gml) {
    using enum ColumnRole;
    plan.usual_roles = {{0, Source}, {1, Target}};
    suggest(plan, edges, {"id", "key", "networkx_key", "Edge Id"}, Ignored);
    if (const auto value = edges.find("value"); is_gml && value && !edges.find("weight")) {
        if (const auto cells = sample_of(edges, *value); cells.numbers == cells.filled)
            plan.usual_roles.emplace_back(*value, Weight);
    }
}

}  // namespace

std::array<PlannedTable, 2> tables_of_document(const PlannedTable& file, const Progress& progress) {
    const auto document = read_graph_document(file.file, progress);
    const bool is_gml = document_format(file.file) == "GML";
    std::array tables{file, file};
    auto& [nodes, edges] = tables;
    std::tie(nodes.section, nodes.kind, nodes.table) =
        std::tuple("nodes", TableKind::Nodes, document.nodes);
    std::tie(edges.section, edges.kind, edges.table) =
        std::tuple("edges", TableKind::Edges, document.edges);
    suggest_for_nodes(nodes, *document.nodes, is_gml);
    suggest_for_edges(edges, *document.edges, is_gml);
    edges.is_directed = document.is_directed;
    edges.notes = document.notes;
    return tables;
}

}  // namespace edgewise
