#include "core/figures/chart.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace edgewise {

double ChartSeries::bar_width() const {
    return 0.8 * (points.size() > 1 ? std::abs(points[1].x - points[0].x) : 1);
}

std::pair<Point, Point> Chart::extent() const {
    constexpr double far = std::numeric_limits<double>::infinity();
    Point low{far, far};
    Point high{-far, -far};
    for (const auto& each : series) {
        const bool has_bars = each.kind == ChartSeries::Kind::Bars;
        const double reach = has_bars ? each.bar_width() / 2 : 0;
        for (const auto& [x, y] : each.points) {
            if (!std::isfinite(y)) continue;
            low = {std::min(low.x, x - reach), std::min({low.y, y, has_bars ? 0 : y})};
            high = {std::max(high.x, x + reach), std::max({high.y, y, has_bars ? 0 : y})};
        }
    }
    if (low.x > high.x) return {{0, 0}, {1, 1}};
    const Point margin{high.x > low.x ? 0.03 * (high.x - low.x) : 0.5,
                       high.y > low.y ? 0.04 * (high.y - low.y) : 0.5};
    return {{low.x - margin.x, low.y == 0 ? 0 : low.y - margin.y},
            {high.x + margin.x, high.y + margin.y}};
}

ChartSeries histogram_of(const std::vector<double>& values) {
    constexpr double most_bars = 30;
    ChartSeries bars{ChartSeries::Kind::Bars};
    if (values.empty()) return bars;
    const auto [low, high] = std::ranges::minmax(values);
    const bool counts_each =
        high == low || (high - low < most_bars &&
                        std::ranges::all_of(values, [](double x) { return x == std::floor(x); }));
    const double width = counts_each ? 1 : (high - low) / most_bars;
    bars.points.resize(std::size_t(counts_each ? high - low + 1 : most_bars));
    for (double at = counts_each ? 0 : 0.5; auto& bar : bars.points) bar.x = low + width * at++;
    for (const double value : values)
        ++bars.points[std::min(std::size_t((value - low) / width), bars.points.size() - 1)].y;
    return bars;
}

std::string abridged(const std::string& text, std::size_t characters) {
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < text.size() && starts.size() <= characters; ++at) {
        if ((std::uint8_t(text[at]) & 0xC0U) != 0x80U) starts.push_back(at);
    }
    return starts.size() <= characters ? text : text.substr(0, starts[characters - 1]) + "…";
}

}  // namespace edgewise
