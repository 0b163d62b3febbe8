#pragma once

#include <optional>

#include "core/data/tables/feature_columns.h"
#include "core/data/tables/key_column.h"
#include "core/data/tables/label_columns.h"
#include "core/data/tables/node_ids.h"
#include "core/data/tables/split_columns.h"

namespace edgewise {

/// A table of node features, labels or splits.
class NodeTable {
public:
    explicit NodeTable(const PlannedTable& plan);

    const PlannedTable& plan() const { return plan_; }
    /// Whether this kind of table has a row for every node.
    bool lists_nodes() const;
    /// Whether `scan` added new nodes. Split lists and tables of triplets do not count.
    bool adds_nodes() const { return adds_nodes_; }
    bool has_split() const { return split_.exist(); }
    /// The node of each row. Valid after `scan`.
    std::span<const NodeId> nodes() const { return nodes_; }
    const FeatureColumns& features() const { return features_; }

    /// The first pass, which reads everything but the feature values.
    void scan(NodeIds& ids, std::vector<std::string>& notes, const Progress& progress);
    void renumber(std::span<const NodeId> moved_to);
    void add_labels_and_split(RawGraph& graph);
    /// The second pass. `first` is the index of this table's first feature.
    void add_features(NodeIds& ids, std::int64_t first, FeatureSpool& spool,
                      const Progress& progress);

private:
    /// A feature column that could still turn out to hold the node IDs.
    struct PossibleIds {
        std::size_t column = 0;
        std::set<std::int64_t> first = {};
        std::int64_t largest = 0;
        std::int64_t sum = 0;
        bool differs = false;
    };

    void watch_possible_ids(const TableRow& row);
    void refuse_possible_ids() const;
    NodeId node_of(const TableRow& row, NodeIds& ids);
    void refuse_stray_row(const TableRow& row);
    std::string display_name_in(const TableRow& row, std::size_t column) const;
    void note_roles(std::vector<std::string>& notes) const;

    const PlannedTable& plan_;
    std::optional<std::size_t> id_column_;
    std::optional<std::size_t> name_column_;
    /// A table of (node, feature, value) triplets has any number of rows for a node, so nothing is
    /// stored per row.
    bool has_triplets_;
    SplitColumns split_;
    KeyColumn keys_;
    bool adds_nodes_ = false;
    FeatureColumns features_;
    std::optional<LabelColumns> labels_;
    std::vector<NodeId> nodes_;
    std::vector<RoleBits> roles_;
    std::vector<std::string> names_;
    std::vector<bool> has_row_;
    std::vector<PossibleIds> possible_ids_;
    std::optional<InputError> totals_row_;
};

}  // namespace edgewise
