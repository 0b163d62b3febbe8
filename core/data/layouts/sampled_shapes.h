#pragma once

#include "core/data/layouts/graph_files.h"

namespace edgewise {

/// Point clouds in HDF5, laid out like DGL's ModelNet40: `data` and `label` under `train` and
/// `test`.
GraphFiles sampled_shape_files(const InputFile& file);

}  // namespace edgewise
