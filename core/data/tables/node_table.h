#pragma once

#include <optional>

#include "core/data/tables/feature_columns.h"
#include "core/data/tables/label_columns.h"
#include "core/data/tables/node_ids.h"

namespace edgewise {

/// A table that says something about nodes: their features, labels or split.
class NodeTable {
public:
    explicit NodeTable(const PlannedTable& plan);

    const PlannedTable& plan() const { return plan_; }
    /// Whether it would have a row for every node.
    bool lists_nodes() const;
    /// Whether its scan brought nodes that were not yet known, other than as part of a split.
    bool adds_nodes() const { return adds_nodes_; }
    bool has_split() const { return split_column_ || !mask_columns_.empty() || common_roles_ != 0; }
    /// The node of each row, once it has been scanned.
    std::span<const NodeId> nodes() const { return nodes_; }
    const FeatureColumns& features() const { return features_; }

    /// The first pass, which reads all but the features' values.
    void scan(NodeIds& ids, std::vector<std::string>& notes, const Progress& progress);
    void renumber(std::span<const NodeId> moved_to);
    void add_labels_and_split(RawGraph& graph);
    /// The second pass. This table's features start at `first`.
    void add_features(NodeIds& ids, std::int64_t first, FeatureSpool& spool,
                      const Progress& progress);

private:
    /// A column that would otherwise be a feature, while it could still be the IDs.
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
    RoleBits roles_in(const TableRow& row) const;
    void note_roles(std::vector<std::string>& notes) const;

    const PlannedTable& plan_;
    std::optional<std::size_t> id_column_;
    /// A table of triplets has any number of rows for a node, and keeps nothing for a row.
    bool has_triplets_;
    std::optional<std::size_t> split_column_;
    std::vector<std::pair<std::size_t, Role>> mask_columns_;
    bool adds_nodes_ = false;
    RoleBits common_roles_ = 0;
    FeatureColumns features_;
    std::optional<LabelColumns> labels_;
    std::vector<NodeId> nodes_;
    std::vector<RoleBits> roles_;
    std::vector<bool> has_row_;
    std::vector<PossibleIds> possible_ids_;
    std::optional<InputError> totals_row_;
};

}  // namespace edgewise
