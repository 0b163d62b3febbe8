#pragma once

#include "core/data/tables/edge_feature_columns.h"
#include "core/data/tables/key_column.h"
#include "core/data/tables/label_columns.h"
#include "core/data/tables/split_columns.h"

namespace edgewise {

/// What an edge table says about its edges: their features, times, labels and split, and which rows
/// are negatives.
class EdgeColumns {
public:
    /// With `are_facts`, the rows are listed as the graph's pairs even if no column asks for that.
    explicit EdgeColumns(const PlannedTable& plan, bool are_facts = false);

    /// Whether the table has any such column, or is read for a task that needs its rows.
    static bool are_needed(const PlannedTable& plan);

    bool has_labels() const { return labels_.has_value(); }
    bool lists_pairs() const { return lists_pairs_; }
    /// For when the nodes' IDs have shown the plan to be wrong about this.
    void set_header(bool has_header) { has_header_ = has_header; }
    /// `edge` is the row's index among the edges of its relation.
    void add(const TableRow& row, std::size_t relation, EdgeId edge);
    void renumber_relations(std::span<const std::int32_t> moved_to);

    /// Gives the graph's edges their features and times, lists the tables' rows as its pairs, and
    /// takes the negatives out of its edges. Labels of edges replace any labels of nodes. Throws
    /// LateLabelCopies.
    static void finish(std::span<EdgeColumns* const> tables, RawGraph& graph,
                       const Progress& progress);

private:
    struct Row {
        EdgeId edge = 0;
        std::int32_t relation = 0;
        RoleBits roles = 0;
        bool is_link = true;
    };

    PlannedTable plan_as_read() const;
    void number_edges(const RawGraph& graph);
    void add_times(RawGraph& graph) const;
    void add_pairs(RawGraph& graph, std::vector<bool>& is_negative) const;
    void add_labels(RawGraph& graph);
    void add_pair_features(RawGraph& graph) const;
    void add_note(RawGraph& graph) const;
    void refuse_label_copies(const RawGraph& graph, const Progress& progress) const;
    static void add_features(std::span<EdgeColumns* const> tables, RawGraph& graph,
                             const Progress& progress);

    const PlannedTable& plan_;
    bool has_header_;
    bool lists_pairs_;
    SplitColumns split_;
    KeyColumn keys_;
    std::optional<std::size_t> link_column_;
    std::optional<LabelColumns> labels_;
    std::vector<Row> rows_;
};

}  // namespace edgewise
