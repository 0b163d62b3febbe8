#include "core/graph/node_data.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/graph/statistics.h"

namespace edgewise {
namespace {

/// Multi-label nodes with no label at all form the extra stratum `labels.classes`.
std::int32_t stratum_of(const Labels& labels, NodeId node, std::span<const std::int64_t> sizes) {
    const auto row = labels.of(node);
    if (!labels.multi_label) return row[0];
    std::int32_t rarest = labels.classes;
    for (std::int32_t label = 0; label < labels.classes; ++label) {
        if (row[label] == 1 && (rarest == labels.classes || sizes[label] < sizes[rarest])) {
            rarest = label;
        }
    }
    return rarest;
}

}  // namespace

void Features::copy_row(NodeId node, float* row) const {
    if (!is_sparse()) {
        std::ranges::copy(stored_row(node), row);
        return;
    }
    std::fill_n(row, width, 0.0F);
    for (auto at = offsets[node]; at < offsets[node + 1]; ++at) row[columns[at]] = values[at];
}

void FeatureArrays::append_row(const Features& from, NodeId node) {
    const auto row = from.stored_row(node);
    values.insert(values.end(), row.begin(), row.end());
    if (!from.is_sparse()) return;
    const auto places = from.stored_columns(node);
    columns.insert(columns.end(), places.begin(), places.end());
    offsets.push_back(std::ssize(values));
}

std::vector<NodeId> nodes_in_role(std::span<const RoleBits> split, Role role) {
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if ((split[node] & bit_of(role)) != 0) nodes.push_back(node);
    }
    return nodes;
}

std::vector<RoleBits> stratified_split(const Labels& labels, NodeId node_count, std::int64_t seed) {
    const auto sizes = class_sizes(labels, node_count);
    std::vector<std::vector<NodeId>> strata(labels.classes + 1);
    for (NodeId node = 0; node < node_count; ++node) {
        if (labels.has_label(node)) strata[stratum_of(labels, node, sizes)].push_back(node);
    }
    // Dealing the strata out in one unbroken round keeps both each class and the whole within a
    // node or two of the shares, however small the classes are.
    constexpr Role deal[] = {Role::Train, Role::Valid, Role::Train, Role::Test, Role::Train};
    RandomStream random(RandomKey(seed, Purpose::Split));
    std::vector<RoleBits> split(node_count, 0);
    std::size_t dealt = 0;
    for (auto& stratum : strata) {
        random.shuffle(std::span(stratum));
        for (const NodeId node : stratum) split[node] = bit_of(deal[dealt++ % std::size(deal)]);
    }
    return split;
}

}  // namespace edgewise
