#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace edgewise {

/// What a container, a Slurm job or a systemd unit allows. /proc/meminfo shows the whole machine
/// regardless, and the kernel kills a process that believes it.
struct CgroupMemory {
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    std::int64_t limit_bytes = unlimited;
    /// What is left under the limit. Cached files count as free, since the kernel drops them.
    std::int64_t available_bytes = unlimited;
};

/// The tightest limits of this process's cgroup and of those above it, in version 1 or 2.
/// /proc and the mounts that it names are looked for under `root`.
CgroupMemory cgroup_memory(const std::filesystem::path& root = "/");

}  // namespace edgewise
