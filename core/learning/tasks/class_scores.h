#pragma once

#include "core/learning/training/task.h"

namespace edgewise {

/// `Task::evaluate` for classes. It also chooses the thresholds, on the validation nodes.
Evaluation evaluate_classes(Predictor& predictor, const TrainingContext& run);

}  // namespace edgewise
