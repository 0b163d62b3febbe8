#pragma once

#include "core/graph/adjacency.h"
#include "core/engine/ops/tensors.h"

namespace edgewise::ops {

struct AggregateOptions {
    /// With a row for each row of the result.
    OptionalTensor addend = {};
    OptionalTensor bias = {};
    Activation activation = {};
};

/// activation(edges · x + addend + bias). With sparse features as `edges` and a weight matrix as
/// `x`, this is also their projection.
///
/// `reversed`, the transpose of `edges`, is only read by the backward pass and must outlive it.
Tensor aggregate(const Adjacency& edges, const Adjacency& reversed, const Tensor& x,
                 const AggregateOptions& options = {});

}  // namespace edgewise::ops
