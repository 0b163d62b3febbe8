#include "core/base/system.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "core/base/cgroup_memory.h"
#include "core/base/text.h"

namespace edgewise {
namespace {

std::int64_t kibibyte_field(const std::filesystem::path& file, std::string_view key) {
    const auto field = system_field(file, key);
    return 1024 * parse_integer(split(field, ' ').front()).value_or(0);
}

}  // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string system_field(const std::filesystem::path& file, std::string_view key) {
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (!line.starts_with(key)) continue;
        auto rest = trimmed(std::string_view(line).substr(key.size()));
        if (rest.starts_with(':')) rest.remove_prefix(1);
        return std::string(trimmed(rest));
    }
    return {};
}

std::int64_t proportional_memory_bytes(int process_id) {
    return kibibyte_field("/proc/" + to_text(process_id) + "/smaps_rollup", "Pss:");
}

std::int64_t peak_resident_bytes() {
    return kibibyte_field("/proc/self/status", "VmHWM:");
}

bool reset_peak_resident_bytes() {
    return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << "5" << std::flush);
}

void volunteer_for_oom_killer() {
    std::ofstream("/proc/self/oom_score_adj") << "1000";
}

std::int64_t available_memory_bytes() {
    return std::min(kibibyte_field("/proc/meminfo", "MemAvailable:"),
                    cgroup_memory().available_bytes);
}

std::int64_t total_memory_bytes() {
    // Planning a grid asks thousands of times.
    static const auto total =
        std::min(kibibyte_field("/proc/meminfo", "MemTotal:"), cgroup_memory().limit_bytes);
    return total;
}

std::string host_name() {
    std::array<char, 256> name{};
    ::gethostname(name.data(), name.size() - 1);
    return name.data();
}

bool has_display() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty() ||
           !environment("QT_QPA_PLATFORM").empty();
}

std::filesystem::path sibling_program(std::string_view name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

std::optional<std::filesystem::path> find_on_path(std::string_view program) {
    const auto path = environment("PATH");
    for (const auto folder : split(path, ':')) {
        auto candidate = std::filesystem::path(folder) / program;
        if (!folder.empty() && ::access(candidate.c_str(), X_OK) == 0) return candidate;
    }
    return std::nullopt;
}

}  // namespace edgewise
