#pragma once

#include "core/learning/models/layer.h"
#include "tests/support/helpers.h"

namespace edgewise::test {

/// Multiples of `step`, up to `count` either way. Their sums and products are exact in float32, so
/// that both precisions see the same ties.
Tensor coarse_tensor(at::IntArrayRef shape, RandomStream& random, std::int64_t count, float step);

/// With empty rows, duplicates, loops, and sources that are no destinations. With many edges, node
/// 0 is a hub as a destination and node 1 as a source.
Shared<Block> awkward_block(NodeId nodes, std::int64_t edge_count, std::int64_t seed);

struct VariantCase {
    std::string model;
    Shared<Block> block;
    LayerSpec spec;
    /// Inputs are this many quarters at most. With 1, ties are everywhere.
    std::int64_t input_range = 8;
    /// Multiplies the parameters of attention scores, and MoNet's inverse widths.
    float sharpness = 1;
    std::int64_t seed = 0;

    /// Not for extreme scores: an output of 1e-100 passes it only in float64.
    bool has_relu = seed % 4 == 3;

    /// The output, and then the gradients of x, any coordinates and every parameter, on the CPU.
    std::vector<Tensor> results(Variant variant, at::ScalarType type,
                                const Device& device = {}) const;

    /// Empty if every variant in float32 on the device agrees with the naive one in float64.
    std::string disagreement(double tolerance, const Device& device = {}) const;
    /// The same, with the tolerance that its longest sums call for.
    std::string disagreement(const Device& device = {}) const;
};

/// The models that have variants, and those whose cases are GINE and GraphSAGE with the maximum.
std::vector<std::string> models_with_edge_kernels();

inline constexpr int variant_case_count = 44;
VariantCase variant_case(const std::string& model, std::int64_t seed);

/// Scores in the thousands, whose exponentials overflow, and Gaussians that underflow. Vectors this
/// long multiply the rounding of the scores' gradients by 500.
inline constexpr double extreme_tolerance = 2e-3;
VariantCase extreme_case(const std::string& model, std::int64_t seed);

/// Tries every form of the layers on two nodes without edges, and on three with only 0→1.
/// Empty if empty neighbourhoods aggregate to zero, and all outputs and gradients are finite.
std::string fault_without_neighbors(const Device& device = {});

}  // namespace edgewise::test
