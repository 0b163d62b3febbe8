#pragma once

#include "core/runs/export/trained_model.h"

namespace edgewise {

/// Writes a .pt state dictionary with the names and layouts of `pyg_module_source`'s module.
void export_pyg_weights(const TrainedModel& model, const std::filesystem::path& file,
                        const Progress& progress = {});

}  // namespace edgewise
