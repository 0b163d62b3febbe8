#pragma once

#include "core/graph/adjacency.h"
#include "core/kernels/matrix.h"

namespace edgewise::kernels {

/// What is done to each aggregated row while it is in cache. Any part may be absent.
struct Epilogue {
    /// Added to the first `addend.rows` rows.
    ConstMatrix addend;
    const float* bias = nullptr;
    Activation activation;
};

/// out = activation(edges · x + addend + bias)
void aggregate(const Adjacency& edges, ConstMatrix x, const Epilogue& epilogue, Matrix out);

/// The gradient before an activation, from that after it and the activation's output.
void activation_gradient(const Activation& activation, ConstMatrix output, ConstMatrix gradient,
                         Matrix result);

}  // namespace edgewise::kernels
