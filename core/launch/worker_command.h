#pragma once

#include <cstdint>

#include "core/launch/process.h"

namespace edgewise {

/// Starts `ranks` workers on this host: directly for one, otherwise through Open MPI's mpirun.
/// Throws Error, with a remedy, if a program is missing.
Command worker_command(std::int64_t ranks, const std::vector<std::string>& arguments = {});

/// This process's rank and the number of ranks, as the launcher has set them.
int launched_rank();
int launched_ranks();

}  // namespace edgewise
