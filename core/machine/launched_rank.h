#pragma once

// What a launcher, such as mpirun or Slurm, has told this process through its environment.
namespace edgewise {

/// The supervisor sets this for its workers, since a lone worker is started without mpirun.
inline constexpr const char* ranks_variable = "EDGEWISE_RANKS";

/// The whole number in an environment variable, or `otherwise` if it holds none.
int launcher_number(const char* variable, int otherwise);

/// This process's rank, and the number of ranks.
int launched_rank();
int launched_ranks();
/// The same among the ranks on this host.
int launched_rank_on_host();
int launched_ranks_on_host();

}  // namespace edgewise
