#pragma once

#include "core/learning/tasks/loaded_model.h"

namespace edgewise {

/// Writes the files of the job's Inspection.
void write_inspection(LoadedModel& model, const GpuBackend& gpus, Predicted& result);

}  // namespace edgewise
