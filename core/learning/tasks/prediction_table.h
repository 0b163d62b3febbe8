#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// A node's or class's name as a CSV cell.
std::string name_cell(const std::string& name);

using ByteSink = std::function<void(std::string_view)>;

/// How a dataset's nodes are written in CSV.
class NodeCells {
public:
    explicit NodeCells(const Dataset& dataset);

    /// The node's ID in the source files.
    std::string id(NodeId node) const;
    const std::string& type(NodeId node) const { return types_[ranges_.type_of(node)]; }

private:
    std::vector<std::string> names_;
    std::vector<std::string> types_;
    TypeRanges ranges_;
};

/// The first cells of a table's lines, which say what each line is about.
struct RowNames {
    std::string headings;
    std::function<std::string(std::int64_t row)> cells;
};

/// Writes CSV with a line for each row of `outputs`: its name, and then the columns. `sink` gets
/// the text piece by piece.
void write_prediction_table(ConstMatrix outputs, const RowNames& names,
                            const PredictionColumns& columns, const ByteSink& sink);

/// The columns "embedding_0" and so on.
PredictionColumns embedding_columns(std::int64_t width);

}  // namespace edgewise
