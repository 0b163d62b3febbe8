#include "core/figures/svg.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace edgewise {
namespace {

std::string markup(std::string_view pattern, const auto&... values) {
    const auto text_of = []<typename T>(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            return fixed(value, 1);
        } else {
            return to_text(value);
        }
    };
    return substitute(pattern, {text_of(values)...});
}

std::string svg_text(Point place, std::string_view anchor, const std::string& text, int angle = 0) {
    return markup(
        R"svg(<text transform="translate(%1 %2) rotate(%3)" text-anchor="%4">%5</text>)svg",
        place.x, place.y, angle, anchor, html_escaped(text));
}

std::string svg_line(Point from, Point to, double opacity, double width = 1) {
    return markup(
        R"(<path d="M%1 %2L%3 %4" stroke="currentColor" opacity="%5" stroke-width="%6"/>)", from.x,
        from.y, to.x, to.y, fixed(opacity, 2), width);
}

std::string html_legend(const std::vector<std::pair<std::string, Rgb>>& entries) {
    std::string html = R"(<div class="legend">)";
    for (const auto& [name, color] : entries)
        html += markup(R"(<span><i style="background:%1"></i>%2</span> )", css_color(color),
                       html_escaped(name));
    return html + "</div>";
}

/// Round numbers in the range, with their texts.
std::vector<std::pair<double, std::string>> ticks_between(double low, double high) {
    const double unit = std::pow(10, std::floor(std::log10((high - low) / 3)));
    const double steps = (high - low) / unit;
    double step = steps > 7 ? 2 * unit : unit;
    if (steps > 14) step = 5 * unit;
    std::vector<std::pair<double, std::string>> ticks;
    for (int count = 0; count < 10; ++count) {
        const double tick = (std::ceil(low / step) + count) * step;
        if (tick <= high)
            ticks.emplace_back(tick,
                               fixed(tick, std::clamp(-int(std::lround(std::log10(unit))), 0, 12)));
    }
    return ticks;
}

/// Maps a chart's values to its picture.
struct ChartFrame {
    static constexpr double left = 56, right = 450, top = 8;
    Point low;
    Point high;
    double bottom = 0;

    Point operator()(Point value) const {
        return {left + (right - left) * (value.x - low.x) / (high.x - low.x),
                bottom - (bottom - top) * (value.y - low.y) / (high.y - low.y)};
    }
};

std::string svg_series(const ChartSeries& series, const ChartFrame& frame) {
    using enum ChartSeries::Kind;
    std::string shapes;
    const double width = frame({series.bar_width(), 0}).x - frame({0, 0}).x;
    for (const auto& value : series.points) {
        if (!std::isfinite(value.y)) continue;
        const auto [x, y] = frame(value);
        if (series.kind == Bars) {
            shapes += markup(R"(<path d="M%1 %2h%3V%4h-%3z"/>)", x - width / 2, y, width,
                             frame({0, 0}).y);
        } else if (series.kind == Points) {
            shapes += markup(R"(<circle cx="%1" cy="%2" r="%3"/>)", x, y,
                             series.points.size() > 50 ? "2\" opacity=\".4" : "4");
        } else {
            shapes += markup("%1,%2 ", x, y);
        }
    }
    if (series.kind == Bars || series.kind == Points)
        return markup(R"(<g fill="%1">%2</g>)", css_color(series.color), shapes);
    return markup(R"(<polyline points="%1" fill="none" stroke="%2" %3/>)", shapes,
                  css_color(series.color),
                  series.kind == Dashes ? R"(stroke-dasharray="4")" : R"(stroke-width="2")");
}

std::string svg_axes(const Chart& chart, const ChartFrame& frame, bool slants_names) {
    std::string svg;
    for (const auto& [tick, text] : ticks_between(frame.low.y, frame.high.y)) {
        const double y = frame({0, tick}).y;
        svg += svg_line({ChartFrame::left, y}, {ChartFrame::right, y}, 0.12) +
               svg_text({ChartFrame::left - 5, y + 4}, "end", text);
    }
    auto ticks = ticks_between(frame.low.x, frame.high.x);
    if (!chart.categories.empty()) ticks.clear();
    for (const auto& name : chart.categories)
        ticks.emplace_back(double(ticks.size()), abridged(name, 14));
    for (const auto& [tick, text] : ticks)
        svg += svg_text({frame({tick, 0}).x, frame.bottom + 14}, slants_names ? "end" : "middle",
                        text, slants_names ? -35 : 0);
    return svg +
           svg_line({ChartFrame::left, frame.bottom}, {ChartFrame::right, frame.bottom}, 0.5) +
           svg_text({(ChartFrame::left + ChartFrame::right) / 2, 294}, "middle", chart.x_label) +
           svg_text({11, frame.bottom / 2}, "middle", chart.y_label, -90);
}

}  // namespace

std::string html_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("<>&\"'").find(letter) == std::string_view::npos) {
            escaped += letter;
        } else {
            escaped += "&#" + to_text(int{letter}) + ";";
        }
    }
    return escaped;
}

std::string css_color(Rgb color) {
    std::string text = "#";
    for (unsigned shift = 24; shift > 0;)
        text += std::string_view("0123456789abcdef")[(color >> (shift -= 4)) & 0xFU];
    return text;
}

std::string html_figure(const Chart& chart) {
    const auto [low, high] = chart.extent();
    const bool slants_names = join(chart.categories).size() > 55;
    const ChartFrame frame{low, high, slants_names ? 218.0 : 260.0};
    auto svg = svg_axes(chart, frame, slants_names);
    std::vector<std::pair<std::string, Rgb>> legend;
    for (const auto& series : chart.series) {
        svg += svg_series(series, frame);
        if (!series.name.empty()) legend.emplace_back(series.name, series.color);
    }
    return markup(
        R"(<figure><h3>%1</h3>%2<svg viewBox="0 0 460 300" role="img" aria-label="%1">%3</svg></figure>)",
        html_escaped(chart.title), html_legend(legend), svg);
}

std::string html_figure(const Drawing& drawing) {
    const auto box = drawing.extent();
    const Point middle{(box.first.x + box.second.x) / 2, (box.first.y + box.second.y) / 2};
    const double scale = std::min(380 / (box.second.x - box.first.x + 1e-9),
                                  320 / (box.second.y - box.first.y + 1e-9));
    const auto place_of = [&](const DrawnNode& node) {
        return Point{230 + scale * (node.place.x - middle.x),
                     185 + scale * (node.place.y - middle.y)};
    };
    std::string svg;
    for (const auto& edge : drawing.edges)
        svg += svg_line(place_of(drawing.nodes[edge.one]), place_of(drawing.nodes[edge.other]), 0.2,
                        edge.width);
    std::string labels;
    for (const auto& node : drawing.nodes) {
        const auto [x, y] = place_of(node);
        const double radius =
            node.radius * (drawing.edges.empty() && drawing.nodes.size() > 200 ? 1.8 : 5);
        svg += markup(
            R"(<circle cx="%1" cy="%2" r="%3" fill="%4" stroke="%5" stroke-width="3"><title>%6</title></circle>)",
            x, y, radius, css_color(node.fill), node.ring ? css_color(*node.ring) : "none",
            html_escaped(node.details));
        if (node.radius > 1.3)
            labels += svg_text({x, y - radius - 4}, "middle", abridged(node.label, 18));
    }
    return markup(
        R"(<figure>%1<svg viewBox="0 0 460 370" role="img" aria-label="%3">%2</svg><figcaption>%3</figcaption></figure>)",
        html_legend(drawing.legend), svg + labels, html_escaped(drawing.caption));
}

}  // namespace edgewise
