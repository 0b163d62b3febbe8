#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/features/feature_store.h"
#include "core/ops/tensors.h"
#include "core/sampling/block.h"

namespace edgewise {

/// A layer's input rows: `dense`, unless the dataset's sparse features are given instead.
struct LayerInput {
    Tensor dense;
    const FeatureRows* sparse = nullptr;
    /// Where to add the time that goes into gathering the rows, if anywhere.
    double* gather_seconds = nullptr;
};

class Layer {
public:
    virtual ~Layer() = default;

    /// One row for each of the block's destinations.
    virtual Tensor forward(const Block& block, const LayerInput& input,
                           const Activation& activation) const = 0;
};

struct NamedTensor {
    std::string name;
    Tensor value;
};

/// Gives one layer its parameters, which depend on the seed alone, and lists them for the network.
class ParameterMaker {
public:
    ParameterMaker(std::string prefix, RandomKey key, std::vector<NamedTensor>& list)
        : prefix_(std::move(prefix)), key_(key), list_(list) {}

    /// Uniform between -bound and bound.
    Tensor uniform(const std::string& name, at::IntArrayRef shape, double bound);
    /// An inputs × outputs matrix as Glorot and Bengio draw it.
    Tensor xavier(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                  double gain = 1);

private:
    std::string prefix_;
    RandomKey key_;
    std::vector<NamedTensor>& list_;
};

using LayerFactory = std::unique_ptr<Layer>(std::int64_t inputs, std::int64_t outputs,
                                            ParameterMaker& parameters);

/// DGL's SAGEConv with mean aggregation, DGL's GraphConv, and a plain linear layer.
LayerFactory make_sage_layer, make_gcn_layer, make_mlp_layer;

}  // namespace edgewise
