#include "core/runs/launch/worker_command.h"

#include <fstream>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/distribution.h"
#include "core/machine/launched_rank.h"
#include "core/runs/launch/mpirun.h"

namespace edgewise {
namespace {

/// `first`, and then the folders of this variable.
std::string search_path(const std::string& first, const char* variable) {
    const auto rest = environment(variable);
    return rest.empty() ? first : first + ":" + rest;
}

/// An installed package names its own interpreter. A build has a copy of the package beside it.
std::vector<std::string> python_worker(Command& command) {
    auto chosen = environment("EDGEWISE_PYTHON");
    if (chosen.empty()) chosen = "python3";
    const auto python = chosen.find('/') == std::string::npos
                            ? find_on_path(chosen)
                            : std::optional(std::filesystem::absolute(chosen));
    if (!python) {
        throw InputError(tr("A model of your own needs Python, but %1 is not on the PATH.", chosen),
                         tr("Set EDGEWISE_PYTHON to a Python that has torch."));
    }
    command.environment["PYTHONPATH"] = search_path(sibling_program("python"), "PYTHONPATH");
    // Files in the working folder must not hide the standard library's.
    command.environment["PYTHONSAFEPATH"] = "1";
    return {*python, "-u", "-m", "edgewise._worker"};
}

}  // namespace

RankSites sites_of(const Config& config) {
    if (config.ranks > 1 && launcher_number("SLURM_STEP_NUM_TASKS", 1) > 1) {
        throw InputError(tr("srun has started several copies of this command, and each would start "
                            "all the ranks."),
                         tr("Run it once, without srun, inside the allocation."));
    }
    const bool has_nodes = launcher_number("SLURM_JOB_NUM_NODES", 1) > 1;
    return {config.ranks, hosts_of_ranks(config),
            config.hosts.empty() && config.ranks > 1 && has_nodes, has_own_model(config)};
}

Command worker_command(const RankSites& sites, const std::vector<std::string>& arguments,
                       std::map<std::string, std::string> environment) {
    const auto worker = sibling_program("edgewise-worker");
    if (!std::filesystem::exists(worker)) {
        throw Error(tr("The program %1 is missing.", worker),
                    tr("Build or install Edgewise again."));
    }
    Command command{{}, std::move(environment)};
    command.environment[ranks_variable] = to_text(sites.ranks);
    // Idle trainer threads spin for about a millisecond, and then leave their core to the sampler.
    set_unless_chosen(command, "KMP_BLOCKTIME", "1");
    set_unless_chosen(command, "GOMP_SPINCOUNT", "30000");
    // OpenMP's thread binding would conflict with Edgewise's.
    command.environment["KMP_AFFINITY"] = "disabled";
    for (const char* name : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"})
        command.environment[name] = "";
    const auto program = sites.in_python ? python_worker(command) : std::vector{worker.string()};
    // The Python package says where its torch is. Only workers may load libraries from there.
    const auto of_package = edgewise::environment("EDGEWISE_LIBRARY_PATH");
    const auto libraries = of_package.empty() ? "" : search_path(of_package, "LD_LIBRARY_PATH");
    if (sites.needs_mpirun()) {
        add_mpirun(command, sites, worker, libraries);
    } else if (!libraries.empty()) {
        command.environment["LD_LIBRARY_PATH"] = libraries;
    }
    command.words.insert(command.words.end(), program.begin(), program.end());
    command.words.insert(command.words.end(), arguments.begin(), arguments.end());
    return command;
}

WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress, const RankSites& sites) {
    Process worker(worker_command(sites, arguments));
    std::string last_output_line;
    follow_lines(worker, progress, [&](const std::string& line) {
        last_output_line = line;
        return !line.starts_with(prefix);
    });
    if (!last_output_line.starts_with(prefix))
        return {std::nullopt, worker.wait(5).value_or(0), last_output_line};
    // Let mpirun exit by itself, since it leaves files behind if it is killed.
    if (sites.needs_mpirun()) worker.wait(5);
    return {last_output_line.substr(prefix.size())};
}

std::set<std::filesystem::path> mpi_segments_of(int process) {
    std::set<std::filesystem::path> files;
    std::ifstream maps("/proc/" + to_text(process) + "/maps");
    for (std::string word; maps >> word;) {
        // Open MPI 4 and 5 name them differently.
        if (word.starts_with("/dev/shm/vader_segment.") || word.starts_with("/dev/shm/sm_segment."))
            files.insert(word);
    }
    return files;
}

}  // namespace edgewise
