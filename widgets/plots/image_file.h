#pragma once

#include <filesystem>

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// Black on white, with text of the same size on every kind of output.
void prepare_for_paper(PanelPlot& plot);

/// By the file's ending, which must be .pdf, .svg or .png.
ImageFormat image_format_of(const std::filesystem::path& file);

}  // namespace edgewise::ui
