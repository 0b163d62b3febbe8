#pragma once

#include "app/cli/context.h"
#include "core/experiment/settings/grid.h"

namespace edgewise::cli {

/// The placeholder that the help shows for the parameter's value.
std::string value_name(const Parameter& entry);

/// Adds a flag for each parameter that `is_offered` accepts, or for all. Values go into `settings`.
void add_parameter_flags(CLI::App& command, Settings& settings,
                         bool (*is_offered)(const Parameter&) = nullptr);

/// Like `add_parameter_flags`, but each flag collects several values for a grid.
void add_grid_flags(CLI::App& command, Grid& grid);
/// Like `add_grid_flags`, but a flag may also give an interval.
void add_range_flags(CLI::App& command, Grid& grid, bool (*is_offered)(const Parameter&));

}  // namespace edgewise::cli
