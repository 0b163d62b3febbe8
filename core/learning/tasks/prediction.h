#pragma once

#include "core/engine/ops/device.h"
#include "core/job/predict_job.h"

namespace edgewise {

/// The worker's side of `predict`, on all permitted cores. A failure is part of the answer.
PredictAnswer run_prediction(const PredictJob& job, const GpuBackend& gpus);

}  // namespace edgewise
