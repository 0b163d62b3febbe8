#pragma once

#include "app/cli/context.h"
#include "core/experiment/parameter.h"

namespace edgewise::cli {

/// A flag for each parameter, or for each that is offered, which records its value in `settings`.
void add_parameter_flags(CLI::App& command, Settings& settings,
                         bool (*is_offered)(const Parameter&) = nullptr);

}  // namespace edgewise::cli
