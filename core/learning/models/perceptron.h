#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

/// Linear layers with an activation and dropout between them, as PyG's MLP without normalisation.
/// It may have no layers at all.
class Perceptron {
public:
    Perceptron() = default;
    /// `widths` starts with the input's. The parameters of layer i are named "NAME.i.weight" and
    /// "NAME.i.bias".
    Perceptron(const std::string& name, std::span<const std::int64_t> widths, const Config& config,
               std::vector<NamedTensor>& parameters, at::TensorOptions options);

    bool empty() const { return layers_.empty(); }

    /// The input of the last layer. `dropout` has this step's rate and key, and the rows' nodes.
    LayerInput hidden(LayerInput input, const Activation& dropout) const;
    Tensor output(const LayerInput& hidden) const;

private:
    std::vector<Linear> layers_;
    std::string activation_;
};

}  // namespace edgewise
