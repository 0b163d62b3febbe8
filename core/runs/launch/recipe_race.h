#pragma once

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// Chooses the final configuration of a run with the preset "auto". Each candidate recipe is
/// trained briefly with a fixed seed, and judged by its validation score alone. The scores are
/// cached with the dataset, so further seeds and runs need no second race. The outcome is reported
/// to `progress`.
Config race_recipes(const Workspace& workspace, const Config& config, const DatasetInfo& stored,
                    const Progress& progress);

}  // namespace edgewise
