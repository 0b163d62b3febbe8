#pragma once

#include "core/data/store/node_cells.h"
#include "core/engine/kernels/matrix.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// Cells that say what a row is about.
struct RowNames {
    std::vector<ColumnHeading> headings = {};
    std::function<void(std::int64_t row, TableWriter& table)> add_cells = {};
};

/// The columns "label" and "split" of a dataset's targets. The row -1 has neither. Several
/// quantities each get a column "label(NAME)". Throws InputError if the dataset has no labels.
RowNames label_cells(const Dataset& dataset, std::int64_t split);

/// Turns cells for the dataset's own pairs into cells for the given ones, which it may lack.
RowNames labels_of_given(RowNames labels, const Dataset& dataset, std::span<const NodePair> given);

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
