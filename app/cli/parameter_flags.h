#pragma once

#include "app/cli/context.h"
#include "core/experiment/settings/grid.h"

namespace edgewise::cli {

/// What help shows in place of its value.
std::string value_name(const Parameter& entry);

/// A flag for each parameter, or for each that is offered, which records its value in `settings`.
void add_parameter_flags(CLI::App& command, Settings& settings,
                         bool (*is_offered)(const Parameter&) = nullptr);

/// The same flags, which here gather several values.
void add_grid_flags(CLI::App& command, Grid& grid);

}  // namespace edgewise::cli
