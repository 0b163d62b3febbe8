#include "core/data/store/data_profile.h"

#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"
#include "core/data/encoding/row_sample.h"
#include "core/data/store/dataset_encoding.h"
#include "core/data/store/target_statistics.h"

namespace edgewise {
namespace {

void add_feature_profile(const Dataset& dataset, DataProfile& profile) {
    const auto& info = dataset.info();
    if (info.features == 0 || info.is_point_cloud()) return;
    const TypeRanges ranges(info.node_types);
    const auto names = dataset.feature_names();
    const auto is_known = nodes_known_in_training(dataset);
    profile.row_entries = double(dataset.features().values.size()) / double(info.nodes);
    profile.bag_of_words = true;
    for (std::size_t type = 0; type < info.node_types.size(); ++type) {
        if (info.node_types[type].features == 0 || info.node_types[type].count == 0) continue;
        const RowSample sample(
            dataset.features(), info.node_types[type].features,
            sample_nodes(dataset.features(), ranges.begin(type), ranges.end(type),
                         [&](NodeId node) { return is_known[node]; }),
            [&] { dataset.release_features(); });
        if (sample.rows() == 0) continue;
        profile.bag_of_words = profile.bag_of_words && sample.is_bag_of_words(names);
        double sum = 0;
        for (const auto& column : sample.columns()) {
            const double share = double(column.non_zero) / double(sample.rows());
            sum += column.is_flag
                       ? share
                       : std::min(share, info.sparse_features ? std::abs(column.mean) : 1);
        }
        profile.row_sum = std::max(profile.row_sum, sum);
    }
}

/// Accumulates the counts from which adjusted homophily is computed.
class LabelAgreement {
public:
    explicit LabelAgreement(const Labels& labels) : labels_(labels), ends_(labels.classes) {}

    void add(NodeId source, NodeId destination) {
        const auto from = labels_.of(source);
        const auto to = labels_.of(destination);
        ++edges_;
        if (!labels_.multi_label) {
            ++ends_[from[0]];
            ++ends_[to[0]];
            shared_ += from[0] == to[0] ? 1 : 0;
            return;
        }
        for (std::size_t label = 0; label < from.size(); ++label) {
            if (from[label] == unlabelled || to[label] == unlabelled) continue;
            ends_[label] += from[label] + to[label];
            shared_ += from[label] * to[label];
        }
    }

    std::optional<double> correlation() const {
        constexpr double fewest_edges = 40;
        if (edges_ < fewest_edges) return std::nullopt;
        double by_chance = 0;
        double at_most = 0;
        for (const double count : ends_) {
            const double share = count / (2 * edges_);
            by_chance += share * share;
            at_most += share;
        }
        if (at_most <= by_chance) return std::nullopt;
        return (shared_ / edges_ - by_chance) / (at_most - by_chance);
    }

private:
    Labels labels_;
    std::vector<double> ends_;
    double edges_ = 0;
    double shared_ = 0;
};

LabelProfile label_profile(const Dataset& dataset, std::span<const RoleBits> split) {
    constexpr std::int64_t most_nodes = 5000;
    const auto& labels = dataset.labels();
    const bool has_homophily = dataset.info().has_node_labels();
    if (labels.targets > 0) {
        const auto scales = target_scales(labels, split);
        if (!has_homophily) return {.homophily = {}, .target_scales = scales};
        return {.homophily = target_homophily(dataset.graph(), labels, split, scales),
                .target_scales = scales};
    }
    const auto is_known = [&](NodeId node) {
        return (split[node] & (bit_of(Role::Train) | bit_of(Role::Valid))) != 0;
    };
    std::vector<NodeId> known;
    std::vector<std::int64_t> sizes(labels.classes);
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if (!is_known(node)) continue;
        known.push_back(node);
        const auto row = labels.of(node);
        if (!labels.multi_label) ++sizes[row[0]];
        for (std::size_t label = 0; labels.multi_label && label < row.size(); ++label)
            sizes[label] += int{row[label] == 1};
    }
    if (known.empty()) return {};
    LabelAgreement agreement(labels);
    for (std::size_t at = 0; has_homophily && at < known.size();
         at += divide_up(std::ssize(known), most_nodes)) {
        for (const NodeId source : dataset.graph().in_neighbors(known[at])) {
            if (source != known[at] && is_known(source)) agreement.add(source, known[at]);
        }
    }
    return {agreement.correlation(), double(std::ranges::max(sizes)) / double(known.size())};
}

}  // namespace

DataProfile profile_of(const Dataset& dataset) {
    DataProfile profile;
    add_feature_profile(dataset, profile);
    for (std::int64_t split = 0; split < std::ssize(dataset.info().splits); ++split)
        profile.labels.push_back(label_profile(dataset, dataset.split(split)));
    return profile;
}

}  // namespace edgewise
