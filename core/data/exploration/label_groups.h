#pragma once

#include "core/data/store/dataset.h"
#include "core/data/store/dataset_columns.h"
#include "core/figures/drawing.h"

namespace edgewise {

/// The values that cut a sample into at most `groups` groups of about equal size. A value at a cut
/// is in the group above it.
class Quantiles {
public:
    Quantiles() = default;
    Quantiles(std::vector<double> sample, std::int64_t groups);

    std::int64_t count() const { return std::ssize(cuts_) + 1; }
    std::int64_t group_of(double value) const {
        return std::ranges::upper_bound(cuts_, value) - cuts_.begin();
    }
    /// Such as "< 3", "3–10" or "≥ 10".
    std::string name(std::int64_t group, const DatasetColumn& of = {}) const;

private:
    std::vector<double> cuts_;
};

/// Sorts a dataset's targets into groups for colouring: by class, or into fifths of a quantity. Of
/// several labels or quantities, the first counts. The dataset must outlive this object.
class LabelGroups {
public:
    explicit LabelGroups(const Dataset& dataset);

    std::int64_t of_target(NodeId target) const;
    std::int64_t of_quantity(double value) const { return fifths_.group_of(value); }
    ColorGroups groups() const;

    /// A node has the group of its own label, of its graph's, or else of its type.
    std::int64_t of_node(NodeId node) const;
    ColorGroups groups_of_nodes() const;

private:
    const Dataset& dataset_;
    Quantiles fifths_;
};

/// At most `most` of the numbers below `count`, evenly spread and in ascending order.
std::vector<NodeId> spread_sample(std::int64_t count, std::int64_t most);

}  // namespace edgewise
