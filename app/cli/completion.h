#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

/// What a shell may offer for the last of a command line's words, which may be empty. With
/// nothing, it offers files.
std::vector<std::string> completions(const CLI::App& app, std::span<const std::string> words);

}  // namespace edgewise::cli
