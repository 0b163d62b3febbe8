#pragma once

#include "core/job/model_schema.h"

namespace edgewise {

/// Python source for `encode(x)`, which turns a dataset's raw features into the model's inputs.
/// Empty if no column has an encoding.
std::string pyg_encoding_source(const ModelSchema& schema);

}  // namespace edgewise
