#include "core/graph/node_data.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/graph/statistics.h"

namespace edgewise {
namespace {

/// Multi-label nodes with no positive label form the extra stratum `labels.classes`. For
/// regression, which has no classes, that is the only stratum.
std::int32_t stratum_of(const Labels& labels, NodeId node, std::span<const std::int64_t> sizes) {
    if (labels.targets > 0) return 0;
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

std::vector<std::vector<NodeId>> strata_of(const Labels& labels, NodeId node_count) {
    const auto sizes = class_sizes(labels, node_count);
    std::vector<std::vector<NodeId>> strata(labels.classes + 1);
    for (NodeId node = 0; node < node_count; ++node) {
        if (labels.has_label(node)) strata[stratum_of(labels, node, sizes)].push_back(node);
    }
    return strata;
}

std::vector<std::pair<std::uint64_t, NodeId>> in_order_of_bits(
    std::span<const NodeId> nodes, const std::function<std::uint64_t(NodeId)>& bits_of) {
    std::vector<std::pair<std::uint64_t, NodeId>> drawn;
    drawn.reserve(nodes.size());
    for (const NodeId node : nodes) drawn.emplace_back(bits_of(node), node);
    std::ranges::sort(drawn);
    return drawn;
}

/// The remainder by 5 is the leading digit of the draw. Stored runs rely on that for their splits.
Role role_drawn(std::uint64_t bits, SplitShares shares) {
    constexpr std::uint64_t steps = 1U << 24U;
    const double draw = (double(bits % 5) + (double(bits / 5 % steps) + 0.5) / steps) / 5;
    if (draw < shares.train) return Role::Train;
    return draw < shares.train + shares.valid ? Role::Valid : Role::Test;
}

/// If none of `nodes` is in the set `to` and more than `kept` are in the set `from`, moves the
/// first of those to `to`. For a stable split, the order of `nodes` must depend only on their IDs.
void fill_empty_part(std::span<const NodeId> nodes, Role to, Role from, std::int64_t kept,
                     std::vector<RoleBits>& split) {
    const auto part_of = [&](NodeId node) { return split[node]; };
    if (std::ranges::count(nodes, bit_of(to), part_of) == 0 &&
        std::ranges::count(nodes, bit_of(from), part_of) > kept)
        split[*std::ranges::find(nodes, bit_of(from), part_of)] = bit_of(to);
}

/// Prefers to take a node from the other held-out set, so that the training set stays the same.
void fill_held_out_part(std::span<const NodeId> nodes, Role part, std::vector<RoleBits>& split) {
    fill_empty_part(nodes, part, part == Role::Valid ? Role::Test : Role::Valid, 1, split);
    fill_empty_part(nodes, part, Role::Train, 1, split);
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
    auto strata = strata_of(labels, node_count);
    // The cycle carries on from one stratum to the next. That keeps each class, and the whole
    // split, within a node or two of 60/20/20, however small the classes are.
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

std::vector<RoleBits> split_by_ids(const Labels& labels, NodeId node_count,
                                   const std::function<std::uint64_t(NodeId)>& bits_of,
                                   SplitShares shares) {
    constexpr std::size_t fewest_for_all_parts = 5;
    std::vector<RoleBits> split(node_count, 0);
    auto strata = strata_of(labels, node_count);
    for (auto& stratum : strata) {
        const auto drawn = in_order_of_bits(stratum, bits_of);
        stratum.clear();
        for (const auto& [bits, node] : drawn) {
            stratum.push_back(node);
            split[node] = bit_of(role_drawn(bits, shares));
        }
        fill_empty_part(stratum, Role::Train, Role::Valid, 0, split);
        fill_empty_part(stratum, Role::Train, Role::Test, 0, split);
        if (stratum.size() < fewest_for_all_parts) continue;
        for (const Role part : {Role::Valid, Role::Test}) fill_held_out_part(stratum, part, split);
    }
    // If a held-out set is still empty, take a node from any class that can spare one.
    for (const Role part : {Role::Valid, Role::Test}) {
        bool is_empty = std::ranges::count(split, bit_of(part)) == 0;
        for (auto stratum = strata.begin(); is_empty && stratum != strata.end(); ++stratum) {
            fill_held_out_part(*stratum, part, split);
            is_empty = std::ranges::none_of(
                *stratum, [&](NodeId node) { return split[node] == bit_of(part); });
        }
    }
    // In multi-label data a label may have no stratum of its own, and so no training node yet.
    for (const auto label : classes_without_training_nodes(labels, split)) {
        std::vector<NodeId> holders;
        for (const auto& stratum : strata) {
            std::ranges::copy_if(stratum, std::back_inserter(holders),
                                 [&](NodeId node) { return labels.of(node)[label] == 1; });
        }
        for (const Role part : {Role::Valid, Role::Test})
            fill_empty_part(holders, Role::Train, part, 0, split);
    }
    return split;
}

std::vector<RoleBits> folds_by_ids(const Labels& labels, NodeId node_count, std::int64_t folds,
                                   const std::function<std::uint64_t(NodeId)>& bits_of) {
    constexpr std::int64_t nodes_per_valid_node = 10;
    std::vector<NodeId> deck;
    for (const auto& stratum : strata_of(labels, node_count)) {
        for (const auto& [bits, node] : in_order_of_bits(stratum, bits_of)) deck.push_back(node);
    }
    std::vector<RoleBits> splits(folds * node_count);
    for (std::int64_t fold = 0; fold < folds; ++fold) {
        for (std::int64_t at = 0, others = fold; at < std::ssize(deck); ++at) {
            auto role = Role::Test;
            if (at % folds != fold)
                role = ++others % nodes_per_valid_node == 0 ? Role::Valid : Role::Train;
            splits[fold * node_count + deck[at]] = bit_of(role);
        }
    }
    return splits;
}

std::vector<std::int32_t> classes_without_training_nodes(const Labels& labels,
                                                         std::span<const RoleBits> split) {
    if (labels.classes == 0) return {};
    std::vector<bool> occurs(labels.classes);
    std::vector<bool> is_trained(labels.classes);
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if (!labels.has_label(node)) continue;
        const auto row = labels.of(node);
        for (std::int32_t at = 0; at < std::ssize(row); ++at) {
            if (labels.multi_label && row[at] != 1) continue;
            const auto label = labels.multi_label ? at : row[at];
            occurs[label] = true;
            if ((split[node] & bit_of(Role::Train)) != 0) is_trained[label] = true;
        }
    }
    std::vector<std::int32_t> untrained;
    for (std::int32_t label = 0; label < labels.classes; ++label) {
        if (occurs[label] && !is_trained[label]) untrained.push_back(label);
    }
    return untrained;
}

std::string_view role_name(RoleBits roles) {
    if ((roles & bit_of(Role::Test)) != 0) return "test";
    if ((roles & bit_of(Role::Valid)) != 0) return "valid";
    return roles != 0 ? "train" : "";
}

std::vector<NodeId> sample_of(std::vector<NodeId> items, std::int64_t most) {
    if (std::ssize(items) > most) {
        std::ranges::nth_element(items, items.begin() + most, {},
                                 [](NodeId item) { return scramble(item); });
        items.resize(most);
    }
    std::ranges::sort(items);
    return items;
}

std::vector<NodeId> scored_training_targets(std::span<const RoleBits> split) {
    auto training = nodes_in_role(split, Role::Train);
    std::erase_if(training, [&](NodeId target) { return split[target] != bit_of(Role::Train); });
    const auto held_out =
        std::ranges::count_if(split, [](RoleBits roles) { return roles > bit_of(Role::Train); });
    return sample_of(std::move(training), std::clamp<std::int64_t>(held_out / 4, 100, 2000));
}

float Features::value_at(NodeId node, std::int64_t column) const {
    if (!is_sparse()) return values[node * width + column];
    const auto stored = stored_columns(node);
    const auto found = std::ranges::lower_bound(stored, column);
    return found != stored.end() && *found == column ? stored_row(node)[found - stored.begin()] : 0;
}

}  // namespace edgewise
