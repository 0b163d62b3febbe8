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
    /// One for each rank, or none.
    std::vector<std::string> hosts = {};
    /// Whether they go round the nodes of a Slurm allocation.
    bool by_slurm = false;

    bool spans_hosts() const { return by_slurm || !hosts.empty(); }
    bool needs_mpirun() const { return ranks > 1 || spans_hosts(); }
};

RankSites sites_of(const Config& config);

/// Starts the workers: directly for one on this machine, otherwise through Open MPI's mpirun.
/// Throws Error, with a remedy, if a program is missing.
Command worker_command(const RankSites& sites, const std::vector<std::string>& arguments = {},
                       std::map<std::string, std::string> environment = {});

struct WorkerReply {
    /// Empty if the worker ended without one.
    std::optional<std::string> answer;
    int exit_status = 0;
    std::string last_words = {};
};

/// Runs workers on this machine until one prints a line that starts with `prefix`; the rest is its
/// answer. Throws Cancelled if asked to, and the worker is then killed.
WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress, std::int64_t ranks = 1);

/// The files through which a rank on this host reaches the others. A killed mpirun leaves them.
std::set<std::filesystem::path> mpi_segments_of(int process);

}  // namespace edgewise
