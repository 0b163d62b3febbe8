#pragma once

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// What `edgewise plot` asks for, drawn by the window's own plots. Throws if there is nothing to
/// draw.
std::unique_ptr<PanelPlot> requested_figure(const Workspace& workspace,
                                            const FigureRequest& request);

}  // namespace edgewise::ui
