#include "app/cli/dry_runs.h"

#include "app/cli/console.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/runs/launch/dry_run.h"
#include "core/runs/queue/submit.h"

namespace edgewise::cli {

void report_dry_runs(Context& context, const Grid& grid) {
    const auto progress = console_progress();
    Json results = Json::array();
    std::vector<std::string> lines;
    for (const auto& series : plan_runs(context.workspace(), grid, progress)) {
        const auto& config = series.configs.front();
        const auto label = place_in_grid(config, grid);
        progress.update(tr("Dry run %1", label));
        const auto measured = dry_run(context.workspace(), config, series.dataset, progress);
        auto& result = results.emplace_back(
            Json{{"label", label},
                 {"runs", series.configs.size()},
                 {"estimated_memory_bytes", estimate_memory(config, series.dataset).total()},
                 {"error", measured.failure}});
        if (measured.failure) {
            context.exit_status = WorkFailed;
        } else {
            result.update({{"step_seconds", measured.step_seconds},
                           {"epoch_seconds", measured.epoch_seconds()},
                           {"peak_memory_bytes", measured.peak_memory_bytes},
                           {"peak_gpu_memory_bytes", measured.peak_gpu_memory_bytes}});
        }
        lines.push_back((label.empty() ? "" : label + ": ") + describe_dry_run(measured, config));
    }
    context.report({{"configurations", results}},
                   [&] { std::ranges::for_each(lines, print_result); });
}

}  // namespace edgewise::cli
