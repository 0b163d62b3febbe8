#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/graph/block.h"

namespace edgewise::kernels {

/// MoNet on projected rows z, which hold a slice for each kernel k: out[v] = Σ w[e, k] · z[u, k]
/// over all k and v's edges e = u→v, where w is kernel k's Gaussian at the edge's
/// pseudo-coordinates.
struct GaussianMixture {
    /// Must be compact.
    const Block& block;
    ConstMatrix z;
    /// Edges × dimensions.
    ConstMatrix pseudo;
    /// Kernels × dimensions.
    ConstMatrix means;
    ConstMatrix inverse_widths;
    /// Edges × kernels: where the forward pass keeps w. If absent, the backward pass computes it
    /// again.
    Matrix stashed_weights;
    /// If present, `z` holds the rows from before their projection by this matrix. The forward pass
    /// then sums those narrower rows for each kernel, and projects the sums. The backward pass
    /// projects one tile at a time, so the wide rows never exist whole.
    ConstMatrix projection = {};
    Precision precision = Precision::Float32;
};

void gaussian_mixture_forward(const GaussianMixture& layer, Matrix out);

struct GaussianMixtureGradients {
    Matrix z;
    /// May be absent.
    Matrix pseudo;
    Matrix means;
    Matrix inverse_widths;
    /// Present if the layer's projection is.
    Matrix projection = {};
};

/// A single sweep over the reversed edges, where a source's wide row of z stays in cache and only
/// the narrow output gradient is gathered.
void gaussian_mixture_backward(const GaussianMixture& layer, ConstMatrix out_gradient,
                               const GaussianMixtureGradients& gradients);

}  // namespace edgewise::kernels
