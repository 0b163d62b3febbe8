#include "core/data/tables/target_copies.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

using TargetAndValue = std::pair<float, double>;

/// The logarithm of the odds against the values being monotonic in the targets by chance, or 0 if
/// they ever fall as the targets rise.
double evidence_of_rising(std::vector<TargetAndValue> rows) {
    std::ranges::sort(rows);
    if (!std::ranges::is_sorted(rows, {}, &TargetAndValue::second)) return 0;
    // The monotonic orders are those that only permute equal targets or equal values.
    const auto log_of_reorderings = [&](auto key) {
        double sum = 0;
        for (auto first = rows.begin(); first != rows.end();) {
            const auto end = std::find_if(first, rows.end(),
                                          [&](const auto& row) { return key(row) != key(*first); });
            sum += std::lgamma(double(end - first) + 1);
            first = end;
        }
        return sum;
    };
    return std::lgamma(double(rows.size()) + 1) -
           log_of_reorderings([](auto row) { return row.first; }) -
           log_of_reorderings([](auto row) { return row.second; }) +
           log_of_reorderings([](auto row) { return row; });
}

}  // namespace

void TargetCopyFinder::add(std::span<const float> targets, std::span<const CopyFinder::Cell> row) {
    for (const auto& cell : row) columns_[cell.column].emplace_back(targets_.size(), cell.value);
    targets_.emplace_back(targets.begin(), targets.end());
    cells_ += row.size();
}

bool TargetCopyFinder::has_enough_rows() const {
    return std::ssize(targets_) >= most_rows || cells_ >= 4'000'000;
}

std::vector<CopyFinder::Copy> TargetCopyFinder::copies() const {
    std::vector<CopyFinder::Copy> found;
    for (const auto& [column, cells] : columns_) {
        // One or two non-zero cells prove nothing, and a bag of words has many such columns.
        if (cells.size() < 3) continue;
        std::vector<double> values(targets_.size());
        for (const auto& [row, value] : cells) values[row] = value;
        double evidence = 0;
        for (std::size_t target = 0; target < targets_.front().size(); ++target) {
            for (const double sign : {1, -1}) {
                std::vector<TargetAndValue> rows;
                for (std::size_t row = 0; row < values.size(); ++row) {
                    if (!std::isnan(targets_[row][target] + values[row]))
                        rows.emplace_back(targets_[row][target], sign * values[row]);
                }
                evidence = std::max(evidence, evidence_of_rising(std::move(rows)));
            }
        }
        if (evidence > 1) found.push_back({{column}, evidence});
    }
    return found;
}

}  // namespace edgewise
