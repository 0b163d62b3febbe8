#include "core/kernels/machine_limits.h"

#include <numeric>
#include <vector>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/kernels/scratch_matrix.h"
#include "core/kernels/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/machine_limits.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// Returns the operations done. Both functions leave a result, so that their work is not dropped.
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

void read_rows(ConstMatrix table, std::span<const std::int32_t> rows, std::int64_t ahead,
               float* result) {
    auto seen = hn::Zero(Words());
    for (std::int64_t i = 0; i + ahead < std::ssize(rows); ++i) {
        prefetch_floats(table.row(rows[i + ahead]), table.columns);
        const float* row = table.row(rows[i]);
        for (std::int64_t at = 0; at < table.columns; at += lanes)
            seen = hn::Or(seen, hn::BitCast(Words(), load(row + at)));
    }
    *result = float(hn::GetLane(seen));
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {
namespace {

constexpr std::int64_t tasks_per_thread = 4;

/// `task` returns how much work it has done.
double rate_of(const std::function<std::int64_t(std::int64_t task, float* result)>& task) {
    std::vector<std::int64_t> work(tasks_per_thread * thread_count());
    const Stopwatch clock;
    parallel_for(std::ssize(work), 1, [&](std::int64_t index, std::int64_t /*end*/) {
        float result = 0.5;
        work[index] = task(index, &result);
    });
    return double(std::reduce(work.begin(), work.end())) / clock.seconds();
}

}  // namespace

HWY_EXPORT(multiply_and_add);
HWY_EXPORT(read_rows);

double peak_flops() {
    double best = 0;
    for (int trial = 0; trial < 12; ++trial) {
        best = std::max(best, rate_of([](std::int64_t /*task*/, float* result) {
                            return HWY_DYNAMIC_DISPATCH(multiply_and_add)(400'000, result);
                        }));
    }
    return best;
}

double random_row_bandwidth(std::int64_t rows, std::int64_t width,
                            std::span<const std::int32_t> columns) {
    constexpr std::int64_t bytes_per_task = std::int64_t{16} << 20U;
    // A row's last vector may reach into the spare rows.
    const ScratchMatrix table(rows + divide_up(floats_per_line, width), width);
    parallel_for(table.rows, 4096, [&](std::int64_t begin, std::int64_t end) {
        std::fill(table.row(begin), table.row(end), 1.0F);
    });
    const auto count = std::clamp<std::int64_t>(bytes_per_task / (4 * width), 1024, 100'000);
    std::vector<std::int32_t> order(count * tasks_per_thread * thread_count());
    RandomStream random(RandomKey(0, Purpose::Benchmark));
    double best = 0;
    for (int trial = 0; trial < 8; ++trial) {
        for (auto next = trial * order.size(); auto& row : order)
            row = columns.empty() ? std::int32_t(random.below(rows))
                                  : columns[next++ % columns.size()];
        const auto ahead = rows_in_flight(width) * (1 + trial % 4) / 2;
        best =
            std::max(best, rate_of([&](std::int64_t task, float* result) {
                         HWY_DYNAMIC_DISPATCH(read_rows)(
                             table, std::span(order).subspan(task * count, count), ahead, result);
                         return 4 * width * (count - ahead);
                     }));
    }
    return best;
}

}  // namespace edgewise
#endif
