#pragma once

#include "core/data/store/partition_folder.h"
#include "core/graph/node_data.h"

// The graph partitioners. The command line, the window and the tests all use this catalogue.
namespace edgewise {

/// What to balance across the parts. The number of nodes is always balanced.
struct PartitionGoal {
    std::int64_t parts = 2;
    std::int64_t seed = 0;
    /// If not empty, this split's training nodes are balanced too.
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
/// Throws InputError, listing the known names, for an unknown name.
const PartitionerEntry& partitioner_entry(const std::string& name);

/// Why METIS cannot handle a graph of this size, or empty if it can. `edges` counts both
/// directions.
std::string obstacle_to_metis(std::int64_t nodes, std::int64_t edges, std::int64_t memory_bytes);

/// The graph as METIS needs it: symmetric, and without self-loops, duplicates or edge types.
GraphArrays cleaned_for_metis(const Graph& graph, const Progress& progress = {});

}  // namespace edgewise
