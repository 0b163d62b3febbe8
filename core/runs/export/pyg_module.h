#pragma once

#include "core/runs/export/trained_model.h"

namespace edgewise {

/// Python source that defines `Model`: the same network from PyG's layers. It holds only numbers
/// and Edgewise's own words, never a user's text.
std::string pyg_module_source(const TrainedModel& model);

}  // namespace edgewise
