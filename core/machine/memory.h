#pragma once

#include <cstdint>
#include <string>

// The machine's memory, capped by any cgroup's limit and the user's, and the memory use of
// processes.
namespace edgewise {

/// A process's proportional set size: a page shared by n processes counts as 1/n. Zero once the
/// process is gone.
std::int64_t proportional_memory_bytes(int process_id);

/// The peak resident set size of this process since it started, or since the last successful reset.
std::int64_t peak_resident_bytes();
bool reset_peak_resident_bytes();

/// The part of `proportional_memory_bytes` that the system cannot reclaim, which leaves out the
/// pages of mapped files.
std::int64_t held_memory_bytes(int process_id);

/// Makes this process treat the machine as having no more than this, or lifts that with 0.
/// $EDGEWISE_MEMORY_LIMIT does the same for every process.
void limit_memory(std::int64_t bytes);
/// Reads a limit such as "3GiB", and gives 0 for an empty text. Throws InputError for other texts.
std::int64_t memory_limit_in(const std::string& text);

std::int64_t total_memory_bytes();
std::int64_t available_memory_bytes();

/// Asks the kernel to kill this process first if memory runs out.
void volunteer_for_oom_killer();

}  // namespace edgewise
