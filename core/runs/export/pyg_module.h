#pragma once

#include "core/runs/export/trained_model.h"

namespace edgewise {

/// Python source that defines `Model`, the same network built from PyG's layers. It contains no
/// text from the user.
std::string pyg_module_source(const TrainedModel& model);

}  // namespace edgewise
