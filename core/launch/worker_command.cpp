#include "core/launch/worker_command.h"

#include <poll.h>

#include "core/base/error.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

constexpr const char* ranks_variable = "EDGEWISE_RANKS";

void set_unless_chosen(Command& command, const char* variable, const char* value) {
    if (environment(variable).empty()) command.environment[variable] = value;
}

std::string find_mpirun() {
    // Debian's plain mpirun may belong to MPICH.
    for (const char* name : {"mpirun.openmpi", "mpirun"}) {
        if (const auto path = find_on_path(name)) return *path;
    }
    throw Error(tr("Several ranks need mpirun, which is not on the PATH."),
                tr("Install Open MPI (the package openmpi-bin), or use one rank."));
}

void add_mpirun(Command& command, std::int64_t ranks) {
    // Workers bind themselves, and the binding plan decides whether there are cores enough.
    command.words = {find_mpirun(), "-n", to_text(ranks), "--bind-to", "none", "--oversubscribe"};
    if (::geteuid() == 0) command.words.emplace_back("--allow-run-as-root");
    // A waiting rank gives way to its own sampler, and to other ranks when cores are short.
    set_unless_chosen(command, "OMPI_MCA_mpi_yield_when_idle", "1");
    // On one host, looking for network hardware and displays only delays the start.
    set_unless_chosen(command, "OMPI_MCA_pml", "ob1");
    set_unless_chosen(command, "OMPI_MCA_btl", "self,vader");
    set_unless_chosen(command, "HWLOC_COMPONENTS", "-gl,-opencl");
    // Containers usually forbid reading another process's memory.
    set_unless_chosen(command, "OMPI_MCA_btl_vader_single_copy_mechanism", "none");
    set_unless_chosen(command, "OMPI_MCA_odls_base_sigkill_timeout", "0");
}

}  // namespace

Command worker_command(std::int64_t ranks, const std::vector<std::string>& arguments) {
    const auto worker = sibling_program("edgewise-worker");
    if (!std::filesystem::exists(worker)) {
        throw Error(tr("The program %1 is missing.", worker),
                    tr("Build or install Edgewise again."));
    }
    Command command;
    if (ranks > 1) add_mpirun(command, ranks);
    command.words.push_back(worker);
    command.words.insert(command.words.end(), arguments.begin(), arguments.end());
    command.environment[ranks_variable] = to_text(ranks);
    // Idle trainer threads spin for about a millisecond, and then leave their core to the sampler.
    set_unless_chosen(command, "KMP_BLOCKTIME", "1");
    set_unless_chosen(command, "GOMP_SPINCOUNT", "30000");
    // OpenMP's own binding would fight ours.
    command.environment["KMP_AFFINITY"] = "disabled";
    for (const char* name : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY"})
        command.environment[name] = "";
    return command;
}

WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress) {
    constexpr int cancel_check_milliseconds = 100;
    Process worker(worker_command(1, arguments));
    std::string last_words;
    for (auto& output = worker.output();;) {
        if (progress.is_cancelled && progress.is_cancelled()) throw Cancelled();
        pollfd waiting{output.descriptor(), POLLIN, 0};
        if (::poll(&waiting, 1, cancel_check_milliseconds) <= 0) continue;
        if (!output.receive()) break;
        while (const auto line = output.take_line()) {
            if (line->starts_with(prefix)) return {line->substr(prefix.size())};
            last_words = *line;
        }
    }
    return {std::nullopt, worker.wait(5).value_or(0), last_words};
}

int launched_rank() {
    if (launched_ranks() == 1) return 0;
    return static_cast<int>(parse_integer(environment("OMPI_COMM_WORLD_RANK")).value_or(-1));
}

int launched_ranks() {
    return static_cast<int>(parse_integer(environment(ranks_variable)).value_or(1));
}

}  // namespace edgewise
