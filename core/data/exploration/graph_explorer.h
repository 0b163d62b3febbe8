#pragma once

#include "core/base/shared.h"
#include "core/data/exploration/label_groups.h"
#include "core/data/store/node_cells.h"

namespace edgewise {

/// Each pair of these nodes that an edge joins, once. The ends are indices in `nodes`.
std::vector<DrawnEdge> edges_among(const Graph& graph, std::span<const NodeId> nodes);

/// Draws a stored graph, or parts of it. Several threads may use it at once.
class GraphExplorer {
public:
    explicit GraphExplorer(const std::filesystem::path& folder);
    GraphExplorer(const GraphExplorer&) = delete;
    GraphExplorer& operator=(const GraphExplorer&) = delete;

    const Dataset& dataset() const { return dataset_; }
    const NodeCells& nodes() const { return nodes_; }

    struct Overview {
        Drawing drawing;
        /// Each node's cluster, if the drawing's keys are clusters. Otherwise they are nodes.
        std::vector<std::int32_t> clusters;
    };
    /// The whole graph if it is small, the first graphs of a collection, or else clusters.
    Overview overview(const Progress& progress) const;
    /// The best-connected core of a cluster.
    Drawing cluster(const Overview& overview, std::int64_t cluster, const Progress& progress) const;
    /// Adds a node and more of its neighbours to a drawing of nodes, which may be empty.
    Drawing expanded(const Drawing& earlier, NodeId node, const Progress& progress) const;

private:
    Drawing drawing_of(std::span<const NodeId> nodes, const Progress& progress,
                       const Drawing& earlier = {}) const;
    Overview by_clusters(const Progress& progress) const;
    /// In either direction, without the node itself.
    std::vector<NodeId> neighbors_of(NodeId node, const Progress& progress) const;

    Dataset dataset_;
    NodeCells nodes_;
    LabelGroups groups_;
};

}  // namespace edgewise
