#pragma once

#include <cstdint>

// The machine's memory, capped by any cgroup limit, and the memory use of processes.
namespace edgewise {

/// A process's proportional set size: a page shared by n processes counts as 1/n. Zero once the
/// process is gone.
std::int64_t proportional_memory_bytes(int process_id);

/// The peak resident set size of this process since it started, or since the last successful reset.
std::int64_t peak_resident_bytes();
bool reset_peak_resident_bytes();

std::int64_t total_memory_bytes();
std::int64_t available_memory_bytes();

/// Asks the kernel to kill this process first if memory runs out.
void volunteer_for_oom_killer();

}  // namespace edgewise
