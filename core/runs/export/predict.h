#pragma once

#include "core/base/progress.h"
#include "core/job/predict_job.h"
#include "core/runs/workspace/workspace.h"

// Applies a run's model to a dataset. The model needs LibTorch, so a worker process does the work.
namespace edgewise {

struct PredictRequest {
    /// A name or a path. If empty, the run's own dataset as it is now.
    std::string dataset = {};
    /// Either may be empty.
    std::filesystem::path table = {};
    std::filesystem::path embeddings = {};
    bool with_probabilities = false;
    /// "cpu", "cuda" or "auto".
    std::string device = "auto";
};

/// Each file is written atomically.
Predicted predict(const Workspace& workspace, const RunRecord& run, const PredictRequest& request,
                  const Progress& progress = {});

}  // namespace edgewise
