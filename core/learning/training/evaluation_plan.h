#pragma once

#include "core/learning/training/chunk_builder.h"

namespace edgewise {

/// What one rank does for one layer of an evaluation.
struct LayerPlan {
    /// The nodes whose neighbours it gathers.
    Sweep sweep;
    /// Whether the input is multiplied by the neighbours' weights before the sweep, so that the
    /// sweep gathers those messages.
    bool projects_first = false;
};

/// Which rows an evaluation computes, and in which order of operators. It depends on the network's
/// shapes and not on its weights, so it serves every epoch.
struct EvaluationPlan {
    std::vector<NodeId> targets;
    std::vector<LayerPlan> layers;
    /// If the first layer projects first, the nodes whose features this rank projects.
    Sweep projected = {};
    /// The nodes whose aggregates of the features are kept between evaluations. The first layer
    /// computes them in addition to its sweep.
    Sweep kept = {};
};

struct EvaluationOptions {
    /// Whether sweeps can read any node's row where it is. They cannot on a part, for layers that
    /// need compact blocks, or on a GPU that has no room for all rows.
    bool reads_in_place = false;
    bool reads_features_in_place = false;
    bool reads_neighbors = true;
    /// The memory for kept aggregates, over all ranks.
    std::int64_t kept_bytes = 0;
};

/// The ranks call this together, each with its own targets, and get the same orders of operators.
EvaluationPlan plan_evaluation(const ModelData& data, const Network& network,
                               std::span<const NodeId> targets, const EvaluationOptions& options,
                               const ProcessGroup& group);

}  // namespace edgewise
