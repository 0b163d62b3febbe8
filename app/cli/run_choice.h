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

/// As `Context::add_command`, for options that have a RunChoice named `choice`.
template <typename Options>
std::pair<CLI::App&, Options&> add_run_command(Context& context, CLI::App& parent,
                                               const std::string& name, const std::string& summary,
                                               void (*action)(Context&, const Options&)) {
    auto added = context.add_command(parent, name, summary, action);
    added.second.choice.add_options(added.first);
    return added;
}

std::vector<RunRecord> filtered_runs(Context& context, const std::string& filter);
void add_filter_option(CLI::App& command, std::string& filter);

}  // namespace edgewise::cli
