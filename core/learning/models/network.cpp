#include "core/learning/models/network.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/elu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>

#include "core/base/text.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/linear.h"
#include "core/job/own_model_job.h"
#include "core/learning/models/directed_layer.h"
#include "core/learning/models/linear_map.h"

namespace edgewise {

Network::Network(const Config& config, std::int64_t features, std::int64_t outputs,
                 const NetworkOptions& options)
    : precision_(precision_of(config)),
      shares_block_(is_on_whole_graphs(config)),
      hidden_layers_(hidden_layers(config)),
      residual_(config.has_residuals()),
      activation_(config.activation),
      jumping_knowledge_(config.jumping_knowledge),
      dropout_(static_cast<float>(config.dropout)),
      input_dropout_(static_cast<float>(config.input_dropout)),
      seed_(config.seed),
      widths_(config.layers + 1, config.hidden) {
    if (config.post_layers == 0) widths_.back() = outputs;
    ParameterMaker maker({}, RandomKey(seed_, Purpose::Initialisation), parameters_,
                         options.device.floats());
    if (config.learns_embeddings()) {
        // Small, so that what a node learns soon outweighs its random initial value.
        constexpr double deviation = 0.1;
        embeddings_ = maker.normal("embeddings", {features, config.hidden}, deviation);
    } else if (config.reads_spectral()) {
        embeddings_ = at::zeros({features, config.hidden}, options.device.floats());
        buffers_.push_back({"embeddings", embeddings_});
    } else if (!options.input_types.empty()) {
        typed_input_.emplace(options.input_types, config.hidden, maker, options.original_nodes);
    } else {
        widths_.front() = features;
    }
    if (has_own_model(config)) {
        const OwnModelShape shape{widths_.front(), outputs, options.edge_width, options.relations};
        OwnNetworkOptions own{
            own_model_json(config, options.models_folder, shape, options.repeats_graph),
            options.edge_width, options.has_edge_weights};
        batch_sum_count_ =
            own_.emplace(std::move(own), config, options.device, parameters_, buffers_).sum_count();
        return;
    }
    std::vector pre_widths(config.pre_layers + 1, config.hidden);
    pre_widths.front() = widths_.front();
    widths_.front() = pre_widths.back();
    pre_ = {"pre", pre_widths, config, parameters_, options.device.floats()};
    while (depth() < config.layers) add_stage(config, options);
    post_ = {"post", post_layer_widths(config, outputs), config, parameters_,
             options.device.floats()};
}

void Network::add_stage(const Config& config, const NetworkOptions& options) {
    const auto layer = depth();
    const bool is_hidden = layer < hidden_layers_;
    const auto prefix = "layers." + to_text(layer) + ".";
    ParameterMaker maker(prefix, RandomKey(seed_, Purpose::Initialisation), parameters_,
                         options.device.floats());
    const LayerSpec spec{.inputs = widths_[layer],
                         .outputs = widths_[layer + 1],
                         .hidden = config.hidden,
                         .variant = model_entry(config.model).kernel_for(config.variant).id,
                         .heads = is_hidden ? config.heads : 1,
                         .attention_dropout = static_cast<float>(config.attention_dropout),
                         .kernels = config.kernels,
                         .pseudo_dims = config.pseudo_dims,
                         .relations = options.relations,
                         .edge_width = options.edge_width,
                         .takes_maximum = config.aggregation == "max",
                         .sum_over_shards = is_hidden ? nullptr : options.sum_over_shards};
    Stage stage{layer_factory(config.model)(spec, maker)};
    if (config.edge_directions) {
        ParameterMaker of_outgoing(prefix + "outgoing.", RandomKey(seed_, Purpose::Initialisation),
                                   parameters_, options.device.floats());
        stage.layer = make_directed_layer(std::move(stage.layer),
                                          layer_factory(config.model)(spec, of_outgoing));
    }
    if (has_shortcut_map(config, layer))
        stage.shortcut = maker.linear("shortcut", {spec.inputs, spec.outputs}, spec.inputs);
    if (config.layer_norm && is_hidden) {
        stage.scale = maker.constant("norm_scale", {spec.outputs}, 1);
        stage.shift = maker.constant("norm_shift", {spec.outputs}, 0);
    }
    if (config.batch_norm && is_hidden) {
        ParameterMaker of_buffers(prefix, {}, buffers_, options.device.floats());
        stage.first_sum = batch_sum_count_;
        batch_sum_count_ += stage.batch_norm.emplace(spec.outputs, maker, of_buffers).sum_count();
    }
    stages_.push_back(std::move(stage));
}

Tensor Network::run_own(const SharedBlocks& blocks, const LayerInput& input,
                        const TrainingStep* step) const {
    TORCH_CHECK(own_.has_value(), "run_own: the network is a built-in one");
    TypedInput::Dropout dropout;
    if (step != nullptr)
        dropout = {input_dropout_, RandomKey(seed_, Purpose::InputDropout).with(step->number)};
    const auto rows = embedded(blocks->front().sources, input, dropout);
    // The features may serve later steps too, and the model may change its input in place.
    const auto x = rows.sparse != nullptr ? rows.dense_rows(widths_.front(), own_->device())
                                          : rows.dense.to(at::kFloat, false, /*copy=*/true);
    return step != nullptr ? own_->forward(*blocks, x, step->number, step->batch_sums)
                           : own_->forward(*blocks, x, std::nullopt, {});
}

void Network::update_statistics(const Tensor& batch_sums) const {
    if (own_) own_->update_buffers(batch_sums);
    for (const auto& stage : stages_) {
        if (const auto& norm = stage.batch_norm)
            norm->update_statistics(batch_sums.narrow(0, stage.first_sum, norm->sum_count()));
    }
}

LayerInput Network::embedded(std::span<const NodeId> nodes, LayerInput features,
                             const TypedInput::Dropout& input_dropout,
                             const Activation& dropout) const {
    features.precision = precision_;
    if (!maps_features() || (!features.dense.defined() && features.sparse == nullptr))
        return features;
    const auto with_rows = [&](Tensor rows) {
        return LayerInput{
            .dense = std::move(rows), .known = features.known, .precision = precision_};
    };
    if (typed_input_) features = with_rows(typed_input_->forward(nodes, features, input_dropout));
    if (embeddings_.defined()) features = with_rows(features.project(embeddings_));
    return pre_.empty() ? features : with_rows(pre_.output(pre_.hidden(features, dropout)));
}

Activation Network::dropout_at(std::int64_t place, std::span<const NodeId> nodes,
                               std::int64_t step) const {
    return {false, dropout_, RandomKey(seed_, Purpose::Dropout).with(step).with(place), nodes};
}

LayerInput Network::joined(std::span<const Tensor> layers) const {
    std::vector<Tensor> of_targets;
    for (const auto& rows : layers) of_targets.push_back(rows.slice(0, 0, layers.back().size(0)));
    auto rows = of_targets.back();
    if (jumping_knowledge_ == "cat") rows = at::cat(of_targets, 1);
    if (jumping_knowledge_ == "max") rows = std::get<0>(at::stack(of_targets).max(0));
    if (jumping_knowledge_ == "sum") rows = at::stack(of_targets).sum(0);
    return {.dense = rows, .precision = precision_};
}

std::optional<ops::LinearWeights> Network::neighbor_map(std::int64_t layer) const {
    auto map = stages_.at(layer).layer->first_map();
    return map && map->neighbor ? map : std::nullopt;
}

Tensor Network::project(std::int64_t layer, std::span<const NodeId> nodes, LayerInput input,
                        const Tensor& weight) const {
    input.precision = precision_;
    return (layer == 0 ? embedded(nodes, input, {}) : input).project(weight);
}

Tensor Network::run_layer(std::int64_t layer, const Shared<Block>& block, LayerInput input,
                          const Activation& activation, const Tensor& batch_sums) const {
    input.precision = precision_;
    const Stage& stage = stages_.at(layer);
    const bool ends_with_elu = layer < hidden_layers_ && activation_ == "elu";
    // With nothing in between, the layer's own kernel applies the activation.
    if (!residual_ && !stage.normalises() && !ends_with_elu)
        return stage.layer->forward(block, input, activation);

    auto out = stage.layer->forward(block, input, {});
    if (residual_) {
        out = out.add(stage.shortcut.defined() ? input.project_own(block, stage.shortcut)
                                               : input.own_rows(block));
    }
    if (const auto& norm = stage.batch_norm) {
        const bool is_last = !stage.scale.defined() && !ends_with_elu;
        out = norm->forward(out,
                            batch_sums.defined()
                                ? batch_sums.narrow(0, stage.first_sum, norm->sum_count())
                                : Tensor(),
                            is_last ? activation : Activation());
        if (is_last) return out;
    }
    if (stage.scale.defined()) out = at::layer_norm(out, {out.size(1)}, stage.scale, stage.shift);
    return ops::activate(ends_with_elu ? at::elu(out) : out, {}, activation);
}

bool Network::fuses_first_two(const SharedBlocks& blocks, const LayerInput& input) const {
    const auto is_plain = [](const Stage& stage) {
        const auto* weights = stage.layer->linear_weights();
        return weights != nullptr && weights->neighbor && ops::uses_tiled_matmul(weights->bias) &&
               !stage.normalises();
    };
    // Fusing pays off when the first layer has many more rows than the second.
    return !shares_block_ && input.sparse == nullptr && !residual_ && activation_ != "elu" &&
           !jumps_knowledge() && std::ranges::all_of(std::span(stages_).first(2), is_plain) &&
           blocks->at(0).edges.rows() >= 3 * blocks->at(1).edges.rows() &&
           !projects_first(blocks->at(0), input, *stages_[0].layer->linear_weights());
}

Activation Network::training_activation(std::int64_t layer, const Shared<Block>& block,
                                        std::int64_t step) const {
    if (layer == hidden_layers_) return {};
    return {activation_ == "relu", dropout_,
            RandomKey(seed_, Purpose::Dropout).with(step).with(layer), block->lists().destinations};
}

LayerInput Network::train_layers(const SharedBlocks& blocks, LayerInput input,
                                 const TrainingStep& step, std::int64_t count,
                                 std::vector<Tensor>& all) const {
    input = embedded(blocks->front().sources, input,
                     {input_dropout_, RandomKey(seed_, Purpose::InputDropout).with(step.number)},
                     dropout_at(-1, blocks->front().lists().sources, step.number));
    std::int64_t layer = 0;
    if (count >= 2 && fuses_first_two(blocks, input)) {
        input = {ops::two_graph_linears(block_at(blocks, 0), input.dense,
                                        *stages_[0].layer->linear_weights(),
                                        training_activation(0, block_at(blocks, 0), step.number),
                                        {block_at(blocks, 1), *stages_[1].layer->linear_weights(),
                                         training_activation(1, block_at(blocks, 1), step.number)},
                                        {input.known.aggregate, precision_, input.gather_seconds})};
        layer = 2;
    }
    for (; layer < count; ++layer) {
        input = {train_layer(layer, block_at(blocks, shares_block_ ? 0 : layer), std::move(input),
                             step)};
        if (jumps_knowledge()) all.push_back(input.dense);
    }
    return input;
}

LayerInput Network::train_hidden(const SharedBlocks& blocks, const LayerInput& input,
                                 const TrainingStep& step) const {
    std::vector<Tensor> all;
    auto last = train_layers(blocks, input, step, depth() - (post_.empty() ? 1 : 0), all);
    if (post_.empty()) return last;
    if (!jumps_knowledge()) all = {last.dense};
    const auto& targets = shares_block_ ? blocks->front() : blocks->back();
    return post_.hidden(joined(all),
                        dropout_at(depth(), targets.lists().destinations, step.number));
}

Tensor Network::train_output(const Shared<Block>& block, const Tensor& hidden,
                             const TrainingStep& step) const {
    return post_.empty() ? train_layer(depth() - 1, block, {hidden}, step)
                         : post_.output({.dense = hidden, .precision = precision_});
}

Tensor Network::train_forward(const SharedBlocks& blocks, const LayerInput& input,
                              const TrainingStep& step) const {
    if (!post_.empty()) return post_.output(train_hidden(blocks, input, step));
    std::vector<Tensor> all;
    return train_layers(blocks, input, step, depth(), all).dense;
}

Tensor Network::train_layer(std::int64_t layer, const Shared<Block>& block, LayerInput input,
                            const TrainingStep& step) const {
    input.edge_dropout_key = RandomKey(seed_, Purpose::EdgeDropout).with(step.number).with(layer);
    return run_layer(layer, block, std::move(input), training_activation(layer, block, step.number),
                     step.batch_sums);
}

Tensor Network::infer_layer(std::int64_t layer, const Shared<Block>& block,
                            LayerInput input) const {
    if (layer == 0)
        input = embedded(input.known.messages.defined() ? block->destinations : block->sources,
                         input, {});
    return run_layer(layer, block, std::move(input),
                     {.relu = layer < hidden_layers_ && activation_ == "relu"});
}

AllOutputs Network::infer_post_layers(std::span<const Tensor> layers) const {
    const auto hidden = post_.hidden(joined(layers), {});
    return {post_.output(hidden), hidden.dense};
}

AllOutputs Network::infer(std::span<const Shared<Block>> blocks, LayerInput input) const {
    std::vector<Tensor> layers;
    for (std::int64_t layer = 0; layer < depth(); ++layer) {
        input = {infer_layer(layer, blocks[blocks.size() == 1 ? 0 : layer], input)};
        layers.push_back(input.dense);
    }
    if (!post_.empty()) return infer_post_layers(layers);
    const auto& hidden = layers[std::max<std::int64_t>(depth() - 2, 0)];
    return {input.dense, hidden.slice(0, 0, input.dense.size(0))};
}

AllOutputs infer_batch(const Network& network, const Device& device, const FeatureStore& features,
                       const SharedBlocks& blocks, std::size_t count) {
    const auto fetched = std::make_shared<FeatureRows>();
    features.fetch(blocks->front().sources, 0, *fetched);
    const auto input = feature_input(features, device.place<FeatureRows>(fetched), device);
    if (network.is_own()) {
        const auto outputs = network.run_own(blocks, input, nullptr);
        return {outputs, outputs};
    }
    std::vector<Shared<Block>> placed(std::min(count, blocks->size()));
    for (std::int64_t at = 0; at < std::ssize(placed); ++at)
        placed[at] = device.place(block_at(blocks, at));
    return network.infer(placed, input);
}

LayerInput feature_input(const FeatureStore& store, const Shared<FeatureRows>& fetched,
                         const Device& device) {
    const auto& features = store.features();
    if (features.is_sparse()) return {{}, fetched};
    const bool is_on_gpu = device.gpu() != nullptr;
    if (store.is_read_in_place())
        return {borrowed_matrix(is_on_gpu ? store.options().on_gpu : dense_rows(features),
                                device.torch())};
    if (is_on_gpu)
        return {
            tensor_over(fetched->dense_on_gpu, device.torch(), fetched).view({-1, features.width})};
    return {borrowed_matrix(fetched->dense.data(), std::ssize(fetched->dense) / features.width,
                            features.width, fetched)};
}

}  // namespace edgewise
