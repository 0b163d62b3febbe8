#pragma once

#include "core/data/store/dataset_encoding.h"
#include "core/data/store/partition_folder.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// One part of a partition directory that Edgewise wrote, loaded into memory. Node IDs are global.
struct Part {
    DatasetInfo info;
    /// The part that owns each node of the whole graph.
    std::vector<PartId> owners;
    /// This part's nodes, in ascending order. Features, labels and roles have a row for each.
    std::vector<NodeId> nodes;
    /// The in-edges of this part's nodes, indexed by global node ID. There are no edge IDs.
    GraphArrays edges;
    /// These two have a row for each of `edges`, or none.
    std::vector<float> edge_features;
    std::vector<Timestamp> edge_times;
    /// For every node of the whole graph, or empty.
    std::vector<Timestamp> node_times;
    FeatureArrays features;
    std::vector<std::int32_t> label_values;
    std::vector<float> target_values;
    std::vector<RoleBits> roles;

    Labels labels() const {
        return {info.classes, info.multi_label, label_values, std::ssize(info.targets),
                target_values};
    }
};

enum class EdgeValueLoading : std::uint8_t { Skipped, Loaded };

/// Opens no other part's files. The values of edges are their weights, directions, features and
/// times.
Part load_part(const std::filesystem::path& folder, std::int64_t part, std::int64_t split,
               EdgeValueLoading edge_values = EdgeValueLoading::Skipped);

/// A hash of the checksums of the files that training reads, to detect files from another
/// partitioning.
std::int64_t part_fingerprint(const InputFile& part_folder);

/// Whether training can use the directory as it is, with one part per rank.
bool is_trainable_partition_folder(const std::filesystem::path& folder);

/// Throws unless every part's files exist. It does not open them.
void check_parts_exist(const std::filesystem::path& folder, std::int64_t parts);

/// Facts about the whole graph that the directory stores outside its manifest.
struct WholeGraphFacts {
    std::vector<std::string> node_names;
    std::vector<std::string> feature_names;
    bool symmetric = false;
};
WholeGraphFacts read_whole_graph_facts(const std::filesystem::path& folder);

/// The result of `fit_encoding` when the directory was written. Empty if the directory has none.
Encoding read_kept_encoding(const std::filesystem::path& folder, std::int64_t split,
                            Scaling scaling);
EdgeEncoding read_kept_edge_encoding(const std::filesystem::path& folder, std::int64_t split,
                                     Scaling scaling);

}  // namespace edgewise
