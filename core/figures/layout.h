#pragma once

#include "core/base/progress.h"
#include "core/figures/drawing.h"

namespace edgewise {

/// Places the nodes, always in the same way. In a small graph, distances on the page follow those
/// in the graph (stress minimisation, by Zheng, Pawar and Goodman's SGD). A large one is laid out
/// so that its communities show.
///
/// Nodes that are in `earlier` too, by their keys, start from their places there.
void lay_out(Drawing& drawing, const Progress& progress = {}, const Drawing& earlier = {});

}  // namespace edgewise
