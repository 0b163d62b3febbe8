#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/data/tables/feature_encoders.h"

namespace edgewise {

/// Turns a table's columns into features, in two passes over its rows.
class FeatureColumns {
public:
    explicit FeatureColumns(const PlannedTable& plan);

    /// The first pass.
    void observe(const TableRow& row) {
        for (const auto& encoder : encoders_) encoder->observe(row);
    }
    /// Decides each column's kind and describes it in `notes`. Throws if a column could be misread.
    void decide(std::vector<std::string>& notes);

    std::int64_t width() const { return width_; }
    /// Empty if there are too many to name, or the table has only numbers and no headings.
    std::vector<std::string> names() const;

    /// The second pass. `first` is the index of this table's first feature.
    void encode(const TableRow& row, NodeId node, std::int64_t first, FeatureSpool& spool);
    /// Encodes a node that has no row in the table: its numeric features are missing.
    void encode_absent(NodeId node, std::int64_t first, FeatureSpool& spool) const;

    /// The plan's roles, with each `Feature` replaced by the role that the first rows suggest.
    static std::vector<ColumnRole> likely_roles(const PlannedTable& plan);

private:
    const PlannedTable& plan_;
    NumberReader numbers_;
    std::vector<std::unique_ptr<FeatureEncoder>> encoders_;
    std::int64_t width_ = 0;
};

}  // namespace edgewise
