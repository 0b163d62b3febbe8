#include "core/figures/drawing.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"

namespace edgewise {
namespace {

/// The focus's own groups come first, so that they always get a colour.
std::vector<std::int64_t> groups_by_frequency(const std::vector<DrawnNode>& nodes) {
    std::map<std::int64_t, double> weights;
    for (const auto& node : nodes) {
        for (const auto group : {node.group, node.ring_group})
            weights[group] += node.is_focus ? 1e9 : node.radius;
    }
    weights.erase(DrawnNode::no_group);
    std::vector<std::int64_t> order;
    order.reserve(weights.size());
    for (const auto& [group, weight] : weights) order.push_back(group);
    std::ranges::stable_sort(order, std::greater(), [&](auto group) { return weights[group]; });
    return order;
}

}  // namespace

void Drawing::color(const ColorGroups& groups) {
    auto shown = groups_by_frequency(nodes);
    // With few groups, each has the same colour in every drawing.
    const bool has_fixed_colors = groups.count <= std::ssize(category_colors);
    const bool has_others = shown.size() > category_colors.size();
    if (has_fixed_colors) std::ranges::sort(shown);
    if (has_others) shown.resize(category_colors.size());

    std::map<std::int64_t, Rgb> colors{{DrawnNode::no_group, pale_color}};
    legend.clear();
    for (const auto group : shown) {
        const auto index = has_fixed_colors ? std::size_t(group) : legend.size();
        colors[group] = groups.are_ordered ? ordered_colors.at(index) : category_colors.at(index);
        legend.emplace_back(groups.name_of(group), colors[group]);
    }
    if (has_others) legend.emplace_back(tr("others"), grey_color);
    if (!shown.empty() && std::ranges::count(nodes, DrawnNode::no_group, &DrawnNode::group) > 0)
        legend.emplace_back(tr("no label"), pale_color);

    const auto color_of = [&](auto group) {
        return colors.contains(group) ? colors[group] : grey_color;
    };
    for (auto& node : nodes) {
        node.fill = color_of(node.group);
        node.ring = node.ring_group == DrawnNode::no_group
                        ? std::nullopt
                        : std::optional(color_of(node.ring_group));
    }
}

std::pair<Point, Point> Drawing::extent() const {
    if (nodes.empty()) return {};
    auto low = nodes.front().place;
    auto high = low;
    for (const auto& node : nodes) {
        low = {std::min(low.x, node.place.x), std::min(low.y, node.place.y)};
        high = {std::max(high.x, node.place.x), std::max(high.y, node.place.y)};
    }
    return {low, high};
}

}  // namespace edgewise
