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

}  // namespace edgewise::ops
