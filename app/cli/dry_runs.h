#pragma once

#include "app/cli/context.h"
#include "core/experiment/settings/grid.h"

namespace edgewise::cli {

/// Measures a few steps of each configuration, and prints that beside the calculated memory.
void report_dry_runs(Context& context, const Grid& grid);

}  // namespace edgewise::cli
