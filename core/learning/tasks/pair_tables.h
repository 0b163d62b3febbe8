#pragma once

#include "core/learning/tasks/pair_scorer.h"
#include "core/learning/tasks/prediction_table.h"

namespace edgewise {

/// Writes a table with a line for each pair: its source, its relation if the model has several, its
/// target, the task's columns, and the display names of both nodes if they have any. The arguments
/// must outlive this object.
class PairTableWriter {
public:
    PairTableWriter(const Dataset& dataset, std::span<const TypeId> relations,
                    const PredictionColumns& columns, RowNames labels, const TableOutput& output);

    /// These return the number of lines, without the header.
    std::int64_t write(std::span<const NodePair> pairs, const Tensor& outputs);
    /// For each source, its `count` best links that the dataset lacks, the best first.
    std::int64_t write_best_new_links(std::int64_t count, const PairScorer& scorer);

private:
    void add_line(const NodePair& pair, std::span<const float> outputs);
    std::int64_t finish();

    const Dataset& dataset_;
    std::span<const TypeId> relations_;
    const PredictionColumns& columns_;
    /// The last cells of each line, if any.
    RowNames labels_;
    NodeCells nodes_;
    std::vector<std::string> relation_names_;
    std::unique_ptr<TableWriter> table_;
    std::int64_t lines_ = 0;
};

}  // namespace edgewise
