#pragma once

// What a launcher, such as mpirun or Slurm, tells this process through environment variables.
namespace edgewise {

/// The number of ranks. The supervisor sets it, since a single worker is started without mpirun.
inline constexpr const char* ranks_variable = "EDGEWISE_RANKS";

/// Open MPI has had this name since version 3.
inline constexpr const char* mpi_library_name = "libmpi.so.40";

/// The integer in an environment variable, or `otherwise` if it is unset or not an integer.
int launcher_number(const char* variable, int otherwise);

/// This process's rank, and the number of ranks.
int launched_rank();
int launched_ranks();
/// This process's local rank, and the number of ranks on this host.
int launched_rank_on_host();
int launched_ranks_on_host();

}  // namespace edgewise
