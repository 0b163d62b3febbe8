#pragma once

#include <cstdint>

#include "core/base/progress.h"
#include "core/launch/process.h"

namespace edgewise {

/// Starts `ranks` workers on this host: directly for one, otherwise through Open MPI's mpirun.
/// Throws Error, with a remedy, if a program is missing.
Command worker_command(std::int64_t ranks, const std::vector<std::string>& arguments = {});

struct WorkerReply {
    /// Empty if the worker ended without one.
    std::optional<std::string> answer;
    int exit_status = 0;
    std::string last_words = {};
};

/// Runs a lone worker until it prints a line that starts with `prefix`; the rest is its answer.
/// Throws Cancelled if asked to, and the worker is then killed.
WorkerReply ask_worker(const std::vector<std::string>& arguments, std::string_view prefix,
                       const Progress& progress);

/// This process's rank and the number of ranks, as the launcher has set them.
int launched_rank();
int launched_ranks();

}  // namespace edgewise
