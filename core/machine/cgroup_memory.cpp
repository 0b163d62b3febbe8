#include "core/machine/cgroup_memory.h"

#include <algorithm>
#include <fstream>

#include "core/base/system.h"
#include "core/base/text.h"

namespace edgewise {
namespace {

/// The names that differ between cgroup v1 and v2.
struct CgroupVersion {
    std::string_view file_system;
    /// Empty for version 2, which has one hierarchy for all controllers.
    std::string_view controller;
    const char* limit_file;
    const char* usage_file;
    /// The prefix of the memory.stat keys that include descendant cgroups.
    std::string_view total_prefix;
};

constexpr CgroupVersion cgroup_versions[] = {
    {"cgroup", "memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"},
    {"cgroup2", "", "memory.max", "memory.current", ""}};

bool lists_controller(std::string_view list, std::string_view controller) {
    return std::ranges::count(split(list, ','), controller) > 0;
}

/// Each line is "NUMBER:CONTROLLERS:PATH".
std::optional<std::filesystem::path> own_cgroup(const std::filesystem::path& root,
                                                const CgroupVersion& version) {
    std::ifstream file(root / "proc/self/cgroup");
    for (std::string line; std::getline(file, line);) {
        const auto fields = split(line, ':');
        if (fields.size() >= 3 && lists_controller(fields[1], version.controller))
            return line.substr(fields[0].size() + fields[1].size() + 2);
    }
    return std::nullopt;
}

/// mountinfo writes a blank or a backslash as a backslash and three octal digits.
std::filesystem::path mount_path(std::string_view field) {
    std::string path;
    for (std::size_t at = 0; at < field.size(); ++at) {
        if (field[at] != '\\' || at + 3 >= field.size()) {
            path += field[at];
            continue;
        }
        int code = 0;
        for (const char digit : field.substr(at + 1, 3)) code = 8 * code + (digit - '0');
        path += static_cast<char>(code);
        at += 3;
    }
    return path;
}

/// The folders of this process's cgroup and of its mounted ancestors.
std::vector<std::filesystem::path> cgroup_folders(const std::filesystem::path& root,
                                                  const CgroupVersion& version) {
    std::vector<std::filesystem::path> folders;
    const auto own = own_cgroup(root, version);
    if (!own) return folders;
    std::ifstream mounts(root / "proc/self/mountinfo");
    for (std::string line; std::getline(mounts, line);) {
        // "ID PARENT DEVICE CGROUP FOLDER OPTIONS… - FILE_SYSTEM SOURCE CONTROLLERS"
        const auto fields = split(line, ' ');
        const auto dash = std::ranges::find(fields, "-");
        if (dash - fields.begin() < 6 || fields.end() - dash < 4 || dash[1] != version.file_system)
            continue;
        if (!version.controller.empty() && !lists_controller(dash[3], version.controller)) continue;
        const auto below_mount = own->lexically_relative(mount_path(fields[3]));
        if (below_mount.empty() || *below_mount.begin() == "..") continue;
        folders.push_back(root / mount_path(fields[4]).relative_path());
        for (const auto& name : below_mount) folders.push_back(folders.back() / name);
    }
    return folders;
}

}  // namespace

CgroupMemory cgroup_memory(const std::filesystem::path& root) {
    // Version 2 writes "max" for no limit, and version 1 a number near 2^63.
    constexpr std::int64_t no_limit = std::int64_t{1} << 62U;
    CgroupMemory memory;
    for (const auto& version : cgroup_versions) {
        for (const auto& folder : cgroup_folders(root, version)) {
            const auto number = [&](const char* file, const std::string& key = {}) {
                return parse_integer(system_field(folder / file, key));
            };
            // Only v1 reports a limit on an ancestor that the container cannot see.
            const auto limit =
                std::min(number(version.limit_file).value_or(no_limit),
                         number("memory.stat", "hierarchical_memory_limit ").value_or(no_limit));
            if (limit >= no_limit) continue;
            auto held = number(version.usage_file).value_or(0);
            for (const char* cache : {"active_file ", "inactive_file "})
                held -= number("memory.stat", to_text(version.total_prefix) + cache).value_or(0);
            memory.limit_bytes = std::min(memory.limit_bytes, limit);
            memory.available_bytes =
                std::min(memory.available_bytes, limit - std::clamp<std::int64_t>(held, 0, limit));
        }
    }
    return memory;
}

}  // namespace edgewise
