#pragma once

#include <filesystem>

#include "core/runs/launch/worker_command.h"

// Starting ranks through Open MPI's launcher, in version 4 or 5.
namespace edgewise {

/// Leaves a variable that the user has set as it is.
void set_unless_chosen(Command& command, const char* variable, const std::string& value);

/// The mpirun that was installed with this MPI library, if there is one.
std::optional<std::filesystem::path> mpirun_beside(const std::filesystem::path& library);

/// Makes `command`, which has no words yet, start what follows at these sites. It takes the mpirun
/// of the library that `worker` loads: another MPI's, as a conda environment may put first on the
/// PATH, would start ranks that cannot find each other.
void add_mpirun(Command& command, const RankSites& sites, const std::filesystem::path& worker);

}  // namespace edgewise
