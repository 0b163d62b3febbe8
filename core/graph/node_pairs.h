#pragma once

#include <compare>

#include "core/graph/node_data.h"

// The targets of link prediction and of tasks on edges.
namespace edgewise {

/// Stored as a row of three int32 values. `relation` is the index of an edge type.
struct NodePair {
    NodeId source = 0;
    NodeId target = 0;
    std::int32_t relation = 0;

    auto operator<=>(const NodePair&) const = default;
};

/// A pair that is not a link, for scoring held-out links. Stored as a row of five int32 values.
struct NegativePair {
    static constexpr std::int32_t every_link = -1;

    NodePair pair;
    /// The bit of the validation set or of the test set.
    std::int32_t role = 0;
    /// The index of the one link that this pair is ranked against, if it has one.
    std::int32_t rival = every_link;
};

/// How many edges, of any type, join a pair's nodes in each direction.
struct EdgeCopies {
    std::int32_t forward = 1;
    std::int32_t backward = 1;
};

/// A split in the order of these random numbers. Equal numbers stay in the same part.
std::vector<RoleBits> split_of_edges(std::span<const std::uint64_t> numbers,
                                     SplitShares shares = shares_of_edges);

/// One split of a cross-validation in the same way. A twentieth of the other folds is for
/// validation.
std::vector<RoleBits> fold_of_edges(std::span<const std::uint64_t> numbers, std::int64_t fold,
                                    std::int64_t folds);

/// For each edge type, the first type that joins nearly the same nodes, in either direction: at
/// least nine tenths of each one's pairs are the other's too. A relation and its reverse thus share
/// a group, whatever they are called.
std::vector<TypeId> relation_groups(const Graph& graph, std::int64_t relations);

EdgeCopies count_copies(const Graph& graph, const NodePair& pair);

}  // namespace edgewise
