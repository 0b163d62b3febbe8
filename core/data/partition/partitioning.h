#pragma once

#include "core/data/partition/partitioner.h"
#include "core/data/store/dataset.h"

namespace edgewise {

struct PartitionRequest {
    std::int64_t parts = 2;
    /// With "auto", METIS if it can take the graph, and otherwise Fennel.
    std::string method = "auto";
    bool balance_training = false;
    bool balance_edges = false;
    /// Whose training nodes count.
    std::int64_t split = 0;
    std::int64_t seed = 0;

    bool operator==(const PartitionRequest&) const = default;
};

struct PartSizes {
    std::int64_t nodes = 0;
    /// Those that end in it.
    std::int64_t edges = 0;
    std::int64_t training_nodes = 0;
    /// The other parts' nodes that have an edge into it.
    std::int64_t halo = 0;

    bool operator==(const PartSizes&) const = default;
};

struct PartitionQuality {
    std::string method;
    std::vector<PartSizes> parts;
    /// Directed edges between parts.
    std::int64_t edge_cut = 0;
    /// Entry [to * parts + from] counts edges. It is empty beyond `most_parts_in_matrix`.
    std::vector<std::int64_t> edge_matrix;
    /// The features of every part's halo, by calculation.
    std::int64_t halo_bytes = 0;
    /// Choosing the parts, without writing them.
    double seconds = 0;
    std::vector<std::string> warnings;

    static constexpr std::int64_t most_parts_in_matrix = 256;

    std::int64_t total(std::int64_t PartSizes::* size) const;
    /// The largest part's size over the mean, so 1 at best.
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

/// Labels and values for people to read.
std::vector<std::pair<std::string, std::string>> summary_rows(const PartitionQuality& quality);

/// The words of the command that does this. With no `out`, it writes nothing.
std::vector<std::string> partition_command(const std::string& dataset,
                                           const PartitionRequest& request, const std::string& out);

}  // namespace edgewise
