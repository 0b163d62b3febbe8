#pragma once

#include "core/learning/training/task.h"

namespace edgewise {

/// One validation, test or scored training node, with the model's current outputs.
struct HeldOutNode {
    std::span<const float> outputs;
    std::span<const std::byte> labels;
    /// A dataset may give a node both roles.
    bool is_valid = false;
    bool is_test = false;

    bool is_train() const { return !is_valid && !is_test; }
};

/// Evaluates this rank's share of the validation and test nodes. Every rank must call it. Returns
/// whether the outputs were finite on all ranks.
///
/// The nodes are dealt into this many groups, which are visited in parallel. So `visit` should add
/// each node to its group's own totals.
bool visit_held_out_nodes(Predictor& predictor, const TrainingContext& run, std::int64_t groups,
                          const std::function<void(std::int64_t group, const HeldOutNode&)>& visit);

}  // namespace edgewise
