#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

/// Shell completions for the last word of a command line. That word may be empty. If there are no
/// completions, the shell offers file names.
std::vector<std::string> completions(const CLI::App& app, std::span<const std::string> words);

}  // namespace edgewise::cli
