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
    std::atomic<std::int64_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
#pragma omp parallel if (count > grain && thread_count() > 1)
    try {
        for (auto begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
            body(begin, std::min(begin + grain, count));
        }
    } catch (...) {
        if (!failed.test_and_set()) failure = std::current_exception();
        next = count;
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
