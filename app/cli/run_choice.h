#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

/// The runs that a command acts on: those named as arguments, plus those that match `--filter`.
struct RunChoice {
    std::vector<std::string> names;
    std::string filter;

    void add_options(CLI::App& command);
    /// The chosen runs, without duplicates. Throws if there are none, or if a name is unknown.
    std::vector<RunRecord> runs(Context& context) const;
};

/// Like `Context::add_command`, for Options that have a RunChoice member named `choice`.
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
