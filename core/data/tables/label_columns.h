#pragma once

#include "core/data/tables/label_values.h"
#include "core/data/tables/list_shape.h"
#include "core/data/tables/target_columns.h"
#include "core/data/tables/vocabulary.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Collects a table's labels row by row: one column of classes, several binary columns, one column
/// of lists, or any number of regression targets.
class LabelColumns {
public:
    /// The table must have a label column.
    explicit LabelColumns(const PlannedTable& plan);

    void add(const TableRow& row);
    /// `nodes` has the node of each row. Other nodes are unlabelled.
    void finish(std::span<const NodeId> nodes, RawGraph& graph);

private:
    std::int32_t add_class(std::string_view cell, std::int64_t line);
    void add_as_classes(const TableRow& row);
    void add_flags(const TableRow& row);
    void add_list(const TableRow& row);
    bool is_missing_item(std::string_view item) const;
    void settle_single_classes(RawGraph& graph);
    void settle_listed_classes(RawGraph& graph);
    /// Returns, for each entry of `classes_`, whether its value is 1.
    std::vector<bool> settle_flag_lists(RawGraph& graph);
    void place_labels(std::span<const NodeId> nodes, const std::vector<bool>& is_set,
                      RawGraph& graph) const;

    const PlannedTable& plan_;
    std::vector<std::size_t> columns_;
    bool is_list_;
    UnlabelledValues unlabelled_;
    Vocabulary classes_;
    ListShape shape_;
    /// Numeric labels are read both as classes and as targets, until the whole table decides.
    std::optional<TargetColumns> targets_;
    /// Why the labels cannot be classes, if they cannot.
    std::optional<InputError> fault_as_classes_;
    /// All rows' labels, delimited by `row_ends_`. A row holds its flags, or its
    /// entries in `classes_`. `unlabelled` stands for a missing one.
    std::vector<std::int32_t> entries_;
    std::vector<std::int64_t> row_ends_;
    std::vector<std::string_view> items_;
};

/// Empty for a missing cell. Anything but 0, 1, true, false, yes or no is an error.
std::optional<bool> read_flag(const PlannedTable& plan, const TableRow& row, std::size_t column);

}  // namespace edgewise
