#pragma once

#include <QColor>
#include <QPen>
#include <algorithm>
#include <array>

// Okabe and Ito's colours, which colour-blind readers can tell apart.
namespace edgewise::ui::colors {

inline constexpr QColor blue{0x00, 0x72, 0xB2};
inline constexpr QColor vermilion{0xD5, 0x5E, 0x00};
inline constexpr QColor green{0x00, 0x9E, 0x73};
inline constexpr QColor purple{0xCC, 0x79, 0xA7};
inline constexpr QColor orange{0xE6, 0x9F, 0x00};
inline constexpr QColor sky{0x56, 0xB4, 0xE9};

inline constexpr std::array series{blue, vermilion, green, purple, orange, sky};

/// Evenly spaced stops of the colour map for heat maps.
inline constexpr std::array<QRgb, 5> viridis{0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};

/// A run's stored style: six colours, and then the same with other dashes.
inline QPen style_pen(std::int64_t style, double width = 2) {
    constexpr std::array lines{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const auto index = static_cast<std::size_t>(style);
    return {series.at(index % series.size()), width,
            lines.at(index / series.size() % lines.size())};
}

/// Orange and sky blue are too pale for white without a darker rim.
inline bool needs_outline(const QColor& color, const QColor& ground) {
    return (color == orange || color == sky) && ground.lightnessF() > 0.5;
}

/// The palette's blue and its faint lines are too dim on a dark ground.
inline QColor visible_on(const QColor& ground, QColor color) {
    if (ground.lightnessF() > 0.5) return color;
    const int alpha = std::max(color.alpha(), 150);
    if (color.rgb() == blue.rgb()) color = QColor(0x3D9BDB);
    color.setAlpha(alpha);
    return color;
}

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

}  // namespace edgewise::ui::colors
