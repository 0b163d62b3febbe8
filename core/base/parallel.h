#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace edgewise {

/// Calls `body(begin, end)` for each `grain`-sized piece of [0, count) on the OpenMP thread pool.
/// Each thread starts with its own contiguous share, so that consecutive loops find their rows in
/// its cache. It then helps the others, which balances the load despite hub nodes or a busy core.
/// The pieces are the same for any thread count. The first exception is rethrown to the caller.
void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body);

/// How many threads `parallel_for` uses when called from this thread.
int thread_count();
void set_thread_count(int threads);

/// Estimates parallel running time on one thread. While this object lives, `parallel_for` runs and
/// times every piece on the calling thread, and works out how long `threads` threads would take.
/// Contention for caches and memory is not modelled.
class SimulatedThreads {
public:
    explicit SimulatedThreads(int count);
    SimulatedThreads(const SimulatedThreads&) = delete;
    SimulatedThreads& operator=(const SimulatedThreads&) = delete;
    ~SimulatedThreads();

    const int threads;
    /// Totals over all `parallel_for` calls: the CPU time, and the time of the busiest thread.
    double work_seconds = 0;
    double span_seconds = 0;
};

constexpr std::int64_t divide_up(std::int64_t amount, std::int64_t unit) {
    return (amount + unit - 1) / unit;
}

/// The first item of share `index`, when `count` items are split into `shares` near-equal ranges.
constexpr std::int64_t share_start(std::int64_t count, std::int64_t index, std::int64_t shares) {
    return count * index / shares;
}

template <typename T>
std::span<T> share_of(std::span<T> items, std::int64_t index, std::int64_t shares) {
    const auto first = share_start(std::ssize(items), index, shares);
    return items.subspan(first, share_start(std::ssize(items), index + 1, shares) - first);
}

}  // namespace edgewise
