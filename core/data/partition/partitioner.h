#pragma once

#include "core/data/store/partition_folder.h"
#include "core/graph/node_data.h"

// The ways of giving each node a part. Flags, the window and the tests all read this list.
namespace edgewise {

/// What to even out. Nodes are always evened out.
struct PartitionGoal {
    std::int64_t parts = 2;
    std::int64_t seed = 0;
    /// Unless this is empty, its training nodes are evened out too.
    std::span<const RoleBits> split = {};
    bool balances_edges = false;

    bool is_training_node(NodeId node) const {
        return !split.empty() && (split[node] & bit_of(Role::Train)) != 0;
    }
};

/// Returns each node's part. It may leave parts empty.
using Partitioner = std::vector<PartId>(const Graph& graph, const PartitionGoal& goal,
                                        const Progress& progress);
Partitioner partition_by_metis, partition_by_metis_bisection, partition_by_fennel,
    partition_at_random;

struct PartitionerEntry {
    std::string name;
    std::string title;
    Partitioner* run = nullptr;
};

std::span<const PartitionerEntry> partitioner_catalogue();
/// An unknown name is an error that lists the known ones.
const PartitionerEntry& partitioner_entry(const std::string& name);

/// Why METIS cannot take a graph with this many edges, counted both ways. Empty if it can.
std::string obstacle_to_metis(std::int64_t nodes, std::int64_t edges, std::int64_t memory_bytes);

/// As METIS needs it: symmetric, and without loops, repeats or types.
GraphArrays cleaned_for_metis(const Graph& graph, const Progress& progress = {});

}  // namespace edgewise
