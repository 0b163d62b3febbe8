#include "core/machine/memory.h"

#include <algorithm>
#include <fstream>

#include "core/base/system.h"
#include "core/base/text.h"
#include "core/machine/cgroup_memory.h"

namespace edgewise {
namespace {

std::int64_t kibibyte_field(const std::filesystem::path& file, std::string_view key) {
    const auto field = system_field(file, key);
    return 1024 * parse_integer(split(field, ' ').front()).value_or(0);
}

}  // namespace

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
    // Cached, since planning a grid search calls this thousands of times.
    static const auto total =
        std::min(kibibyte_field("/proc/meminfo", "MemTotal:"), cgroup_memory().limit_bytes);
    return total;
}

}  // namespace edgewise
