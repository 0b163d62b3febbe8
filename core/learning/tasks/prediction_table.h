#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// How a dataset's nodes are written in a table.
class NodeCells {
public:
    explicit NodeCells(const Dataset& dataset);

    ColumnType id_type() const { return ids_.type(); }
    /// The node's ID in the source files.
    CellValue id(NodeId node) const;
    std::string_view type(NodeId node) const { return types_[ranges_.type_of(node)].name; }
    bool has_display_names() const { return !display_names_.empty(); }
    std::string_view display_name(NodeId node) const { return display_names_[node]; }

private:
    NameColumn ids_;
    std::vector<std::string> display_names_;
    std::vector<NodeType> types_;
    TypeRanges ranges_;
};

/// Cells that say what a row is about.
struct RowNames {
    std::vector<ColumnHeading> headings = {};
    std::function<void(std::int64_t row, TableWriter& table)> add_cells = {};
};

struct TableOutput {
    TableFormat format;
    const ByteSink& sink;
};

/// Writes a row for each row of `outputs`: its `ids`, the columns, and then its `names`, if any.
void write_prediction_table(ConstMatrix outputs, const RowNames& ids,
                            const PredictionColumns& columns, const RowNames& names,
                            const TableOutput& output);

/// The columns "embedding_0" and so on.
PredictionColumns embedding_columns(std::int64_t width);

}  // namespace edgewise
