#include "core/runs/launch/doctor.h"

#include <algorithm>

#include "core/base/build_info.h"
#include "core/base/error.h"
#include "core/base/system.h"
#include "core/machine/hardware.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {
namespace {

using FindingStatus = Finding::Status;

Finding probe_workers(Finding finding, std::int64_t ranks, FindingStatus on_failure) {
    try {
        const auto result = capture(worker_command({ranks}, {std::string(probe_flag)}));
        const auto answer = std::ranges::find_if(
            result.lines, [](const auto& line) { return line.starts_with(probe_answer); });
        if (result.exit_status != 0 || answer == result.lines.end()) {
            throw Error(tr("A test launch ended with status %1: %2", result.exit_status,
                           join(result.lines, " ")));
        }
        finding.detail = answer->substr(probe_answer.size());
    } catch (const Error& error) {
        finding.status = on_failure;
        finding.detail = describe(error);
    }
    return finding;
}

Finding examine_gpus(const Hardware& hardware) {
    const auto& [gpus, obstacle] = survey_gpus();
    std::vector<std::string> names;
    names.reserve(gpus.size());
    for (const auto& gpu : gpus)
        names.push_back(tr("%1 with %2", gpu.name, readable_bytes(gpu.memory_bytes)));
    if (!names.empty()) return {"gpu", "GPU", FindingStatus::Ok, join(names)};
    return {"gpu", "GPU", FindingStatus::Absent,
            hardware.gpus.empty() ? tr("none: %1", obstacle)
                                  : tr("%1 cannot be used: %2", join(hardware.gpus), obstacle)};
}

Finding examine_workbench() {
    Finding finding{"workbench", tr("Workbench"), FindingStatus::Absent, {}};
    if (!has_workbench()) {
        finding.detail = tr("not installed. %1", how_to_get_workbench());
    } else if (!has_display()) {
        finding.detail = tr("built, but there is no display");
    } else {
        finding.status = FindingStatus::Ok;
        finding.detail = tr("ready");
    }
    return finding;
}

Finding examine_operators() {
    const auto library = sibling_program("libedgewise_ops.so");
    const bool built = std::filesystem::exists(library);
    return {"operators", tr("Operators for Python"),
            built ? FindingStatus::Ok : FindingStatus::Absent,
            built ? library.string() : tr("not built")};
}

}  // namespace

bool has_workbench() {
    return std::filesystem::exists(sibling_program("edgewise-workbench"));
}

Translatable how_to_get_workbench() {
    return tr(
        "It needs Qt 6 and QCustomPlot, so the Python package leaves it out. Run ./run in "
        "Edgewise's source folder, or install its .deb package. Both open the same workspaces.");
}

std::vector<Finding> examine_installation() {
    const auto hardware = Hardware::detect();
    const auto build = build_info();
    constexpr auto ok = FindingStatus::Ok;
    return {
        {"version", "Edgewise", ok,
         tr("%1 (%2), built by %3", build.version, build.revision, build.compiler)},
        {"cores", tr("Cores"), ok, tr("%1 usable, %2", hardware.cores, hardware.processor)},
        {"memory", tr("Memory"), ok, readable_bytes(hardware.memory_bytes)},
        {"vector_instructions", tr("Vector instructions"), ok, hardware.vector_instructions},
        probe_workers({"libtorch", "LibTorch", ok, {}}, 1, FindingStatus::Broken),
        probe_workers({"mpi", "MPI", ok, {}}, 2, FindingStatus::Absent),
        examine_gpus(hardware),
        examine_workbench(),
        examine_operators(),
    };
}

}  // namespace edgewise
