#pragma once

#include "app/cli/context.h"

// The reference, made from the commands and the parameter table themselves.
namespace edgewise::cli {

std::string reference_as_markdown(const CLI::App& app);
std::string reference_as_man_page(const CLI::App& app);

/// Those that help lists.
std::vector<const CLI::App*> visible_commands(const CLI::App& parent);

}  // namespace edgewise::cli
