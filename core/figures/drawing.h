#pragma once

#include <functional>
#include <optional>

#include "core/figures/chart.h"

namespace edgewise {

struct DrawnNode {
    /// What it stands for: a node, a cluster or a row of predictions.
    std::int64_t key = 0;
    Point place = {};
    /// Relative to an ordinary node.
    double radius = 1;
    /// Shown beside it where there is room, and on hovering.
    std::string label = {};
    std::string details = {};
    /// The groups that colour its inside and its ring, or `no_group`.
    std::int64_t group = no_group;
    std::int64_t ring_group = no_group;
    /// Set by `Drawing::color`.
    Rgb fill = pale_color;
    std::optional<Rgb> ring = {};
    /// Whether the drawing is about this node.
    bool is_focus = false;

    static constexpr std::int64_t no_group = -1;
};

struct DrawnEdge {
    std::int32_t one = 0;
    std::int32_t other = 0;
    double width = 1;

    auto operator<=>(const DrawnEdge&) const = default;
};

/// What the groups of a drawing stand for.
struct ColorGroups {
    std::function<std::string(std::int64_t group)> name_of;
    std::int64_t count = 0;
    /// Whether they are at most five steps on a scale.
    bool are_ordered = false;
};

/// A graph, or a map of points, for the window or the HTML report to draw.
struct Drawing {
    std::vector<DrawnNode> nodes;
    std::vector<DrawnEdge> edges;
    std::vector<std::pair<std::string, Rgb>> legend;
    /// What is shown, and whether it is a sample.
    std::string caption;

    /// Gives the nodes their colours, and fills the legend. If there are more groups than colours,
    /// the rarest ones in the drawing share grey.
    void color(const ColorGroups& groups);
    /// The corners of the smallest box around the nodes.
    std::pair<Point, Point> extent() const;
};

}  // namespace edgewise
