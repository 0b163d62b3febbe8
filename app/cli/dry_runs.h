#pragma once

#include "app/cli/context.h"
#include "core/experiment/settings/grid.h"

namespace edgewise::cli {

/// Times a few steps of each configuration, and prints the results with the estimated memory.
void report_dry_runs(Context& context, const Grid& grid);

}  // namespace edgewise::cli
