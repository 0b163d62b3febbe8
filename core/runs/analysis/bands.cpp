#include "core/runs/analysis/bands.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

/// P(|T| < t). With t = √degrees · tan(angle), the density is a power of the angle's cosine, which
/// Simpson's rule integrates.
double student_coverage(double t, double degrees) {
    constexpr int intervals = 512;
    const double step = std::atan(t / std::sqrt(degrees)) / intervals;
    double sum = 0;
    for (int at = 0; at <= intervals; ++at) {
        const int weight = at % intervals == 0 ? 1 : 2 + 2 * (at % 2);
        sum += weight * std::pow(std::cos(at * step), degrees - 1);
    }
    int sign = 0;
    const double ratio =
        std::exp(::lgamma_r((degrees + 1) / 2, &sign) - ::lgamma_r(degrees / 2, &sign));
    return 2 * std::numbers::inv_sqrtpi * ratio * sum * step / 3;
}

std::vector<double> all_positions(std::span<const Curve> curves) {
    std::vector<double> all;
    for (const auto& curve : curves) {
        std::vector<double> merged;
        std::ranges::set_union(all, curve.x, std::back_inserter(merged));
        all = std::move(merged);
    }
    return all;
}

/// `next` is the first point that is not before `x`. It only moves forward.
std::optional<double> value_at(const Curve& curve, double x, std::size_t& next) {
    while (next < curve.x.size() && curve.x[next] < x) ++next;
    if (next == curve.x.size()) return std::nullopt;
    if (curve.x[next] == x) return curve.y[next];
    if (next == 0) return std::nullopt;
    const double along = (x - curve.x[next - 1]) / (curve.x[next] - curve.x[next - 1]);
    return std::lerp(curve.y[next - 1], curve.y[next], along);
}

}  // namespace

double student_t_95(double degrees_of_freedom) {
    double low = 1;
    double high = 13;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (student_coverage(middle, degrees_of_freedom) < 0.95 ? low : high) = middle;
    }
    return low;
}

MeanCurve mean_curve(std::span<const Curve> curves, Band band) {
    if (curves.size() == 1) return {curves.front(), {}, {}, {}};
    MeanCurve result{{all_positions(curves), {}}, {}, {}, {}};
    // For each number of values, the band's half-width in standard deviations.
    std::vector<double> reach(curves.size() + 1, 1);
    for (std::int64_t count = 2; band == Band::Interval && count < std::ssize(reach); ++count)
        reach[count] = student_t_95(double(count - 1)) / std::sqrt(double(count));

    std::vector<std::size_t> next(curves.size());
    std::vector<double> values;
    for (const double x : result.mean.x) {
        values.clear();
        bool one_ends = false;
        for (std::size_t i = 0; i < curves.size(); ++i) {
            const auto value = value_at(curves[i], x, next[i]);
            if (value) values.push_back(*value);
            one_ends = one_ends || (value && x == curves[i].x.back());
        }
        const auto spread = spread_of(values);
        const double mean = result.mean.y.emplace_back(spread.mean.value_or(0));
        if (one_ends && x != result.mean.x.back()) {
            result.endings.x.push_back(x);
            result.endings.y.push_back(mean);
        }
        if (band == Band::None) continue;
        const double half = reach[values.size()] * spread.deviation.value_or(0);
        result.low.push_back(band == Band::MinMax ? std::ranges::min(values) : mean - half);
        result.high.push_back(band == Band::MinMax ? std::ranges::max(values) : mean + half);
    }
    return result;
}

Curve smoothed(Curve curve, std::int64_t window) {
    if (window <= 1) return curve;
    const auto raw = curve.y;
    long double sum = 0;
    for (std::int64_t i = 0; i < std::ssize(raw); ++i) {
        sum += raw[i];
        if (i >= window) sum -= raw[i - window];
        curve.y[i] = double(sum) / double(std::min(i + 1, window));
    }
    return curve;
}

}  // namespace edgewise
