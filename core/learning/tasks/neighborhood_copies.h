#pragma once

#include "core/graph/neighborhood.h"
#include "core/learning/tasks/masked_rows.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

/// One target's surroundings, with the inputs that a model reads there.
struct Surroundings {
    NodeId target = 0;
    Neighborhood around;
    /// These have a row for each node, for each edge, and for the target if it is a pair.
    MaskedRows node_rows = {};
    MaskedRows edge_rows = {};
    MaskedRows pair_row = {};
};

/// A graph of many copies of one target's surroundings, each without some columns or nodes, so that
/// a model evaluates all of them in one pass. An absent node has no edges, and no columns.
class NeighborhoodCopies {
public:
    /// The arguments must outlive this object.
    NeighborhoodCopies(const ModelData& whole, const Surroundings& of, const Config& config);

    /// `nodes` has an entry for each node of the neighbourhood.
    void add(const Coalition& columns, const Coalition& nodes);

    /// Valid until the next `add`.
    ModelData model_data() const;
    /// The target in each copy.
    const std::vector<NodeId>& targets() const { return targets_; }

private:
    void add_node(std::int32_t node, NodeId first, const Coalition& columns,
                  const Coalition& nodes);
    void add_edge(std::int64_t edge, NodeId source, const Coalition& columns);
    void add_target(NodeId first, const Coalition& columns);

    const ModelData& whole_;
    const Surroundings& of_;
    const Config& config_;

    std::vector<NodeId> targets_;
    std::vector<NodeId> original_nodes_;
    GraphArrays graph_;
    std::vector<std::int32_t> degrees_;
    std::vector<std::int32_t> loops_;
    std::vector<float> mean_weights_;
    std::vector<Timestamp> edge_times_;
    std::vector<Timestamp> target_times_;
    FeatureArrays features_;
    FeatureArrays edge_features_;
    FeatureArrays pair_features_;
    std::vector<NodePair> pairs_;
    Adjacency members_;
};

}  // namespace edgewise
