#pragma once

#include <string>

#include "core/graph/node_data.h"

namespace edgewise {

/// What some rows show of one column. All but `gaps` are about the values that are there.
struct ColumnFacts {
    std::int64_t values = 0;
    std::int64_t gaps = 0;
    std::int64_t non_zero = 0;
    float lowest = 0;
    float highest = 0;
    double mean = 0;
    double deviation = 0;
    /// The mean distance from the mean. Heavy tails make it a small share of the deviation.
    double spread = 0;
    bool is_flag = true;
    /// Equal for columns whose gaps are in the same rows.
    std::uint64_t gap_pattern = 0;

    bool varies() const { return lowest < highest; }
    bool is_mostly_zero() const { return 4 * non_zero < values; }
};

/// Some rows of a feature matrix, from which an encoding is fitted.
class RowSample {
public:
    /// It looks at the first `columns` columns of the given rows. The matrix must outlive it.
    /// Scattered rows would bring all of a mapped matrix into memory, so it calls `release_pages`
    /// every few MiB.
    RowSample(const Features& features, std::int64_t columns, std::vector<NodeId> rows,
              std::function<void()> release_pages = {});

    std::int64_t rows() const { return std::ssize(rows_); }
    bool is_sparse() const { return features_.is_sparse(); }
    std::span<const ColumnFacts> columns() const { return facts_; }
    /// The values of these columns in ascending order, without their gaps.
    std::vector<std::vector<float>> sorted_values(std::span<const std::int32_t> columns) const;

    /// Whether each row counts or weighs a few of many words, as opposed to holding measurements or
    /// categories. `names` are the columns', or empty.
    bool is_bag_of_words(std::span<const std::string> names) const;

private:
    /// Calls `visit(row, column, value)` for each value that is not zero.
    void for_each_entry(const auto& visit) const;

    Features features_;
    std::vector<NodeId> rows_;
    std::function<void()> release_pages_;
    std::vector<ColumnFacts> facts_;
};

/// The nodes from `first` up to `end` that `accepts` takes. Of very many it returns a share that
/// is enough to fit an encoding, and is always the same.
std::vector<NodeId> sample_nodes(const Features& features, std::int64_t first, std::int64_t end,
                                 const std::function<bool(NodeId)>& accepts);

}  // namespace edgewise
