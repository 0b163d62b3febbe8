#include <unistd.h>

#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/base/system.h"
#include "core/machine/hardware.h"
#include "core/runs/launch/doctor.h"

namespace edgewise::cli {
namespace {

void run_doctor(Context& context) {
    constexpr std::array status_names = {"ok", "absent", "broken"};
    Json result = Hardware::detect();
    std::vector<Row> rows;
    for (const auto& finding : examine_installation()) {
        const char* status = status_names.at(static_cast<std::size_t>(finding.status));
        result["checks"][finding.key] = {{"status", status}, {"detail", finding.detail}};
        rows.push_back({finding.title, status, finding.detail});
        if (finding.status == Finding::Status::Broken) context.exit_status = WorkFailed;
    }
    result["workspace"] = context.workspace_root();
    rows.push_back({tr("Workspace"), "", context.workspace_root()});
    context.report(result, [&] { print_table(rows); });
}

}  // namespace

void open_workbench(const Context& context) {
    if (!has_workbench())
        throw Error(tr("The workbench is not installed."), how_to_get_workbench());
    if (!has_display()) {
        throw Error(tr("There is no display for the workbench."),
                    tr("'edgewise --help' lists what works without one."));
    }
    const auto program = sibling_program("edgewise-workbench");
    ::execl(program.c_str(), program.c_str(), "--workspace", context.workspace_root().c_str(),
            nullptr);
    throw Error(tr("Cannot start %1: %2.", program, system_reason()));
}

void add_system_commands(CLI::App& app, Context& context) {
    context.add_action(app, "gui", "Open the workbench, as edgewise alone does.",
                       [&] { open_workbench(context); });
    context.add_action(app, "doctor", "Show the hardware, and what is missing.",
                       [&] { run_doctor(context); });
}

}  // namespace edgewise::cli
