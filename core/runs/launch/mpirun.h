#pragma once

#include <filesystem>

#include "core/runs/launch/worker_command.h"

// Starting ranks through Open MPI's launcher, in version 4 or 5.
namespace edgewise {

/// Sets an environment variable, unless the user has set it already.
void set_unless_chosen(Command& command, const char* variable, const std::string& value);

/// The mpirun that was installed with this MPI library, if there is one.
std::optional<std::filesystem::path> mpirun_beside(const std::filesystem::path& library);

/// Starts the empty `command` with an mpirun invocation for these sites. It uses the mpirun of the
/// MPI library that `worker` loads. Another MPI's launcher, which a conda environment may put first
/// on the PATH, would start ranks that cannot find each other. `libraries`, unless empty, is the
/// workers' LD_LIBRARY_PATH.
void add_mpirun(Command& command, const RankSites& sites, const std::filesystem::path& worker,
                const std::string& libraries);

}  // namespace edgewise
