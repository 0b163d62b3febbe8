#pragma once

#include "core/base/progress.h"
#include "core/runs/workspace/workspace.h"

// From a run's settings to the data that it trains on.
namespace edgewise {

/// The value of the setting "dataset" for a name or path that the user typed, with any import
/// options. Unlike a name that was picked from a list, a typed name may refer to a local folder.
std::string dataset_name_for(const Workspace& workspace, const ImportRequest& typed,
                             const Progress& progress);

/// The dataset or partition directory that the settings name. A path is imported if need be, but
/// the name of a dataset always means that dataset.
DatasetInfo dataset_to_train_on(const Workspace& workspace, const Settings& settings,
                                const Progress& progress);

/// Throws if the dataset is no longer the one that the run began with.
DatasetInfo dataset_of_run(const Workspace& workspace, const RunRecord& run);

/// Stores the run's ModelSchema beside its checkpoint, unless it is there already. From then on
/// the model can be used without the dataset that it was trained on.
void keep_schema(const Workspace& workspace, const RunRecord& run);

/// Writes the dataset that the run trained on as an .npz file.
void export_graph_of_run(const Workspace& workspace, const RunRecord& run,
                         const std::filesystem::path& file, const Progress& progress = {});

/// The folder that the workers open: the dataset's folder or its partition directory. The
/// partitions, and any files that the sampler caches there, are created if need be.
std::filesystem::path training_folder(const Workspace& workspace, const Config& config,
                                      const Progress& progress);

}  // namespace edgewise
