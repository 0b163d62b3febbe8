#pragma once

#include "core/data/store/dataset_encoding.h"
#include "core/data/store/partition_folder.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// One part of a directory that Edgewise wrote, in memory. Node IDs are the whole graph's.
struct Part {
    DatasetInfo info;
    /// By node.
    std::vector<PartId> owners;
    /// Its own, ascending. The rows below are theirs.
    std::vector<NodeId> nodes;
    /// It has a list for every node, which is empty for those of other parts, and no edge IDs.
    GraphArrays edges;
    FeatureArrays features;
    std::vector<std::int32_t> label_values;
    std::vector<float> target_values;
    std::vector<RoleBits> roles;

    Labels labels() const {
        return {info.classes, info.multi_label, label_values, std::ssize(info.targets),
                target_values};
    }
};

/// Opens no other part's files.
Part load_part(const std::filesystem::path& folder, std::int64_t part, std::int64_t split);

/// From the checksums in the files that training reads, so that one from elsewhere is noticed.
std::int64_t part_fingerprint(const InputFile& part_folder);

/// Whether training can take the path as it is, a part for each rank.
bool is_trainable_partition_folder(const std::filesystem::path& folder);

/// Throws unless every part's files are there. It opens none of them.
void check_parts_exist(const std::filesystem::path& folder, std::int64_t parts);

/// What the directory keeps of the whole graph, beyond its manifest.
struct WholeGraphFacts {
    std::vector<std::string> node_names;
    std::vector<std::string> feature_names;
    bool symmetric = false;
};
WholeGraphFacts read_whole_graph_facts(const std::filesystem::path& folder);

/// As `fit_encoding` gave it when the directory was written. Empty if the directory has none.
Encoding read_kept_encoding(const std::filesystem::path& folder, std::int64_t split,
                            Scaling scaling);

}  // namespace edgewise
