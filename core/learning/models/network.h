#pragma once

#include <span>

#include "core/experiment/catalogue/config.h"
#include "core/learning/models/batch_norm.h"
#include "core/learning/models/own_network.h"
#include "core/learning/models/perceptron.h"
#include "core/learning/models/typed_input.h"

namespace edgewise {

struct NetworkOptions {
    /// Unless empty, the first layer reads a TypedInput of these.
    std::vector<NodeType> input_types = {};
    std::int64_t relations = 1;
    /// For the last layer: see LayerSpec.
    std::function<Tensor(const Tensor&)> sum_over_shards = {};
    Device device = {};
    /// How many features the blocks have for each edge.
    std::int64_t edge_width = 0;
    /// Only for a user's model: whether the edges have weights, whether every batch has the same
    /// edges, and the workspace's folder of stored sources.
    bool has_edge_weights = false;
    bool repeats_graph = false;
    std::string models_folder = {};
    /// If the graph is made of copies of nodes: each one's ID in the dataset.
    std::span<const NodeId> original_nodes = {};
};

/// A row for each node or shape. The embeddings are the last hidden layer's output or, where there
/// is no hidden layer, the outputs.
struct AllOutputs {
    Tensor values;
    Tensor embeddings;
};

struct TrainingStep {
    TrainingStep(std::int64_t step, Tensor sums = {}) : number(step), batch_sums(std::move(sums)) {}

    /// It selects the dropout masks.
    std::int64_t number;
    /// Batch norm adds to these `Network::batch_sum_count` values.
    Tensor batch_sums;
};

/// A stack of one kind of layer, with optional residual connections. Each hidden layer is followed
/// by optional normalisation, an activation and dropout. Linear layers may come before and after
/// it.
///
/// A user's model takes the place of everything after the node input. Only `run_own` can run it.
class Network {
public:
    /// With embeddings, `features` is their number, and the input must be sparse one-hot rows.
    Network(const Config& config, std::int64_t features, std::int64_t outputs,
            const NetworkOptions& options = {});

    const std::vector<NamedTensor>& parameters() const { return parameters_; }
    /// Tensors that affect the outputs but are not trained.
    const std::vector<NamedTensor>& buffers() const { return buffers_; }
    /// The number of graph layers, which are the layers that the methods here count.
    std::int64_t depth() const { return std::ssize(stages_); }
    bool is_own() const { return own_.has_value(); }
    std::int64_t output_width(std::int64_t layer) const { return widths_.at(layer + 1); }

    /// The outputs for the last block's destinations, with the dropout of this step.
    Tensor train_forward(const SharedBlocks& blocks, const LayerInput& input,
                         const TrainingStep& step) const;
    /// `train_forward` in two steps: the input of the layer that gives the outputs, and that layer.
    LayerInput train_hidden(const SharedBlocks& blocks, const LayerInput& input,
                            const TrainingStep& step) const;
    Tensor train_output(const Shared<Block>& block, const Tensor& hidden,
                        const TrainingStep& step) const;

    std::int64_t batch_sum_count() const { return batch_sum_count_; }
    /// Updates batch norm's running statistics from the sums of a whole batch.
    void update_statistics(const Tensor& batch_sums) const;

    /// One layer alone, without dropout.
    Tensor infer_layer(std::int64_t layer, const Shared<Block>& block, LayerInput input) const;

    /// Whether linear layers follow the graph layers, and whether they read all of those.
    bool has_post_layers() const { return !post_.empty(); }
    bool jumps_knowledge() const { return jumping_knowledge_ != "none"; }
    /// Those linear layers, without dropout. `layers` has the same nodes' rows from each graph
    /// layer, or only from the last one.
    AllOutputs infer_post_layers(std::span<const Tensor> layers) const;
    /// All layers on a batch's blocks, without dropout.
    AllOutputs infer(std::span<const Shared<Block>> blocks, LayerInput input) const;
    /// A user's model on a batch's blocks, which must be on the host. `step` is null in evaluation.
    Tensor run_own(const SharedBlocks& blocks, const LayerInput& input,
                   const TrainingStep* step) const;
    /// Whether the first graph layer reads rows that the network makes from the features.
    bool maps_features() const { return embeddings_.defined() || typed_input_ || !pre_.empty(); }

    Precision precision() const { return precision_; }
    /// The weights of the `linear_map` that a layer starts with, if that map reads neighbours.
    std::optional<ops::LinearWeights> neighbor_map(std::int64_t layer) const;
    /// Whether the first layer's map is given the features themselves, as dense rows. Their
    /// aggregates then do not change during training.
    bool aggregates_features(const Features& features) const {
        return !own_ && !features.is_sparse() && !maps_features() && neighbor_map(0);
    }
    /// Whether each layer's input is also added to its output.
    bool has_residuals() const { return residual_; }
    /// Multiplies a layer's input rows for these nodes by `weight`, without dropout.
    Tensor project(std::int64_t layer, std::span<const NodeId> nodes, LayerInput input,
                   const Tensor& weight) const;

private:
    struct Stage {
        std::unique_ptr<Layer> layer;
        /// The residual connection's projection. Undefined if the connection is the identity.
        Tensor shortcut = {};
        /// The parameters of layer normalisation, if it is used.
        Tensor scale = {};
        Tensor shift = {};
        std::optional<BatchNorm> batch_norm = {};
        /// Where its sums start among those of a batch.
        std::int64_t first_sum = 0;

        bool normalises() const { return scale.defined() || batch_norm; }
    };

    void add_stage(const Config& config, const NetworkOptions& options);
    LayerInput embedded(std::span<const NodeId> nodes, LayerInput features,
                        const TypedInput::Dropout& input_dropout,
                        const Activation& dropout = {}) const;
    Tensor train_layer(std::int64_t layer, const Shared<Block>& block, LayerInput input,
                       const TrainingStep& step) const;
    /// The input of the first linear layer after the graph layers.
    LayerInput joined(std::span<const Tensor> layers) const;
    /// For the linear layers before the graph layers (`place` -1) or after them.
    Activation dropout_at(std::int64_t place, std::span<const NodeId> nodes,
                          std::int64_t step) const;
    /// Runs the first `count` layers. With jumping knowledge, it appends their outputs to `all`.
    LayerInput train_layers(const SharedBlocks& blocks, LayerInput input, const TrainingStep& step,
                            std::int64_t count, std::vector<Tensor>& all) const;
    bool fuses_first_two(const SharedBlocks& blocks, const LayerInput& input) const;
    /// What follows a layer in training: ReLU, if that is the activation, and this step's dropout.
    Activation training_activation(std::int64_t layer, const Shared<Block>& block,
                                   std::int64_t step) const;
    Tensor run_layer(std::int64_t layer, const Shared<Block>& block, LayerInput input,
                     const Activation& activation, const Tensor& batch_sums = {}) const;

    Precision precision_;
    /// Whether all layers share the first block, as they do on whole graphs.
    bool shares_block_;
    std::int64_t hidden_layers_;
    std::int64_t batch_sum_count_ = 0;
    bool residual_;
    std::string activation_;
    std::string jumping_knowledge_;
    float dropout_;
    float input_dropout_;
    std::int64_t seed_;
    std::vector<std::int64_t> widths_;
    std::vector<NamedTensor> parameters_;
    std::vector<NamedTensor> buffers_;
    Tensor embeddings_;
    std::optional<TypedInput> typed_input_;
    Perceptron pre_;
    std::vector<Stage> stages_;
    Perceptron post_;
    std::optional<OwnNetwork> own_;
};

/// Fetches the features of a batch's compact blocks, which are on the host, and runs the network on
/// the first `count` of them. With one block, all layers share it.
AllOutputs infer_batch(const Network& network, const Device& device, const FeatureStore& features,
                       const SharedBlocks& blocks, std::size_t count = SIZE_MAX);

/// What the first layer reads: the mapped features themselves, or `fetched` for a compact block.
LayerInput feature_input(const FeatureStore& store, const Shared<FeatureRows>& fetched,
                         const Device& device = {});

}  // namespace edgewise
