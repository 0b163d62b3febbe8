#include "app/cli/run_choice.h"

#include <set>

#include "core/runs/analysis/run_filter.h"
#include "core/runs/workspace/runs.h"

namespace edgewise::cli {

void RunChoice::add_options(CLI::App& command) {
    command.add_option("RUN", names, "A run's name or number.");
    add_filter_option(command, filter);
}

std::vector<RunRecord> RunChoice::runs(Context& context) const {
    auto chosen = find_runs(context.workspace(), names);
    if (!trimmed(filter).empty())
        std::ranges::move(filtered_runs(context, filter), std::back_inserter(chosen));
    std::set<RunId> seen;
    std::erase_if(chosen, [&](const RunRecord& run) { return !seen.insert(run.id).second; });
    if (!chosen.empty()) return chosen;
    if (filter.empty())
        throw InputError(tr("RUN is required."), tr("Name a run, or give --filter."));
    throw InputError(tr("No run matches '%1'.", filter), tr("'edgewise runs list' shows them."));
}

std::vector<RunRecord> filtered_runs(Context& context, const std::string& filter) {
    const RunFilter wanted(filter);
    auto runs = list_runs(context.workspace());
    std::erase_if(runs, [&](const RunRecord& run) { return !wanted.matches(run); });
    return runs;
}

void add_filter_option(CLI::App& command, std::string& filter) {
    command
        .add_option("--filter", filter, "The runs that match, as in 'sampler=neighbor val>0.7'.")
        ->type_name("TERMS");
}

}  // namespace edgewise::cli
