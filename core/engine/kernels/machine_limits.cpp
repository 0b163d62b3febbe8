#include "core/engine/kernels/machine_limits.h"

#include <numeric>
#include <vector>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/machine_limits.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// Returns the number of operations. It writes `result` so that the compiler keeps the work.
std::int64_t multiply_and_add(std::int64_t rounds, float* result) {
    Vector sums[12];
    for (float start = *result; auto& sum : sums) sum = broadcast(++start);
    const Vector factor = broadcast(*result);
    const Vector addend = broadcast(1 - *result);
    for (std::int64_t round = 0; round < rounds; ++round) {
        EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = hn::MulAdd(sum, factor, addend);
    }
    for (const auto& sum : sums) *result += hn::GetLane(sum);
    return 2 * lanes * std::ssize(sums) * rounds;
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {
namespace {

constexpr std::int64_t tasks_per_thread = 4;

/// `task` returns how much work it has done.
double rate_of(const std::function<std::int64_t(std::int64_t task)>& task) {
    std::vector<std::int64_t> work(tasks_per_thread * thread_count());
    const Stopwatch clock;
    parallel_for(std::ssize(work), 1,
                 [&](std::int64_t index, std::int64_t /*end*/) { work[index] = task(index); });
    return double(std::reduce(work.begin(), work.end())) / clock.seconds();
}

}  // namespace

HWY_EXPORT(multiply_and_add);

double peak_flops() {
    double best = 0;
    for (int trial = 0; trial < 12; ++trial) {
        best = std::max(best, rate_of([](std::int64_t /*task*/) {
                            float result = 0.5;
                            return HWY_DYNAMIC_DISPATCH(multiply_and_add)(400'000, &result);
                        }));
    }
    return best;
}

double random_row_bandwidth(ConstMatrix table, std::span<const std::int32_t> columns) {
    constexpr std::int64_t bytes_per_task = std::int64_t{32} << 20U;
    constexpr std::int64_t trials = 6;
    const auto count =
        std::clamp<std::int64_t>(bytes_per_task / (4 * table.columns), 1024, 100'000);
    const auto tasks = tasks_per_thread * thread_count();
    // Each task sums its rows. The indices are drawn first, so that no thread idles between trials.
    Adjacency order;
    RandomStream random(RandomKey(0, Purpose::Benchmark));
    for (std::size_t next = 0; order.rows() < tasks * trials; order.end_row()) {
        for (std::int64_t i = 0; i < count; ++i)
            order.columns.push_back(columns.empty() ? std::int32_t(random.below(table.rows))
                                                    : columns[next++ % columns.size()]);
    }
    const ScratchMatrix sums(tasks, table.columns);
    double best = 0;
    for (std::int64_t trial = 0; trial < trials; ++trial) {
        best = std::max(best, rate_of([&](std::int64_t task) {
                            sum_rows(order, trial * tasks + task, table,
                                     sums.row_range(task, task + 1));
                            return 4 * table.columns * count;
                        }));
    }
    return best;
}

double random_row_bandwidth(std::int64_t rows, std::int64_t width,
                            std::span<const std::int32_t> columns) {
    const ScratchMatrix table(rows, width);
    parallel_for(rows, 4096, [&](std::int64_t begin, std::int64_t end) {
        std::fill(table.row(begin), table.row(end), 1.0F);
    });
    return random_row_bandwidth(table, columns);
}

}  // namespace edgewise
#endif
