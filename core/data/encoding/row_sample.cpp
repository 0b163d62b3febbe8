#include "core/data/encoding/row_sample.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "core/base/random.h"

namespace edgewise {

void RowSample::for_each_entry(const auto& visit) const {
    constexpr std::int64_t values_between_releases = 1 << 22;
    const float* released = features_.values.data();
    for (const NodeId row : rows_) {
        const auto values = features_.stored_row(row);
        if (release_pages_ && values.data() - released > values_between_releases) {
            release_pages_();
            released = values.data();
        }
        if (features_.is_sparse()) {
            const auto columns = features_.stored_columns(row);
            for (std::size_t at = 0; at < values.size(); ++at) visit(row, columns[at], values[at]);
            continue;
        }
        for (std::int32_t column = 0; column < std::ssize(facts_); ++column) {
            if (values[column] != 0) visit(row, column, values[column]);
        }
    }
}

RowSample::RowSample(const Features& features, std::int64_t columns, std::vector<NodeId> rows,
                     std::function<void()> release_pages)
    : features_(features),
      rows_(std::move(rows)),
      release_pages_(std::move(release_pages)),
      facts_(columns, {.lowest = std::numeric_limits<float>::max(),
                       .highest = std::numeric_limits<float>::lowest()}) {
    for_each_entry([&](NodeId row, std::int32_t column, float value) {
        auto& facts = facts_[column];
        if (std::isnan(value)) {
            ++facts.gaps;
            facts.gap_pattern += scramble(row);
            return;
        }
        ++facts.non_zero;
        facts.mean += value;
        facts.lowest = std::min(facts.lowest, value);
        facts.highest = std::max(facts.highest, value);
        facts.is_flag = facts.is_flag && value == 1;
    });
    for (auto& facts : facts_) {
        facts.values = std::ssize(rows_) - facts.gaps;
        facts.mean /= double(std::max<std::int64_t>(facts.values, 1));
        const auto zeros = double(facts.values - facts.non_zero);
        facts.deviation = zeros * facts.mean * facts.mean;
        facts.spread = zeros * std::abs(facts.mean);
        if (zeros == 0 && facts.values > 0) continue;
        facts.lowest = std::min(facts.lowest, 0.0F);
        facts.highest = std::max(facts.highest, 0.0F);
    }
    for_each_entry([&](NodeId, std::int32_t column, float value) {
        if (std::isnan(value)) return;
        auto& facts = facts_[column];
        const double distance = std::abs(value - facts.mean);
        facts.deviation += distance * distance;
        facts.spread += distance;
    });
    for (auto& facts : facts_) {
        const auto count = double(std::max<std::int64_t>(facts.values, 1));
        facts.deviation = std::sqrt(facts.deviation / count);
        facts.spread /= count;
    }
}

std::vector<std::vector<float>> RowSample::sorted_values(
    std::span<const std::int32_t> columns) const {
    std::vector<std::vector<float>> lists(columns.size());
    std::vector<std::vector<float>*> list_of(facts_.size());
    for (std::size_t at = 0; at < columns.size(); ++at) list_of[columns[at]] = &lists[at];
    for_each_entry([&](NodeId, std::int32_t column, float value) {
        if (list_of[column] != nullptr && !std::isnan(value)) list_of[column]->push_back(value);
    });
    for (std::size_t at = 0; at < columns.size(); ++at) {
        lists[at].resize(facts_[columns[at]].values);
        std::ranges::sort(lists[at]);
    }
    return lists;
}

bool RowSample::is_bag_of_words(std::span<const std::string> names) const {
    constexpr std::int64_t fewest_words = 32;
    constexpr double largest_usual_count = 8;
    std::set<std::string_view> lists;
    for (const std::string_view name : names) lists.insert(name.substr(0, name.find('=') + 1));
    if (lists.size() > 1 || std::ssize(facts_) < fewest_words) return false;

    // Most words are rare, so the rare columns show what counts are plausible for a common word.
    double rare_entries = 0;
    double rare_sum = 0;
    double entries = 0;
    bool rare_words_are_flags = true;
    for (const auto& facts : facts_) {
        if (facts.lowest < 0) return false;
        entries += double(facts.non_zero);
        if (!facts.is_mostly_zero()) continue;
        rare_entries += double(facts.non_zero);
        rare_sum += facts.mean * double(facts.values);
        rare_words_are_flags = rare_words_are_flags && facts.is_flag;
    }
    if (2 * rare_entries <= entries) return false;
    const double usual_count = rare_sum / rare_entries;
    const auto is_measurement = [&](const ColumnFacts& facts) {
        return !facts.is_mostly_zero() && !facts.is_flag &&
               (rare_words_are_flags || facts.mean > largest_usual_count * usual_count);
    };
    if (usual_count > largest_usual_count || std::ranges::any_of(facts_, is_measurement))
        return false;

    // One-hot categories give nearly every row the same number of entries.
    std::vector<std::int64_t> lengths;
    lengths.reserve(rows_.size());
    for (const NodeId row : rows_) {
        lengths.push_back(std::ranges::count_if(features_.stored_row(row),
                                                [](float value) { return value > 0; }));
    }
    const auto longest = std::ranges::max(lengths);
    return longest >= fewest_words / 4 || 2 * std::ranges::count(lengths, longest) < rows();
}

std::vector<NodeId> sample_nodes(const Features& features, std::int64_t first, std::int64_t end,
                                 const std::function<bool(NodeId)>& accepts) {
    constexpr double most_values = 1 << 21;
    const auto row_length = 1 + double(features.values.size()) / double(features.rows());
    const double wanted = std::clamp(most_values / row_length, 1000.0, 100'000.0);
    std::int64_t accepted = 0;
    for (auto node = NodeId(first); node < end; ++node) accepted += accepts(node) ? 1 : 0;
    std::vector<NodeId> nodes;
    for (auto node = NodeId(first); node < end; ++node) {
        if (accepts(node) &&
            RandomStream(RandomKey().with(node)).uniform() * double(accepted) < wanted)
            nodes.push_back(node);
    }
    return nodes;
}

}  // namespace edgewise
