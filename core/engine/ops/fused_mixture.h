#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

/// Kernels × dimensions.
struct MixtureKernels {
    Tensor means;
    Tensor inverse_widths;
};

/// `kernels::GaussianMixture` with its gradients.
Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values);

/// `fused_mixture` of x · weight. It sums the rows of x before projecting them where that costs
/// less.
Tensor projected_mixture(const Shared<Block>& block, const Tensor& x, const Tensor& weight,
                         const Tensor& pseudo, const MixtureKernels& gaussians,
                         EdgeValues edge_values, Precision precision = Precision::Float32);

}  // namespace edgewise::ops
