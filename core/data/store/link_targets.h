#pragma once

#include "core/data/store/dataset.h"
#include "core/graph/known_links.h"

// Any graph can be used for link prediction. This chooses its links, their split and the negatives.
namespace edgewise {

/// Whether the relation is one such as "rev_writes", beside "writes".
bool is_added_reverse(const DatasetInfo& info, const EdgeType& type);

SplitShares shares_of_links(const DatasetInfo& info);

/// The manifest that link prediction sees, without opening the arrays: it has no labels, and one
/// split whose sizes are estimates. `edge_type` names a relation, or is empty for all of them.
/// Throws InputError if there is no such relation.
DatasetInfo info_for_links(DatasetInfo info, const std::string& edge_type);

/// `info` must be one for link prediction.
LinkRules link_rules(const DatasetInfo& info);

/// Whether every predicted link is the same as its reverse.
bool has_symmetric_links(const DatasetInfo& info);
/// Whether the predicted links are of one relation between two types, such as users and films.
bool is_recommendation(const DatasetInfo& info);

/// Every edge of these relations, once. An edge of a symmetric relation has its lower node first.
std::vector<NodePair> edges_as_pairs(const Graph& graph, const LinkRules& rules,
                                     std::span<const TypeId> relations);

struct LinkTargets {
    std::vector<TypeId> relations;
    /// Distinct and in ascending order, with a role for each.
    std::vector<NodePair> pairs;
    std::vector<RoleBits> roles;
    /// If the split follows time: when each link first appears.
    std::vector<Timestamp> times;
    std::vector<NegativePair> negatives;
    /// Whether the files gave negatives for every held-out part. Otherwise they were drawn.
    bool has_given_negatives = false;
};

/// The files' own split is used if there is one. The seed draws whatever the files leave open.
LinkTargets link_targets(const Dataset& dataset, const std::string& edge_type,
                         std::span<const TypeId> groups, std::int64_t seed);

}  // namespace edgewise
