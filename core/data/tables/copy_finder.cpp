#include "core/data/tables/copy_finder.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace edgewise {
namespace {

/// The logarithm of the number of ways to partition rows into unlabelled groups of these sizes.
double log_partition_count(const std::vector<std::int64_t>& sizes) {
    const auto log_factorial = [](std::int64_t count) { return std::lgamma(double(count) + 1); };
    double deals = log_factorial(std::reduce(sizes.begin(), sizes.end()));
    for (const auto size : sizes) deals -= log_factorial(size);
    return deals - log_factorial(std::ssize(sizes));
}

}  // namespace

CopyFinder::CopyFinder(std::int64_t columns, std::vector<std::int64_t> class_sizes)
    : sizes_(std::move(class_sizes)),
      is_seen_(sizes_.size()),
      is_out_(columns),
      columns_left_(columns),
      usual_(sizes_.size()) {}

void CopyFinder::add(std::int32_t label, std::span<const Cell> row) {
    auto& usual = usual_[label];
    const bool is_first = !is_seen_[label];
    is_seen_[label] = true;
    merged_.clear();
    auto known = usual.begin();
    auto cell = row.begin();
    while (known != usual.end() || cell != row.end()) {
        const auto column = std::min(known == usual.end() ? INT32_MAX : known->column,
                                     cell == row.end() ? INT32_MAX : cell->column);
        Usual entry{column, is_first ? std::nan("") : 0};
        if (known != usual.end() && known->column == column) entry = *known++;
        const double value = cell != row.end() && cell->column == column ? (cell++)->value : 0;
        if (is_out_[column]) continue;
        if (std::isnan(value)) {
            ++entry.gaps;
        } else if (std::isnan(entry.value)) {
            entry.value = value;
        } else if (value != entry.value) {
            is_out_[column] = true;
            --columns_left_;
            continue;
        }
        merged_.push_back(entry);
    }
    usual.assign(merged_.begin(), merged_.end());
}

bool CopyFinder::has_candidates() const {
    if (columns_left_ == 0) return false;
    std::int64_t classes = 0;
    for (std::size_t label = 0; label < sizes_.size(); ++label) {
        if (sizes_[label] > 0 && !is_seen_[label]) return true;
        classes += is_seen_[label] ? 1 : 0;
    }
    // A remaining column is no candidate if it has the same value in all classes.
    std::map<std::pair<std::int32_t, double>, std::int64_t> classes_with;
    for (const auto& usual : usual_) {
        for (const auto& entry : usual) {
            if (is_out_[entry.column]) continue;
            if (std::isnan(entry.value)) return true;
            if (entry.value != 0) ++classes_with[{entry.column, entry.value}];
        }
    }
    return std::ranges::any_of(classes_with,
                               [&](const auto& entry) { return entry.second < classes; });
}

std::vector<CopyFinder::Group> CopyFinder::groups_of(std::int32_t column) const {
    std::map<double, Group> by_value;
    Group without_values;
    bool has_stray_gaps = false;
    for (std::int32_t label = 0; label < std::ssize(sizes_); ++label) {
        if (sizes_[label] == 0) continue;
        const auto& usual = usual_[label];
        const auto found = std::ranges::lower_bound(usual, column, {}, &Usual::column);
        const auto entry = found != usual.end() && found->column == column ? *found : Usual();
        const bool is_empty = std::isnan(entry.value);
        auto& group = is_empty ? without_values : by_value[entry.value];
        group.classes.push_back(label);
        const auto rows = is_empty ? entry.gaps : sizes_[label] - entry.gaps;
        group.rows += rows;
        group.rows_of_largest_class = std::max(group.rows_of_largest_class, rows);
        has_stray_gaps = has_stray_gaps || (!is_empty && entry.gaps > 0);
    }
    std::vector<Group> groups;
    groups.reserve(by_value.size() + 1);
    for (auto& [value, group] : by_value) groups.push_back(std::move(group));
    // In a column with "x" for fraud and nothing otherwise, being empty is itself a value.
    if (groups.size() == 1 && without_values.rows > 0 && !has_stray_gaps)
        groups.push_back(std::move(without_values));
    return groups;
}

std::vector<CopyFinder::Copy> CopyFinder::copies() const {
    std::set<std::int32_t> candidates;
    for (const auto& usual : usual_) {
        for (const auto& entry : usual) {
            if (!is_out_[entry.column]) candidates.insert(entry.column);
        }
    }
    std::vector<Copy> found;
    Copy indicators;
    std::set<std::int32_t> singled_out;
    for (const auto column : candidates) {
        const auto groups = groups_of(column);
        if (groups.size() < 2) continue;
        std::vector<std::int64_t> rows;
        std::int64_t strays = 0;
        for (const auto& group : groups) {
            rows.push_back(group.rows);
            strays += group.rows - group.rows_of_largest_class;
        }
        // Allow a few strays: a mistyped label forms a tiny class with the intended class's value.
        constexpr std::int64_t rows_per_stray = 50;
        const auto alone = std::ranges::find_if(
            groups, [](const Group& group) { return group.classes.size() == 1; });
        if (rows_per_stray * strays <= std::reduce(rows.begin(), rows.end())) {
            found.push_back({{column}, log_partition_count(rows)});
        } else if (groups.size() == 2 && alone != groups.end()) {
            indicators.columns.push_back(column);
            singled_out.insert(alone->classes[0]);
        }
    }
    auto sizes = sizes_;
    std::erase(sizes, 0);
    if (!singled_out.empty() && singled_out.size() + 1 >= sizes.size()) {
        indicators.evidence = log_partition_count(sizes);
        found.push_back(std::move(indicators));
    }
    return found;
}

}  // namespace edgewise
