#include "core/machine/memory.h"

#include <algorithm>
#include <atomic>
#include <fstream>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/machine/cgroup_memory.h"

namespace edgewise {
namespace {

std::int64_t kibibyte_field(const std::filesystem::path& file, std::string_view key) {
    const auto field = system_field(file, key);
    return 1024 * parse_integer(split(field, ' ').front()).value_or(0);
}

std::atomic<std::int64_t>& chosen_limit() {
    static std::atomic<std::int64_t> bytes = 0;
    return bytes;
}

}  // namespace

std::int64_t held_memory_bytes(int process_id) {
    const auto file = "/proc/" + to_text(process_id) + "/smaps_rollup";
    return kibibyte_field(file, "Pss_Anon:") + kibibyte_field(file, "Pss_Shmem:");
}

void limit_memory(std::int64_t bytes) {
    chosen_limit() = bytes;
}

std::int64_t memory_limit_in(const std::string& text) {
    if (text.empty()) return 0;
    if (const auto bytes = parse_bytes(text); bytes && *bytes > 0 && !parse_real(text))
        return *bytes;
    throw InputError(
        tr("The memory limit must be a size with its unit, such as 8GiB, not '%1'.", text));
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
    return std::min({kibibyte_field("/proc/meminfo", "MemAvailable:"),
                     cgroup_memory().available_bytes, total_memory_bytes()});
}

std::int64_t total_memory_bytes() {
    // Cached, since planning a grid search calls this thousands of times.
    static const auto total = [] {
        const auto limit = memory_limit_in(environment("EDGEWISE_MEMORY_LIMIT"));
        return std::min({kibibyte_field("/proc/meminfo", "MemTotal:"), cgroup_memory().limit_bytes,
                         limit > 0 ? limit : INT64_MAX});
    }();
    const auto chosen = chosen_limit().load();
    return chosen > 0 ? std::min(total, chosen) : total;
}

}  // namespace edgewise
