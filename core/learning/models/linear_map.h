#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

/// activation(x[destinations] · self + (edges · x) · neighbor + bias), for any kind of input. It
/// aggregates first or projects first, whichever costs less, and uses the input's known terms.
Tensor linear_map(const Shared<Block>& block, const LayerInput& input,
                  const ops::LinearWeights& weights, const Activation& activation);

/// Whether `linear_map` would compute edges · (x · neighbor).
bool projects_first(const Block& block, const LayerInput& input, const ops::LinearWeights& weights);

/// Estimates the time of `linear_map` in each order, counted in multiply-adds of a matrix product.
struct LinearMapCost {
    std::int64_t destinations = 0;
    std::int64_t sources = 0;
    std::int64_t edges = 0;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    bool has_weight_gradient = false;
    bool has_input_gradient = false;

    double aggregating_first() const;
    double projecting_first() const;
};

}  // namespace edgewise
