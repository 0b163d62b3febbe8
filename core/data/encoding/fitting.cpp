#include "core/data/encoding/fitting.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace edgewise {
namespace {

/// Inputs up to about this size suit the initial weights and the usual learning rates.
constexpr double largest_usual_size = 5;

bool is_too_large(const ColumnFacts& facts) {
    const double offset = std::abs(facts.mean);
    return std::hypot(offset, facts.deviation) > largest_usual_size ||
           (offset > 1 && offset > 4 * facts.deviation);
}

/// Whether any of these columns is on a much larger or smaller scale than the others.
bool are_out_of_scale(const RowSample& sample, std::span<const std::int32_t> numbers) {
    const auto facts = sample.columns();
    // Embeddings often have small values throughout, which is harmless unless they are tiny.
    double usual_spread = 0.03;
    std::vector<double> spreads;
    for (const auto& column : facts) {
        if (column.varies() && !column.is_mostly_zero()) spreads.push_back(column.spread);
    }
    if (!spreads.empty()) {
        const auto near_top = spreads.end() - 1 - std::ssize(spreads) / 16;
        std::ranges::nth_element(spreads, near_top);
        usual_spread = std::max(usual_spread, *near_top);
    }
    std::int64_t awkward = 0;
    for (const auto number : numbers) {
        const auto& column = facts[number];
        if (is_too_large(column)) return true;
        if (!column.varies() || column.is_mostly_zero()) continue;
        if (column.deviation < usual_spread / 100) return true;
        awkward +=
            column.spread < usual_spread / 10 || column.spread < column.deviation / 2 ? 1 : 0;
    }
    // A few small-scale or heavy-tailed dimensions of a wide embedding are not worth an encoding.
    return 16 * awkward > std::ssize(numbers);
}

/// Whether the rows of a wide matrix share a large common mean, as many embeddings and dense binary
/// matrices do. That mean would hide the differences between nodes.
bool share_an_offset(const RowSample& sample, std::span<const std::int32_t> numbers) {
    constexpr std::int64_t fewest_columns = 32;
    double offset = 0;
    double variance = 0;
    for (const auto number : numbers) {
        const auto& column = sample.columns()[number];
        offset += column.mean * column.mean;
        variance += column.deviation * column.deviation;
    }
    // The means of a few rows differ from zero by chance.
    const double tolerated = 0.1 + 2 / double(sample.rows() + 1);
    return std::ssize(numbers) >= fewest_columns && offset > tolerated * variance;
}

/// Fits a quantile transform with knots at evenly spaced z-scores. If several knots have the same
/// raw value, it maps to the mean of the normal distribution over their range.
void map_quantiles(std::span<const float> sorted, NumberEncoding& number) {
    constexpr int steps_to_each_side = 14;
    constexpr double step_size = 0.25;
    const auto count = double(sorted.size());
    double weight = 0;
    double weighted_sum = 0;
    for (int step = -steps_to_each_side; step <= steps_to_each_side; ++step) {
        const double score = step * step_size;
        const double share = std::erfc(-score / std::numbers::sqrt2) / 2;
        const float knot = sorted[std::size_t(share * count)];
        if (number.knots.empty() || knot != number.knots.back()) {
            number.knots.push_back(knot);
            number.scaled.emplace_back();
            weight = weighted_sum = 0;
        }
        const double density = std::exp(-score * score / 2);
        weight += density;
        weighted_sum += density * score;
        number.scaled.back() = float(weighted_sum / weight);
    }
}

/// The correlation between the raw values and the encoded values.
double straightness(std::span<const float> sorted, const ColumnFacts& facts,
                    const NumberEncoding& number) {
    double sum = 0;
    double squares = 0;
    double products = 0;
    for (const float value : sorted) {
        const double scaled = number.apply(value);
        sum += scaled;
        squares += scaled * scaled;
        products += scaled * (value - facts.mean) / facts.deviation;
    }
    const auto count = double(sorted.size());
    return products / std::sqrt(count * squares - sum * sum);
}

void rescale(std::span<const float> sorted, const ColumnFacts& facts, NumberEncoding& number) {
    if (!facts.varies()) {
        number.knots = {facts.lowest};
        number.scaled = {0};
        return;
    }
    map_quantiles(sorted, number);
    // A uniform distribution reaches 0.98, and an exponential distribution 0.90.
    constexpr double straight_enough = 0.95;
    if (number.knots.size() > 1 && straightness(sorted, facts, number) < straight_enough) {
        number.centre = sorted[sorted.size() / 2];
        return;
    }
    const auto standardised = [&](float value) {
        return float(std::clamp((value - facts.mean) / facts.deviation, -8.0, 8.0));
    };
    number.knots = {facts.lowest, facts.highest};
    number.scaled = {standardised(facts.lowest), standardised(facts.highest)};
}

/// For a column that is mostly zero. Zero stays zero, and the quantiles of the other values map to
/// magnitudes of up to 3.
void rescale_around_zero(std::span<const float> sorted, NumberEncoding& number) {
    constexpr std::size_t steps = 6;
    const auto zeros = std::ranges::equal_range(sorted, 0.0F);
    const auto add = [&](float knot, double scaled) {
        if (!number.knots.empty() && knot == number.knots.back()) return;
        number.knots.push_back(knot);
        number.scaled.push_back(float(scaled));
    };
    const auto add_side = [&](std::span<const float> values, double first_scaled) {
        for (std::size_t step = 0; step < steps && !values.empty(); ++step)
            add(values[(values.size() - 1) * step / (steps - 1)], first_scaled + double(step) / 2);
    };
    add_side({sorted.begin(), zeros.begin()}, -3);
    add(0, 0);
    add_side({zeros.end(), sorted.end()}, 0.5);
}

void rescale_all(const RowSample& sample, std::vector<NumberEncoding>& numbers) {
    // Sort a few columns at a time to bound memory: each takes a float for every row.
    const auto at_once = std::max<std::size_t>((1U << 22U) / (sample.rows() + 1), 1);
    std::vector<NumberEncoding*> chosen;
    for (auto& number : numbers) {
        if (!sample.columns()[number.column].is_flag) chosen.push_back(&number);
    }
    for (std::size_t first = 0; first < chosen.size(); first += at_once) {
        const auto some =
            std::span(chosen).subspan(first, std::min(at_once, chosen.size() - first));
        std::vector<std::int32_t> columns;
        for (const auto* number : some) columns.push_back(number->column);
        const auto values = sample.sorted_values(columns);
        for (std::size_t at = 0; at < some.size(); ++at) {
            const auto& facts = sample.columns()[columns[at]];
            sample.is_sparse() && facts.is_mostly_zero()
                ? rescale_around_zero(values[at], *some[at])
                : rescale(values[at], facts, *some[at]);
        }
    }
}

/// Binary columns are centred but not standardised, which would make rare ones huge.
void centre_flags(const RowSample& sample, std::vector<NumberEncoding>& numbers) {
    for (auto& number : numbers) {
        const auto& facts = sample.columns()[number.column];
        if (!facts.is_flag || (sample.is_sparse() && facts.is_mostly_zero())) continue;
        number.knots = {0, 1};
        number.scaled = {float(-facts.mean), float(1 - facts.mean)};
    }
}

/// The columns that need an encoding. Words, categories, tags and small sparse values need none,
/// unless the column has missing values.
std::vector<std::int32_t> columns_of_numbers(const RowSample& sample,
                                             const FittingOptions& options) {
    const bool is_bag = sample.is_bag_of_words(options.names);
    std::vector<std::int32_t> numbers;
    for (std::int32_t column = 0; column < std::ssize(sample.columns()); ++column) {
        const auto& facts = sample.columns()[column];
        const bool is_category = facts.is_flag && !options.names.empty() &&
                                 options.names[column].find('=') != std::string::npos;
        const bool is_small = std::max(-facts.lowest, facts.highest) <= largest_usual_size;
        const bool is_word = is_bag || (sample.is_sparse() && facts.is_mostly_zero() && is_small);
        if (facts.gaps > 0 || !(is_category || is_word)) numbers.push_back(column);
    }
    return numbers;
}

}  // namespace

std::vector<NumberEncoding> fit_numbers(const RowSample& sample, const FittingOptions& options) {
    const auto columns = columns_of_numbers(sample, options);
    std::vector<NumberEncoding> numbers;
    // Columns that are always missing together, such as the elements of a vector, share one flag.
    std::set<std::uint64_t> gap_patterns;
    for (const auto column : columns) {
        const auto& facts = sample.columns()[column];
        const bool keeps_zeros = sample.is_sparse() && facts.is_mostly_zero();
        numbers.push_back({column, keeps_zeros ? 0 : float(facts.mean),
                           options.scaling != Scaling::Never && facts.gaps > 0 &&
                               gap_patterns.insert(facts.gap_pattern).second});
    }
    if (options.scaling == Scaling::Never) return numbers;
    const bool has_offset = share_an_offset(sample, columns);
    if (has_offset) centre_flags(sample, numbers);
    if (options.scaling == Scaling::Always || options.has_outliers || has_offset ||
        are_out_of_scale(sample, columns))
        rescale_all(sample, numbers);
    return numbers;
}

}  // namespace edgewise
