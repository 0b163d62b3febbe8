#pragma once

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// The final configuration of a run that awaits its race. Each candidate recipe is trained briefly,
/// with one seed whatever the run's, and judged by its validation score alone. The scores are kept
/// with the dataset, so further seeds and runs need no second race. `progress` is told the outcome.
Config race_recipes(const Workspace& workspace, const Config& config, const DatasetInfo& dataset,
                    const Progress& progress);

}  // namespace edgewise
