#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

/// The runs that a command is about: those that are named, and those that `--filter` finds.
struct RunChoice {
    std::vector<std::string> names;
    std::string filter;

    void add_options(CLI::App& command);
    /// Each once, and at least one. All are looked up before anything is done to any.
    std::vector<RunRecord> runs(Context& context) const;
};

std::vector<RunRecord> filtered_runs(Context& context, const std::string& filter);
void add_filter_option(CLI::App& command, std::string& filter);

}  // namespace edgewise::cli
