#pragma once

#include <cstdint>

// How much memory the machine has, within its cgroup, and how much a process holds.
namespace edgewise {

/// A process's proportional set size: a page shared by n processes counts as 1/n. Zero once the
/// process is gone.
std::int64_t proportional_memory_bytes(int process_id);

/// The largest resident size of this process since it began, or since a reset that succeeded.
std::int64_t peak_resident_bytes();
bool reset_peak_resident_bytes();

std::int64_t total_memory_bytes();
std::int64_t available_memory_bytes();

/// If memory runs out, the kernel kills this process before any other.
void volunteer_for_oom_killer();

}  // namespace edgewise
