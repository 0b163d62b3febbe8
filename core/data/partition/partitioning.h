#pragma once

#include "core/data/partition/partitioner.h"
#include "core/data/store/dataset.h"

namespace edgewise {

struct PartitionRequest {
    std::int64_t parts = 2;
    /// "auto" uses METIS if it can handle the graph, and otherwise Fennel.
    std::string method = "auto";
    bool balance_training = false;
    bool balance_edges = false;
    /// The split whose training nodes are balanced and counted.
    std::int64_t split = 0;
    std::int64_t seed = 0;

    bool operator==(const PartitionRequest&) const = default;
};

struct PartSizes {
    std::int64_t nodes = 0;
    /// Edges whose destination is in this part.
    std::int64_t edges = 0;
    std::int64_t training_nodes = 0;
    /// Nodes of other parts that have an edge into this part.
    std::int64_t halo = 0;

    bool operator==(const PartSizes&) const = default;
};

struct PartitionQuality {
    std::string method;
    std::vector<PartSizes> parts;
    /// Directed edges between parts.
    std::int64_t edge_cut = 0;
    /// Entry [to * parts + from] counts the edges between two parts. Empty if there are more than
    /// `most_parts_in_matrix` parts.
    std::vector<std::int64_t> edge_matrix;
    /// The calculated size of the features of all parts' halo nodes.
    std::int64_t halo_bytes = 0;
    /// The time taken to compute the partition, excluding writing it.
    double seconds = 0;
    std::vector<std::string> warnings;

    static constexpr std::int64_t most_parts_in_matrix = 256;

    std::int64_t total(std::int64_t PartSizes::* size) const;
    /// The largest part's size divided by the mean size. 1 is perfect balance.
    double imbalance(std::int64_t PartSizes::* size = &PartSizes::nodes) const;
    double cut_share() const;
    bool operator==(const PartitionQuality&) const = default;
};

struct Partitioning {
    /// Each node's part. No part is empty.
    std::vector<PartId> owners;
    PartitionQuality quality;
};

Partitioning partition(const Dataset& dataset, const PartitionRequest& request,
                       const Progress& progress = {});

/// What `partition --json` prints.
void to_json(nlohmann::json& json, const PartitionQuality& quality);

/// Label and value pairs for display.
std::vector<std::pair<std::string, std::string>> summary_rows(const PartitionQuality& quality);

/// The equivalent `edgewise partition` command line. With an empty `out`, it writes no files.
std::vector<std::string> partition_command(const std::string& dataset,
                                           const PartitionRequest& request, const std::string& out);

}  // namespace edgewise
