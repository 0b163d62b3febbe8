#pragma once

#include <cstdint>
#include <set>

#include "core/base/progress.h"
#include "core/experiment/catalogue/config.h"
#include "core/runs/launch/process.h"

namespace edgewise {

/// Where workers are to run. By default that is this machine.
struct RankSites {
    std::int64_t ranks = 1;
    /// A host for each rank, or empty.
    std::vector<std::string> hosts = {};
    /// Whether the ranks are placed round-robin on the nodes of a Slurm allocation.
    bool by_slurm = false;
    /// Whether each worker runs inside a Python interpreter, as a user's model needs.
    bool in_python = false;

    bool spans_hosts() const { return by_slurm || !hosts.empty(); }
    bool needs_mpirun() const { return ranks > 1 || spans_hosts(); }
};

RankSites sites_of(const Config& config);

/// The command that starts the workers: directly for one worker on this machine, and otherwise
/// through Open MPI's mpirun. Throws Error, with a remedy, if a program is missing.
Command worker_command(const RankSites& sites, const std::vector<std::string>& arguments = {},
                       std::map<std::string, std::string> environment = {});

struct WorkerReply {
    /// Empty if the worker ended without answering.
    std::optional<std::string> answer;
    int exit_status = 0;
    std::string last_output_line = {};
};

/// Runs workers on this machine until one prints a line that starts with `prefix`. The rest of that
/// line is the answer. If `progress` is cancelled, it kills the workers and throws Cancelled.
WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress, const RankSites& sites = {});

/// The shared-memory files of a rank on this host, which a killed mpirun leaves behind.
std::set<std::filesystem::path> mpi_segments_of(int process);

}  // namespace edgewise
