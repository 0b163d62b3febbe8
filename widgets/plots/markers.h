#pragma once

#include <qcustomplot.h>

#include "widgets/support/colors.h"

namespace edgewise::ui {

/// The shape that goes with a style, so that colour is not all that tells points apart.
inline QCPScatterStyle style_marker(std::int64_t style, double size) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssTriangleInverted};
    const auto color = colors::style_pen(style).color();
    return {shapes.at(style % std::ssize(shapes)), color.darker(130), color, size};
}

}  // namespace edgewise::ui
