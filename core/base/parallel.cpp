#include "core/base/parallel.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <numeric>
#include <utility>
#include <vector>

#include "core/base/stopwatch.h"

namespace edgewise {

namespace {

thread_local SimulatedThreads* simulation = nullptr;

/// The next piece in one thread's share of a loop. It has a cache line to itself.
struct alignas(64) Cursor {
    std::atomic<std::int64_t> next;
};

void simulate(std::int64_t count, std::int64_t grain,
              const std::function<void(std::int64_t, std::int64_t)>& body) {
    std::vector<double> busy(simulation->threads);
    // A nested loop runs serially, so it is not simulated.
    auto* const outer = std::exchange(simulation, nullptr);
    double clock = thread_cpu_seconds();
    for (std::int64_t begin = 0; begin < count; begin += grain) {
        body(begin, std::min(begin + grain, count));
        const double start = std::exchange(clock, thread_cpu_seconds());
        *std::ranges::min_element(busy) += clock - start;
    }
    simulation = outer;
    simulation->work_seconds += std::reduce(busy.begin(), busy.end());
    simulation->span_seconds += std::ranges::max(busy);
}

}  // namespace

SimulatedThreads::SimulatedThreads(int count) : threads(count) {
    simulation = this;
}

SimulatedThreads::~SimulatedThreads() {
    simulation = nullptr;
}

void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body) {
    if (simulation != nullptr) {
        simulate(count, grain, body);
        return;
    }
    const auto pieces = divide_up(count, grain);
    const int threads = pieces > 1 ? thread_count() : 1;
    std::vector<Cursor> cursors(threads);
    for (int at = 0; at < threads; ++at) cursors[at].next = share_start(pieces, at, threads);
    std::atomic_flag failed;
    std::exception_ptr failure;
#pragma omp parallel if (threads > 1)
    try {
        for (int turn = 0; turn < threads; ++turn) {
            const int owner = (omp_get_thread_num() + turn) % threads;
            const auto end = share_start(pieces, owner + 1, threads);
            auto& next = cursors[owner].next;
            while (next < end && !failed.test()) {
                if (const auto piece = next++; piece < end)
                    body(piece * grain, std::min((piece + 1) * grain, count));
            }
        }
    } catch (...) {
        if (!failed.test_and_set()) failure = std::current_exception();
    }
    if (failure) std::rethrow_exception(failure);
}

int thread_count() {
    return simulation != nullptr ? simulation->threads : omp_get_max_threads();
}

void set_thread_count(int threads) {
    omp_set_num_threads(threads);
}

}  // namespace edgewise
