#pragma once

#include "core/base/shared.h"
#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

struct AggregateOptions {
    /// Has a row for each row of the result.
    OptionalTensor addend = {};
    OptionalTensor bias = {};
    Activation activation = {};
    Precision precision = Precision::Float32;
};

/// activation(edges · x + addend + bias). With sparse features as `edges` and a weight matrix as
/// `x`, this is also their projection.
///
/// `reversed`, the transpose of `edges`, is only read by the backward pass, which holds on to it.
Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options = {});

/// edges · x + (1 + epsilon) · x, where `epsilon` is one number. It is for float32 on the CPU, and
/// a compact block whose sources are its destinations.
Tensor aggregate_with_own(const Shared<Block>& block, const Tensor& x, const Tensor& epsilon);

}  // namespace edgewise::ops
