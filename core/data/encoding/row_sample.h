#pragma once

#include <string>

#include "core/graph/node_data.h"

namespace edgewise {

/// Statistics of one column over a sample of rows. `gaps` counts the missing values, and the other
/// statistics leave them out.
struct ColumnFacts {
    std::int64_t values = 0;
    std::int64_t gaps = 0;
    std::int64_t non_zero = 0;
    float lowest = 0;
    float highest = 0;
    double mean = 0;
    double deviation = 0;
    /// The mean absolute deviation. With heavy tails it is much smaller than `deviation`.
    double spread = 0;
    bool is_flag = true;
    /// A hash of the rows in which the value is missing.
    std::uint64_t gap_pattern = 0;

    bool varies() const { return lowest < highest; }
    bool is_mostly_zero() const { return 4 * non_zero < values; }
};

/// Some rows of a feature matrix, from which an encoding is fitted.
class RowSample {
public:
    /// Uses the first `columns` columns of the given rows. The matrix must outlive the sample.
    /// Reading scattered rows would page in all of a memory-mapped matrix, so `release_pages` is
    /// called every few MiB.
    RowSample(const Features& features, std::int64_t columns, std::vector<NodeId> rows,
              std::function<void()> release_pages = {});

    std::int64_t rows() const { return std::ssize(rows_); }
    bool is_sparse() const { return features_.is_sparse(); }
    std::span<const ColumnFacts> columns() const { return facts_; }
    /// Each column's values in ascending order, without the missing ones.
    std::vector<std::vector<float>> sorted_values(std::span<const std::int32_t> columns) const;

    /// Whether the rows look like word counts or weights, rather than measurements or categories.
    /// `names` holds the column names, or is empty.
    bool is_bag_of_words(std::span<const std::string> names) const;

private:
    /// Calls `visit(row, column, value)` for each value that is not zero.
    void for_each_entry(const auto& visit) const;

    Features features_;
    std::vector<NodeId> rows_;
    std::function<void()> release_pages_;
    std::vector<ColumnFacts> facts_;
};

/// The nodes in [first, end) for which `accepts` is true. If there are very many, it returns a
/// deterministic subset that is large enough to fit an encoding.
std::vector<NodeId> sample_nodes(const Features& features, std::int64_t first, std::int64_t end,
                                 const std::function<bool(NodeId)>& accepts);

}  // namespace edgewise
