#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/graph/raw_graph.h"

// Which of the values in a column or array of labels are classes, and which mean "no label".
namespace edgewise {

/// The user's word on the values that mean "no label", if there is one.
class UnlabelledValues {
public:
    /// `listed` is separated by commas. Without it, the values themselves must show.
    explicit UnlabelledValues(const std::optional<std::string>& listed = {});

    bool were_named() const { return were_named_; }
    /// Case does not matter, nor how a number is spelled.
    bool names(std::string_view value) const;
    /// Whether the value means "no label" whatever stands beside it, as "NaN" does.
    bool is_surely_unlabelled(std::string_view value) const;

private:
    bool were_named_;
    std::vector<std::string> keys_;
};

/// Whether a cell such as "NA", "unknown" or "TBD" stands for a missing number.
bool is_gap_among_numbers(std::string_view cell);

/// Takes the different `values` of a single label, in ascending order, and sets the graph's classes
/// and their names. Returns the class of each value, or `unlabelled`.
std::vector<std::int32_t> settle_classes(const std::vector<std::string>& values,
                                         const UnlabelledValues& named, RawGraph& graph);

/// Rows that each have a single 1 are how many programs store classes.
void decode_one_hot_labels(RawGraph& graph);

/// Asks about the graph's `doubtful_label`, unless its split settles it by leaving out every node
/// that was read as unlabelled. `source` names the graph.
void refuse_doubtful_label(const RawGraph& graph, const std::string& source);

}  // namespace edgewise
