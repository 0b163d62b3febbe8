#include "core/engine/kernels/softmax_loss.h"

#include <cmath>
#include <numeric>
#include <vector>

#include "core/base/parallel.h"
#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/softmax_loss.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/exponential-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

float largest_of(const float* values, std::int64_t count) {
    Vector largest = broadcast(values[0]);
    for (std::int64_t at = 0; at < count; at += lanes) {
        const auto is_value = hn::FirstN(Floats(), std::min(count - at, lanes));
        largest = hn::Max(largest,
                          hn::IfThenElse(is_value, load_up_to(count - at, values + at), largest));
    }
    return hn::GetLane(hn::MaxOfLanes(Floats(), largest));
}

struct ShiftedSums {
    double powers = 0;
    double logits = 0;
};

/// Sets `powers` to exp(logits - largest).
ShiftedSums take_powers(const float* logits, std::int64_t count, float largest, float* powers) {
    // Summing in blocks keeps the rounding error small even with a million classes.
    constexpr std::int64_t run_length = 1024;
    ShiftedSums sums;
    for (std::int64_t at = 0; at < count;) {
        Vector of_powers = broadcast(0);
        Vector of_logits = broadcast(0);
        for (const auto pause = std::min(at + run_length, count); at < pause; at += lanes) {
            const auto is_value = hn::FirstN(Floats(), std::min(count - at, lanes));
            const Vector shifted = hn::IfThenElseZero(
                is_value, hn::Sub(load_up_to(count - at, logits + at), broadcast(largest)));
            const Vector power = hn::IfThenElseZero(is_value, exponential(shifted));
            of_powers = hn::Add(of_powers, power);
            of_logits = hn::Add(of_logits, shifted);
            store_up_to(count - at, power, powers + at);
        }
        sums.powers += hn::GetLane(hn::SumOfLanes(Floats(), of_powers));
        sums.logits += hn::GetLane(hn::SumOfLanes(Floats(), of_logits));
    }
    return sums;
}

double softmax_loss_of_rows(const kernels::SoftmaxLoss& loss, std::int64_t begin, std::int64_t end,
                            double scale, Matrix gradient) {
    const auto classes = loss.logits.columns;
    const double even_share = loss.smoothing / double(classes);
    double total = 0;
    for (auto row = begin; row < end; ++row) {
        const float* logits = loss.logits.row(row);
        float* slopes = gradient.row(row);
        const auto label = loss.labels[row];
        if (label < 0 || label >= classes) {
            std::fill_n(slopes, classes, 0.0F);
            continue;
        }
        const double weight = loss.weights.empty() ? 1 : loss.weights[row];
        const float largest = largest_of(logits, classes);
        const auto sums = take_powers(logits, classes, largest, slopes);
        total +=
            weight * (std::log(sums.powers) - (1 - loss.smoothing) * (logits[label] - largest));
        if (loss.smoothing > 0) total -= weight * even_share * sums.logits;

        const Vector factor = broadcast(float(weight * scale / sums.powers));
        const Vector offset = broadcast(float(weight * scale * even_share));
        for (std::int64_t at = 0; at < classes; at += lanes) {
            store_up_to(classes - at,
                        hn::MulSub(load_up_to(classes - at, slopes + at), factor, offset),
                        slopes + at);
        }
        slopes[label] -= float(weight * scale * (1 - loss.smoothing));
    }
    return total;
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(softmax_loss_of_rows);

double kernels::softmax_loss(const SoftmaxLoss& loss, double scale, Matrix gradient) {
    const auto task_rows = std::clamp<std::int64_t>(65'536 / gradient.columns, 1, 64);
    std::vector<double> sums(divide_up(gradient.rows, task_rows));
    parallel_for(gradient.rows, task_rows, [&](std::int64_t begin, std::int64_t end) {
        sums[begin / task_rows] =
            HWY_DYNAMIC_DISPATCH(softmax_loss_of_rows)(loss, begin, end, scale, gradient);
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace edgewise
#endif
