#pragma once

#include "core/data/formats/table_writer.h"

namespace edgewise {

/// A table that can be written in any format.
struct TableSource {
    std::vector<ColumnHeading> columns;
    /// Adds all the cells, but does not finish the table.
    std::function<void(TableWriter&)> add_rows;
    /// These columns are mostly 0, which a format may then declare as their default.
    std::pair<std::size_t, std::size_t> mostly_zero = {};
};

/// The nodes' first column is their ID, and the edges' first two are their source and target. A
/// column "label" of the nodes names them, and a column "weight" of the edges weighs them.
struct GraphTables {
    TableSource nodes;
    TableSource edges;
    bool is_directed = false;
};

void write_graphml(const GraphTables& graph, const ByteSink& sink);
void write_gexf(const GraphTables& graph, const ByteSink& sink);

}  // namespace edgewise
