#include "core/data/store/dataset_encoding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace edgewise {
namespace {

/// `rows_between(first, end)` chooses which of a type's nodes to fit on.
Encoding fit_each_type(const Features& features, std::span<const NodeType> types,
                       const FittingOptions& options, const auto& rows_between,
                       const std::function<void()>& release_pages = {}) {
    Encoding encoding;
    std::int64_t first = 0;
    for (const auto& type : types) {
        auto& own = encoding.types.emplace_back(TypeEncoding{first, type.features});
        first += type.count;
        if (type.features == 0) continue;
        own.numbers = fit_numbers(
            {features, type.features, rows_between(own.first_node, first), release_pages}, options);
    }
    return encoding;
}

}  // namespace

Scaling scaling_named(std::string_view name) {
    return Scaling(std::ranges::find(scaling_names, name) - scaling_names.begin());
}

Encoding fit_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling) {
    const auto& info = dataset.info();
    const auto& features = dataset.features();
    if (info.features == 0 || info.is_point_cloud()) return {};
    if (scaling == Scaling::Never && info.feature_gaps)
        return mean_filling(features, info.node_types);
    const auto roles = dataset.split(split);
    const auto names = dataset.feature_names();
    // No value in a standardised column of n rows exceeds sqrt(n).
    constexpr double harmless_size = 30;
    const bool has_outliers = info.largest_feature > harmless_size + std::sqrt(double(info.nodes));
    const auto is_not_held_out = [&, owners = dataset.graph_of_node()](NodeId node) {
        if (is_pair_of_nodes(info.target_kind())) return true;
        const auto bits = roles[owners.empty() ? node : owners[node]];
        return bits == 0 || (bits & bit_of(Role::Train)) != 0;
    };
    return fit_each_type(
        features, info.node_types, {scaling, names, has_outliers},
        [&](std::int64_t first, std::int64_t end) {
            return sample_nodes(features, first, end, is_not_held_out);
        },
        [&] { dataset.release_features(); });
}

Encoding mean_filling(const Features& features, std::span<const NodeType> types) {
    return fit_each_type(features, types, {Scaling::Never},
                         [](std::int64_t first, std::int64_t end) {
                             std::vector<NodeId> all(end - first);
                             std::iota(all.begin(), all.end(), NodeId(first));
                             return all;
                         });
}

}  // namespace edgewise
