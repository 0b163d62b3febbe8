#pragma once

#include <string>
#include <vector>

#include "core/figures/colors.h"

namespace edgewise {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct ChartSeries {
    enum class Kind : std::uint8_t { Line, Dashes, Points, Bars };

    Kind kind = Kind::Line;
    /// A series without a name stays out of the legend.
    std::string name = {};
    Rgb color = blue_color;
    std::vector<Point> points = {};

    double bar_width() const;
};

/// What one small plot shows. The window and the HTML report both draw from this.
struct Chart {
    std::string title = {};
    std::string x_label = {};
    std::string y_label = {};
    std::vector<ChartSeries> series = {};
    /// If not empty, the names of the positions 0, 1, 2 and so on along the horizontal axis.
    std::vector<std::string> categories = {};

    /// The corners of the area to show, with a margin around the data.
    std::pair<Point, Point> extent() const;
};

/// Bars of equal width. If the values are a few whole numbers, each has a bar of its own.
ChartSeries histogram_of(const std::vector<double>& values);

/// The text with at most this many characters, the last of which is then an ellipsis.
std::string abridged(const std::string& text, std::size_t characters);

}  // namespace edgewise
