#include "core/data/store/target_statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// Missing values are left out.
std::vector<double> values_of_target(const Labels& labels, std::int64_t target,
                                     std::span<const NodeId> nodes) {
    std::vector<double> values;
    for (const NodeId node : nodes) {
        if (const float value = labels.quantities_of(node)[target]; !std::isnan(value))
            values.push_back(value);
    }
    return values;
}

}  // namespace

std::vector<TargetSummary> target_summaries(const Labels& labels,
                                            std::span<const std::string> names) {
    constexpr std::size_t bins = 24;
    std::vector<TargetSummary> summaries;
    for (const auto& name : names) {
        const auto values =
            values_of_target(labels, std::ssize(summaries),
                             node_range(std::ssize(labels.quantities) / labels.targets));
        auto& summary = summaries.emplace_back(TargetSummary{name});
        if (values.empty()) continue;
        summary.lowest = std::ranges::min(values);
        summary.highest = std::ranges::max(values);
        summary.histogram.resize(bins);
        const double span = summary.highest - summary.lowest;
        for (const double value : values)
            ++summary.histogram[span > 0
                                    ? std::min(std::size_t((value - summary.lowest) / span * bins),
                                               bins - 1)
                                    : 0];
    }
    return summaries;
}

std::vector<TargetScale> target_scales(const Labels& labels, std::span<const RoleBits> split) {
    const auto training = nodes_in_role(split, Role::Train);
    std::vector<TargetScale> scales(labels.targets);
    for (std::int64_t target = 0; auto& scale : scales) {
        const auto values = values_of_target(labels, target++, training);
        if (values.empty()) continue;
        scale.mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
        double squares = 0;
        for (const double value : values) squares += (value - scale.mean) * (value - scale.mean);
        if (std::ranges::min(values) < std::ranges::max(values))
            scale.deviation = std::sqrt(squares / double(values.size()));
    }
    return scales;
}

std::optional<double> target_homophily(const Graph& graph, const Labels& labels,
                                       std::span<const RoleBits> split,
                                       std::span<const TargetScale> scales) {
    constexpr std::int64_t most_nodes = 5000;
    constexpr double fewest_pairs = 40;
    auto known = nodes_in_role(split, Role::Train);
    std::ranges::copy(nodes_in_role(split, Role::Valid), std::back_inserter(known));
    double pairs = 0;
    double products = 0;
    double squares = 0;
    for (std::size_t at = 0; at < known.size(); at += divide_up(std::ssize(known), most_nodes)) {
        for (const NodeId source : graph.in_neighbors(known[at])) {
            if (source == known[at] ||
                (split[source] & (bit_of(Role::Train) | bit_of(Role::Valid))) == 0)
                continue;
            for (std::size_t target = 0; target < scales.size(); ++target) {
                const double one =
                    scales[target].standardised(labels.quantities_of(source)[target]);
                const double other =
                    scales[target].standardised(labels.quantities_of(known[at])[target]);
                if (std::isnan(one + other)) continue;
                ++pairs;
                products += one * other;
                squares += (one * one + other * other) / 2;
            }
        }
    }
    return pairs >= fewest_pairs && squares > 0 ? std::optional(products / squares) : std::nullopt;
}

}  // namespace edgewise
