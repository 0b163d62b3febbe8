#include "core/datasets/table_import.h"

#include <algorithm>

#include "core/datasets/node_table.h"
#include "core/datasets/table_cells.h"
#include "core/formats/table.h"

namespace edgewise {
namespace {

struct EdgeColumns {
    bool has_header = false;
    std::size_t source = 0;
    std::size_t destination = 1;
    std::optional<std::size_t> weight;
};

std::optional<std::size_t> find_heading(const TableRow& header,
                                        std::initializer_list<std::string_view> keys) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (is_one_of(heading_key(header.cells[column]), keys)) return column;
    }
    return std::nullopt;
}

/// Headings name no node. Without a node table, they are words that stand above numbers.
bool starts_with_header(TableReader& table, const NodeIndex& nodes) {
    const auto& cells = table.first_row().cells;
    const auto could_be_node = [&](const std::string& cell) {
        return parse_real(cell) || nodes.contains(id_key(cell));
    };
    if (cells[0].empty() && cells.size() > 2) return true;  // pandas' row numbers
    if (could_be_node(cells[0]) || could_be_node(cells[1])) return false;
    table.rewind(true);
    TableRow second;
    return !nodes.empty() || !table.next(second) || parse_real(second.cells[0]);
}

EdgeColumns find_edge_columns(TableReader& table, const NodeIndex& nodes) {
    const auto& first = table.first_row();
    if (first.cells.size() < 2) {
        throw table.error_at(first.line, tr("an edge list needs two columns: source and target."));
    }
    EdgeColumns columns;
    const auto source =
        find_heading(first, {"source", "src", "from", "sourceid", "srcid", "fromid"});
    const auto destination = find_heading(
        first, {"target", "dst", "to", "dest", "destination", "targetid", "dstid", "toid"});
    columns.has_header = (source && destination) || starts_with_header(table, nodes);
    if (!columns.has_header) return columns;

    columns.weight = find_heading(first, {"weight"});
    if (source && destination) {
        columns.source = *source;
        columns.destination = *destination;
        return columns;
    }
    std::vector<std::size_t> candidates;
    for (std::size_t column = 0; column < first.cells.size(); ++column) {
        const bool is_row_number =
            column == 0 && first.cells.size() > 2 &&
            is_one_of(heading_key(first.cells[0]), {"", "id", "edgeid", "index", "unnamed0"});
        if (!is_row_number && column != columns.weight) candidates.push_back(column);
    }
    if (candidates.size() < 2)
        throw table.error_at(first.line, tr("an edge list needs two columns: source and target."));
    columns.source = candidates[0];
    columns.destination = candidates[1];
    return columns;
}

float read_weight(const TableReader& table, const TableRow& row, std::size_t column) {
    const auto& cell = row.cells[column];
    if (is_missing_cell(cell)) return 1;
    const auto number = parse_cell_number(cell);
    if (!number ||
        (number->could_be_grouped && number->decimal_mark == ',' && table.separator() != ';')) {
        throw table.error_at(row.line, tr("the weight '%1' is not a plain number.", cell));
    }
    return static_cast<float>(number->value);
}

}  // namespace

RawGraph read_tables(const ImportRequest& request, const Progress& progress) {
    RawGraph graph;
    TableReader table(request.edges);
    const bool listed = !request.nodes.empty();
    auto nodes = listed ? read_node_table(request, graph, progress) : NodeIndex();
    const auto columns = find_edge_columns(table, nodes);
    const auto& headings = table.first_row().cells;
    if (columns.has_header) {
        graph.notes.push_back(
            tr("Edges: from %1 to %2.", headings[columns.source], headings[columns.destination]));
    } else {
        graph.notes.push_back(tr("The edge list has no header: its first edge is from %1 to %2.",
                                 headings[0], headings[1]));
    }
    if (table.title_rows() > 0) {
        graph.notes.push_back(tr("What stands above line %1 of %2 was taken for a title.",
                                 table.first_row().line, table.path().filename()));
    }

    TableRow row;
    const auto node_in = [&](std::size_t column) {
        const auto key = id_key(row.cells[column]);
        if (const auto found = nodes.find(key); found != nodes.end()) return found->second;
        if (key.empty()) throw table.error_at(row.line, tr("this edge lacks one of its nodes."));
        if (listed) {
            throw table.error_at(row.line, tr("node '%1' is not listed in %2.", key, request.nodes),
                                 tr("Add it there, or remove the edge."));
        }
        graph.node_names.push_back(key);
        graph.node_count = narrow<NodeId>(graph.node_names.size(), "nodes");
        return nodes[key] = graph.node_count - 1;
    };
    table.rewind(columns.has_header);
    while (table.next(row)) {
        if (graph.edges.sources.size() % 65536 == 0) {
            progress.update(tr("Reading edges"), table.fraction_read());
        }
        const NodeId source = node_in(columns.source);
        graph.edges.add(source, node_in(columns.destination));
        if (columns.weight) graph.edges.weights.push_back(read_weight(table, row, *columns.weight));
    }
    return graph;
}

}  // namespace edgewise
