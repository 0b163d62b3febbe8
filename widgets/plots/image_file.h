#pragma once

#include <filesystem>

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

enum class ImageFormat : std::uint8_t { Pdf, Svg, Png };

/// Goes by the file's extension, which must be .pdf, .svg or .png.
ImageFormat image_format_of(const std::filesystem::path& file);

/// Returns the image file's bytes. At the widths of a paper's columns, the text is 8 points high.
QByteArray render_image(PanelPlot& plot, ImageFormat format, const FigureLook& look = {});

/// The same picture as `render_image`, scaled to fit `room`.
QPixmap preview_image(PanelPlot& plot, const FigureLook& look, QSize room);

}  // namespace edgewise::ui
