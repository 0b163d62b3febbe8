#pragma once

#include <filesystem>

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

enum class ImageFormat : std::uint8_t { Pdf, Svg, Png };

/// By the file's ending, which must be .pdf, .svg or .png.
ImageFormat image_format_of(const std::filesystem::path& file);

/// The plot as a file's content. In a paper's columns, its lettering is 8 points high.
QByteArray render_image(PanelPlot& plot, ImageFormat format, const FigureLook& look = {});

/// The same picture, as large as fits.
QPixmap preview_image(PanelPlot& plot, const FigureLook& look, QSize room);

}  // namespace edgewise::ui
