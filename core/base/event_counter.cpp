#include "core/base/event_counter.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>

#include <filesystem>

#include "core/base/text.h"

namespace edgewise {

EventCounter::EventCounter(CountedEvent event) {
    perf_event_attr request{};
    request.size = sizeof request;
    request.type = PERF_TYPE_SOFTWARE;
    request.config = PERF_COUNT_SW_PAGE_FAULTS;
    if (event == CountedEvent::LastLevelCacheMisses) {
        // On AMD processors the generic "cache misses" event counts L2 misses.
        request.type = PERF_TYPE_HW_CACHE;
        request.config = PERF_COUNT_HW_CACHE_LL | (PERF_COUNT_HW_CACHE_OP_READ << 8U) |
                         (PERF_COUNT_HW_CACHE_RESULT_MISS << 16U);
    }
    request.exclude_kernel = request.exclude_hv = 1;
    request.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
        const auto id = parse_integer(thread.path().filename().string()).value_or(0);
        counters_.emplace_back(static_cast<int>(
            ::syscall(SYS_perf_event_open, &request, id, -1, -1, PERF_FLAG_FD_CLOEXEC)));
    }
}

std::optional<std::int64_t> EventCounter::count() const {
    std::int64_t total = 0;
    for (const auto& counter : counters_) {
        struct {
            std::int64_t count, time_enabled, time_running;
        } reading{};
        if (!counter || ::read(counter.get(), &reading, sizeof reading) != sizeof reading ||
            reading.time_running != reading.time_enabled) {
            return std::nullopt;
        }
        total += reading.count;
    }
    return total;
}

}  // namespace edgewise
