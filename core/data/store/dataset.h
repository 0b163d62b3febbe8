#pragma once

#include <filesystem>
#include <map>

#include "core/base/progress.h"
#include "core/data/formats/npy.h"
#include "core/data/store/dataset_info.h"
#include "core/graph/graph_times.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// A stored dataset, memory-mapped. The views that it returns are valid for its lifetime.
class Dataset {
public:
    explicit Dataset(const std::filesystem::path& folder)
        : Dataset(folder, read_manifest(folder)) {}
    Dataset(const std::filesystem::path& folder, DatasetInfo info);

    const DatasetInfo& info() const { return info_; }
    const Graph& graph() const { return graph_; }
    /// The raw features, before any encoding. NaN marks a missing value.
    const Features& features() const { return features_; }
    /// Drops the features' pages from this process's memory. They are paged in again on next use.
    void release_features() const;
    const Labels& labels() const { return labels_; }
    /// These three are indexed by edge ID or node ID, and are empty if the dataset lacks them.
    std::span<const float> edge_features() const;
    std::span<const std::int64_t> edge_times() const;
    std::span<const std::int64_t> node_times() const;
    GraphTimes times() const { return {node_times(), edge_times()}; }
    /// Empty unless this is a collection of graphs.
    std::span<const std::int32_t> graph_of_node() const;
    std::span<const RoleBits> split(std::int64_t index) const;

    /// These three are as in RawGraph, except that a training graph for link prediction lists its
    /// links, with `split(0)` for their roles.
    std::span<const NodePair> pairs() const;
    std::span<const RoleBits> pair_roles() const;
    std::span<const NegativePair> negatives() const;
    /// A row of edge features for each labelled pair, or none.
    std::span<const float> pair_features() const;
    /// One for each pair if the split follows time, unless they are links outside a training graph.
    std::span<const Timestamp> pair_times() const;
    /// For a training graph: one for each pair, or none if all are 1.
    std::span<const EdgeCopies> edge_copies() const;
    /// The file of the dense features, which a training graph shares with its dataset.
    const std::filesystem::path& feature_file() const { return feature_file_; }

    /// The node IDs in the source files. Empty if they are simply the numbers from 0.
    std::vector<std::string> node_names() const { return texts("node_names"); }
    std::vector<std::string> display_names() const { return texts("display_names"); }
    std::vector<std::string> graph_names() const { return texts("graph_names"); }
    /// A column's heading, or `heading=value` for a category. Empty if the source had no names.
    std::vector<std::string> feature_names() const { return texts("feature_names"); }
    std::vector<std::string> edge_feature_names() const { return texts("edge_feature_names"); }

private:
    std::vector<std::string> texts(const std::string& array) const;
    template <typename T>
    std::span<const T> view(const std::string& array, std::int64_t count) const;
    template <typename Row>
    std::span<const Row> rows(const std::string& array, std::int64_t count) const;

    DatasetInfo info_;
    std::filesystem::path feature_file_;
    std::map<std::string, MappedNpy> arrays_;
    Graph graph_;
    Features features_;
    Labels labels_;
    std::span<const RoleBits> splits_;
};

/// Converts the graph to CSC format, draws a split if it has none, and stores it atomically in
/// `folder`. `source` and `source_stamp` go into the manifest.
DatasetInfo write_dataset(const std::filesystem::path& folder, RawGraph graph,
                          const ImportRequest& source = {}, const std::string& source_stamp = {},
                          const Progress& progress = {}, const DatasetCheck& check = {});

}  // namespace edgewise
