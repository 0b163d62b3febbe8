#pragma once

#include "core/figures/drawing.h"

namespace edgewise {

/// Makes any text safe between HTML's tags, and inside its quoted attributes.
std::string html_escaped(std::string_view text);

/// Such as "#0072b2".
std::string css_color(Rgb color);

/// These two give a <figure> for an HTML page, with an SVG in the page's own text colour.
std::string html_figure(const Chart& chart);
std::string html_figure(const Drawing& drawing);

}  // namespace edgewise
