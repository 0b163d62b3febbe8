#include "core/data/partition/partitioner.h"

#include "core/base/random.h"

namespace edgewise {

std::vector<PartId> partition_at_random(const Graph& graph, const PartitionGoal& goal,
                                        const Progress& /*progress*/) {
    auto order = node_range(graph.node_count());
    RandomStream(RandomKey(goal.seed, Purpose::Partitioning)).shuffle(std::span(order));
    // Sort similar nodes together, so that round-robin assignment spreads them evenly.
    std::ranges::stable_sort(order, {}, [&](NodeId node) {
        return std::pair(goal.is_training_node(node),
                         goal.balances_edges ? graph.in_degree(node) : 0);
    });
    std::vector<PartId> owners(order.size());
    for (std::int64_t turn = 0; turn < std::ssize(order); ++turn)
        owners[order[turn]] = static_cast<PartId>(turn % goal.parts);
    return owners;
}

std::span<const PartitionerEntry> partitioner_catalogue() {
    static const std::vector<PartitionerEntry> partitioners = {
        {"metis", tr("METIS, k-way"), partition_by_metis},
        {"metis-recursive", tr("METIS, recursive"), partition_by_metis_bisection},
        {"fennel", tr("Fennel, streaming"), partition_by_fennel},
        {"random", tr("Random"), partition_at_random},
    };
    return partitioners;
}

const PartitionerEntry& partitioner_entry(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& entry : partitioner_catalogue()) {
        if (entry.name == lowercase(name)) return entry;
        names.push_back(entry.name);
    }
    throw InputError(tr("There is no partitioner '%1'.", name),
                     tr("Choose one of: %1.", join(names)));
}

}  // namespace edgewise
