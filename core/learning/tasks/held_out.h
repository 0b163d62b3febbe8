#pragma once

#include "core/learning/training/task.h"

namespace edgewise {

/// One validation or test node, with the model's current outputs.
struct HeldOutNode {
    std::span<const float> outputs;
    std::span<const std::byte> labels;
    /// A dataset may give a node both roles.
    bool is_valid = false;
    bool is_test = false;
};

/// Evaluates this rank's share of the validation and test nodes. Every rank must call it. Returns
/// whether the outputs were finite on all ranks.
bool visit_held_out_nodes(Predictor& predictor, const TrainingContext& run,
                          const std::function<void(const HeldOutNode&)>& visit);

}  // namespace edgewise
