#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace edgewise {

/// The memory limit of a container, a Slurm job or a systemd unit. /proc/meminfo ignores this
/// limit, and the kernel kills a process that exceeds it.
struct CgroupMemory {
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    std::int64_t limit_bytes = unlimited;
    /// What is left under the limit. Cached files count as free, since the kernel drops them.
    std::int64_t available_bytes = unlimited;
};

/// The tightest limits among this process's cgroup and its ancestors, in cgroup v1 or v2. /proc and
/// the mounts that it lists are looked for under `root`.
CgroupMemory cgroup_memory(const std::filesystem::path& root = "/");

}  // namespace edgewise
