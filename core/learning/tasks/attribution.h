#pragma once

#include "core/learning/tasks/loaded_model.h"

namespace edgewise {

/// Attributes one output for one target to the columns, and to the nodes around it, as GraphSVX
/// does (Duval and Malliaros). It only runs the model forwards, so it serves every model.
Attribution attribute(LoadedModel& model, NodeId target, std::int64_t output);

}  // namespace edgewise
