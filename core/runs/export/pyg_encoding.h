#pragma once

#include "core/job/model_schema.h"

namespace edgewise {

/// Python source for `encode(x)`, which turns a dataset's raw features into the model's inputs.
/// Empty if no column has an encoding.
std::string pyg_encoding_source(const ModelSchema& schema);

/// The functions `encode_edges` and `encode_weights`.
std::string pyg_edge_encoding_source(const EdgeEncoding& encoding);
std::string pyg_weight_encoding_source(const NumberEncoding& weights);

/// The function `rescaled`, which all of the above call.
std::string pyg_rescaling_source();

}  // namespace edgewise
