#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/engine/features/feature_store.h"
#include "core/engine/ops/device.h"
#include "core/engine/ops/graph_linear.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {

/// Terms of `linear_map` that have been computed beforehand. Any of them may be undefined.
struct KnownTerms {
    /// edges · x, with a row for each destination.
    Tensor aggregate = {};
    /// x · neighbor, with a row for each node of the graph. With these, the input only has the
    /// destinations' rows, or none if the layer does not read them.
    Tensor messages = {};
    /// x · self, with a row for each destination. It is only read together with `messages`.
    Tensor own = {};
};

/// A layer's input rows: `dense`, unless the dataset's sparse features are given instead.
struct LayerInput {
    Tensor dense;
    Shared<FeatureRows> sparse = {};
    /// Where to add the time that goes into gathering the rows, if anywhere.
    double* gather_seconds = nullptr;
    /// The random key for this layer's edge dropout in this step. Absent in evaluation.
    std::optional<RandomKey> edge_dropout_key = {};
    /// A row for each edge, for a layer that `is_given_coordinates`.
    Tensor pseudo_coordinates = {};
    KnownTerms known = {};
    Precision precision = Precision::Float32;

    /// Multiplies the rows by an inputs × outputs matrix.
    Tensor project(const Tensor& weight) const;
    /// Like `project`, for the block's destinations only.
    Tensor project_own(const Shared<Block>& block, const Tensor& weight) const;
    /// These two add a bias to those.
    Tensor map_sources(const Shared<Block>& block, const Tensor& weight, const Tensor& bias) const;
    Tensor map_destinations(const Shared<Block>& block, const Tensor& weight,
                            const Tensor& bias) const;
    /// All rows, which have this width. Sparse ones are made dense.
    Tensor dense_rows(std::int64_t width, at::Device device) const;
    /// The same, for a layer that will multiply them by `weight`.
    Tensor dense_rows(const Tensor& weight) const {
        return dense_rows(weight.size(0), weight.device());
    }
    /// The dense rows of the block's destinations.
    Tensor own_rows(const Shared<Block>& block) const;
};

/// A row for each of the block's edges, as wide as `weights` has rows. Undefined if they are.
Tensor edge_features_of(const Shared<Block>& block, const Tensor& weights);

class Layer {
public:
    virtual ~Layer() = default;

    /// One row for each of the block's destinations.
    virtual Tensor forward(const Shared<Block>& block, const LayerInput& input,
                           const Activation& activation) const = 0;

    /// The layer's weights if it is just `ops::graph_linear`, and otherwise null.
    virtual const ops::LinearWeights* linear_weights() const { return nullptr; }
    /// The weights of the `linear_map` through which the layer reads all its input, if there is
    /// one.
    virtual std::optional<ops::LinearWeights> first_map() const { return std::nullopt; }
};

struct NamedTensor {
    std::string name;
    Tensor value;
    /// Whether the tensor holds only this rank's classes.
    bool is_sharded = false;
};

/// Creates one layer's parameters, and adds them to the network's list. Their initial values depend
/// only on the seed.
class ParameterMaker {
public:
    ParameterMaker(std::string prefix, RandomKey key, std::vector<NamedTensor>& list,
                   at::TensorOptions options = at::kFloat)
        : prefix_(std::move(prefix)), key_(key), list_(list), options_(options) {}

    Tensor constant(const std::string& name, at::IntArrayRef shape, double value);
    Tensor normal(const std::string& name, at::IntArrayRef shape, double deviation);
    /// Uniform between -bound and bound.
    Tensor uniform(const std::string& name, at::IntArrayRef shape, double bound);
    /// torch.nn.Linear's initialisation of weights and biases, for this many inputs.
    Tensor linear(const std::string& name, at::IntArrayRef shape, std::int64_t inputs);
    /// An inputs × outputs matrix with Glorot initialisation.
    Tensor xavier(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                  double gain = 1);

private:
    Tensor add(const std::string& name, at::IntArrayRef shape,
               const std::function<double(RandomStream&)>& draw);

    std::string prefix_;
    RandomKey key_;
    std::vector<NamedTensor>& list_;
    at::TensorOptions options_;
};

/// A linear map with a bias, initialised as torch.nn.Linear is. Its parameters are named "weight"
/// and "bias", or NAME and "NAME_bias".
struct Linear {
    Linear() = default;
    Linear(ParameterMaker& parameters, std::int64_t inputs, std::int64_t outputs)
        : weight(parameters.linear("weight", {inputs, outputs}, inputs)),
          bias(parameters.linear("bias", {outputs}, inputs)) {}

    Linear(ParameterMaker& parameters, std::int64_t inputs, std::int64_t outputs,
           const std::string& name)
        : weight(parameters.linear(name, {inputs, outputs}, inputs)),
          bias(parameters.linear(name + "_bias", {outputs}, inputs)) {}

    Tensor of(const Tensor& rows, const Activation& activation = {}) const;

    Tensor weight;
    Tensor bias;
};

struct LayerSpec {
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    /// The width of any MLP inside the layer.
    std::int64_t hidden = 0;
    Variant variant = Variant::Fused;
    std::int64_t heads = 1;
    float attention_dropout = 0;
    std::int64_t kernels = 1;
    std::int64_t pseudo_dims = 1;
    /// Whether MoNet is given its pseudo-coordinates, instead of learning them from degrees.
    bool is_given_coordinates = false;
    std::int64_t relations = 1;
    /// How many features each edge has, for a layer that reads them.
    std::int64_t edge_width = 0;
    /// Whether GraphSAGE takes the maximum of the neighbours.
    bool takes_maximum = false;
    /// Set if the layer's outputs are sharded over ranks. It is a differentiable sum over those
    /// ranks.
    std::function<Tensor(const Tensor&)> sum_over_shards = {};
};

using LayerFactory = std::unique_ptr<Layer>(const LayerSpec& spec, ParameterMaker& parameters);

/// The implementations of `model_catalogue`. Layers that have variants also run in float64, where
/// the naive one is the reference for the others.
#define EDGEWISE_DECLARE_LAYER(name) LayerFactory make_##name##_layer;
EDGEWISE_MODELS(EDGEWISE_DECLARE_LAYER)
LayerFactory& layer_factory(const std::string& model);

Precision precision_of(const Config& config);

}  // namespace edgewise
