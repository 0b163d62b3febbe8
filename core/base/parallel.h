#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace edgewise {

/// Calls `body(begin, end)` for each `grain`-sized piece of [0, count), on the process's one
/// OpenMP pool. Idle threads take the next piece, so hub nodes and a busy core even out. The
/// pieces are the same for any thread count. The first exception is rethrown to the caller.
void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body);

/// How many threads `parallel_for` uses when called from this thread.
int thread_count();
void set_thread_count(int threads);

/// While it lives, this thread cuts its work up as for so many threads, runs every piece itself,
/// and works out how long that many would have taken. Shared caches and memory are not modelled.
class SimulatedThreads {
public:
    explicit SimulatedThreads(int count);
    SimulatedThreads(const SimulatedThreads&) = delete;
    SimulatedThreads& operator=(const SimulatedThreads&) = delete;
    ~SimulatedThreads();

    const int threads;
    /// Within `parallel_for`: the processor time, and the time until the last thread would end.
    double work_seconds = 0;
    double span_seconds = 0;
};

constexpr std::int64_t divide_up(std::int64_t amount, std::int64_t unit) {
    return (amount + unit - 1) / unit;
}

/// Where share `index` starts when `count` items are dealt into `shares` runs of near-equal length.
constexpr std::int64_t share_start(std::int64_t count, std::int64_t index, std::int64_t shares) {
    return count * index / shares;
}

template <typename T>
std::span<T> share_of(std::span<T> items, std::int64_t index, std::int64_t shares) {
    const auto first = share_start(std::ssize(items), index, shares);
    return items.subspan(first, share_start(std::ssize(items), index + 1, shares) - first);
}

}  // namespace edgewise
