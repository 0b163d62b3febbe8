#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise::ops {

/// Kernels × dimensions.
struct MixtureKernels {
    Tensor means;
    Tensor inverse_widths;
};

/// `kernels::GaussianMixture` with its gradients. The block must outlive the backward pass.
Tensor fused_mixture(const Block& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values);

}  // namespace edgewise::ops
