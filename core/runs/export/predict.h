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
    /// For a model of links or edges: a table of the pairs to predict for.
    std::filesystem::path pairs = {};
    /// For a model of links: how many new links to list for each node, if there is no table of
    /// pairs.
    std::optional<std::int64_t> top_k = {};
    /// Whether the table also has each row's true label and its part of the split.
    bool with_labels = false;
};

inline constexpr std::int64_t usual_top_k = 10;

/// Each file is written atomically. Its name chooses its format: see `table_format_of`. Otherwise
/// the predictions are CSV, and the embeddings .npy.
Predicted predict(const Workspace& workspace, const RunRecord& run, const PredictRequest& request,
                  const Progress& progress = {});

/// The job that applies a run's model to a dataset of the workspace, with no files to write yet.
PredictJob predict_job(const Workspace& workspace, const RunRecord& run, const DatasetInfo& dataset,
                       const Progress& progress);

Predicted predict_in_worker(const PredictJob& job, const Progress& progress);

/// Exports the dataset with the run's predictions as attributes. The split is the run's unless
/// given.
void export_with_predictions(const Workspace& workspace, const RunRecord& run,
                             const DatasetInfo& dataset, const std::filesystem::path& file,
                             std::optional<std::int64_t> split, const Progress& progress);

}  // namespace edgewise
