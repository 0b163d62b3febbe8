#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/graph/raw_graph.h"

// Which of the values in a column or array of labels are classes, and which mean "no label".
namespace edgewise {

/// The values that the user has said mean "no label", if any.
class UnlabelledValues {
public:
    /// `listed` is a comma-separated list. Without it, the values are inferred from the data.
    explicit UnlabelledValues(const std::optional<std::string>& listed = {});

    bool were_named() const { return were_named_; }
    /// Whether the user listed this value, ignoring case and how a number is spelled.
    bool names(std::string_view value) const;
    /// Whether the value means "no label" regardless of the column's other values, as "NaN" does.
    bool is_surely_unlabelled(std::string_view value) const;

private:
    bool were_named_;
    std::vector<std::string> keys_;
};

/// Whether a cell such as "NA", "unknown" or "TBD" stands for a missing number.
bool is_gap_among_numbers(std::string_view cell);

/// Sets the graph's classes and their names from the distinct `values` of a label column, which
/// must be sorted. Returns the class of each value, or `unlabelled`.
std::vector<std::int32_t> settle_classes(const std::vector<std::string>& values,
                                         const UnlabelledValues& named, RawGraph& graph);

/// Converts multi-label data to single classes if every labelled row is one-hot.
void decode_one_hot_labels(RawGraph& graph);

/// Throws an error that asks what the graph's `doubtful_label` means, unless the split leaves out
/// every node that was read as unlabelled. `source` names the graph.
void refuse_doubtful_label(const RawGraph& graph, const std::string& source);

}  // namespace edgewise
