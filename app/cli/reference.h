#pragma once

#include "app/cli/context.h"

// The reference manual, generated from the commands and the parameter table.
namespace edgewise::cli {

std::string reference_as_markdown(const CLI::App& app);
std::string reference_as_man_page(const CLI::App& app);
/// The source of the module `edgewise._settings`.
std::string settings_as_python();

/// The subcommands that the help lists.
std::vector<const CLI::App*> visible_commands(const CLI::App& parent);

}  // namespace edgewise::cli
