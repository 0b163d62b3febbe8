#pragma once

#include "core/results/predict.h"

namespace edgewise {

/// The worker's side of `predict`, on all permitted cores. A failure is part of the answer.
PredictAnswer run_prediction(const PredictJob& job);

}  // namespace edgewise
