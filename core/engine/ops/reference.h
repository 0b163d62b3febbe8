#pragma once

#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/graph_linear.h"

// Slow and simple versions of the operators, made of stock LibTorch operations in the inputs'
// precision. The fused kernels are checked against them in float64.
namespace edgewise::reference {

Tensor aggregate(const Adjacency& edges, const Tensor& x,
                 const ops::AggregateOptions& options = {});

Tensor graph_linear(const Block& block, const Tensor& x, const ops::LinearWeights& weights,
                    const Activation& activation = {});

Tensor activate(const Tensor& x, const Activation& activation);

Tensor spread_to_edges(const Block& block, ops::End end, const Tensor& x);
Tensor sum_of_edges(const Block& block, const Tensor& values);
Tensor max_of_edges(const Block& block, const Tensor& values);
Tensor weighted_sum(const Block& block, const Tensor& weights, const Tensor& z);

}  // namespace edgewise::reference
