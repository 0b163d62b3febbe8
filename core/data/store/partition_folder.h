#pragma once

#include "core/data/formats/array_set.h"
#include "core/graph/graph.h"
#include "core/graph/graph_types.h"

// The files and keys of a partition directory in PyG's format.
namespace edgewise {

using PartId = std::uint16_t;
inline constexpr std::int64_t most_parts = 65'535;

namespace partition_file {
inline constexpr const char* meta = "META.json";
inline constexpr const char* graph = "graph.pt";
inline constexpr const char* node_features = "node_feats.pt";
inline constexpr const char* edge_features = "edge_feats.pt";
/// Data that PyG's format has no place for. The top-level file holds names and encodings, and each
/// part's file holds labels, splits, and the edges' weights and directions.
inline constexpr const char* extras = "edgewise.pt";
}  // namespace partition_file

bool is_partition_folder(const InputFile& folder);

/// The constructor reads the files that all parts share. A part's files are opened on request.
class PartitionFolder {
public:
    explicit PartitionFolder(InputFile folder, Progress progress = {});

    const InputFile& folder() const { return folder_; }
    std::int64_t parts() const { return parts_; }
    /// Only the types' names and the node counts are set.
    const std::vector<NodeType>& node_types() const { return node_types_; }
    const std::vector<EdgeType>& edge_types() const { return edge_types_; }
    /// The part that owns each node, by global node ID.
    const std::vector<PartId>& owners() const { return owners_; }
    std::int64_t edge_count(std::size_t type) const;

    /// These throw InputError if the folder or file is missing.
    InputFile part_folder(std::int64_t part) const;
    InputFile part_file(std::int64_t part, const char* file) const;
    ArraySet open(std::int64_t part, const char* file) const;

    /// The prefix of a type's keys in a part's files.
    std::string node_prefix(std::size_t type) const;
    std::string edge_prefix(std::size_t type) const;

    /// The typed IDs of a part's nodes, in row order. Throws if they disagree with the node map.
    std::vector<NodeId> read_nodes(const ArraySet& node_features, std::int64_t part,
                                   std::size_t type) const;

    /// Visits a part's edges of one type in batches, in stored order, with typed IDs. Throws if a
    /// destination belongs to another part.
    using EdgeVisitor =
        std::function<void(std::span<const NodeId> sources, std::span<const NodeId> destinations)>;
    void read_edges(const ArraySet& graph, std::int64_t part, std::size_t type,
                    const EdgeVisitor& visit) const;

private:
    void read_meta();
    std::span<const PartId> owners_of(std::size_t type) const;
    Array open_map(const std::string& kind, const std::string& type) const;

    InputFile folder_;
    Progress progress_;
    std::int64_t parts_ = 0;
    bool is_typed_ = false;
    std::vector<NodeType> node_types_;
    std::vector<EdgeType> edge_types_;
    std::vector<PartId> owners_;
};

}  // namespace edgewise
