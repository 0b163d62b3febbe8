#pragma once

#include "core/data/tables/label_columns.h"
#include "core/data/tables/split_columns.h"

namespace edgewise {

/// What an edge table says about its edges: their labels, their split, and which rows are
/// negatives.
class EdgeColumns {
public:
    explicit EdgeColumns(const PlannedTable& plan);

    /// Whether the table has any such column, or is read for a task that needs its rows.
    static bool are_needed(const PlannedTable& plan);
    bool has_labels() const { return labels_.has_value(); }

    /// `edge` is the row's index among the edges of its relation.
    void add(const TableRow& row, std::size_t relation, EdgeId edge);
    void renumber_relations(std::span<const std::int32_t> moved_to);

    /// Lists the tables' rows as the graph's pairs, and takes the negatives out of its edges.
    /// Labels of edges replace any labels of nodes.
    static void finish(std::span<EdgeColumns* const> tables, RawGraph& graph);

private:
    struct Row {
        EdgeId edge = 0;
        std::int32_t relation = 0;
        RoleBits roles = 0;
        bool is_link = true;
    };

    void add_labels(RawGraph& graph);
    void add_note(RawGraph& graph) const;

    const PlannedTable& plan_;
    SplitColumns split_;
    std::optional<std::size_t> link_column_;
    std::optional<LabelColumns> labels_;
    std::vector<Row> rows_;
};

}  // namespace edgewise
