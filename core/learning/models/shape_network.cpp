#include "core/learning/models/shape_network.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/zeros.h>

#include "core/base/text.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/linear.h"
#include "core/engine/ops/nearest_neighbors.h"

namespace edgewise {
namespace {

/// As in torch.nn.BatchNorm1d.
constexpr double norm_epsilon = 1e-5;
constexpr double norm_momentum = 0.1;

/// For each shape, the maximum of features · weight over its points. Only each channel's argmax has
/// a gradient, so it is found without autograd, and its product is then recomputed.
Tensor largest_projections(const Tensor& features, const Tensor& weight, std::int64_t shapes) {
    const auto points = features.size(0) / shapes;
    const auto [maxima, winners] =
        ops::linear(features.detach(), weight.detach()).unflatten(0, {shapes, points}).max(1);
    if (!needs_gradient({features, weight})) return maxima;
    const auto rows = winners.add(at::arange(shapes, winners.options()).mul(points).unsqueeze(1));
    return features.index_select(0, rows.flatten())
        .unflatten(0, rows.sizes())
        .mul(weight.t().contiguous())
        .sum(2);
}

}  // namespace

ShapeNetwork::ShapeNetwork(const Config& config, std::int64_t classes, const Device& device)
    : config_(config),
      floats_(device.floats()),
      variant_(model_entry(config.model).kernel_for(config.variant).id) {
    const RandomKey key(config.seed, Purpose::Initialisation);
    std::int64_t width = 3;
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
        const auto outputs = shape_layer_width(config, layer);
        ParameterMaker maker("layers." + to_text(layer) + ".", key, parameters_, floats_);
        convolutions_.push_back(make_edge_conv_layer(
            {.inputs = width, .outputs = outputs, .variant = variant_}, maker));
        width = outputs;
    }
    const auto widths = shape_head_widths(config);
    projection_ = add_linear("projection.", widths.joined, widths.projected);
    width = 2 * widths.projected;
    for (const auto outputs : widths.hidden) {
        const auto name = "head." + to_text(head_.size()) + ".";
        ParameterMaker maker(name, key, parameters_, floats_);
        head_.push_back({add_linear(name, width, outputs), maker.constant("scale", {outputs}, 1),
                         maker.constant("shift", {outputs}, 0), at::zeros({outputs}, floats_),
                         at::ones({outputs}, floats_)});
        statistics_.push_back({name + "mean", head_.back().mean});
        statistics_.push_back({name + "variance", head_.back().variance});
        width = outputs;
    }
    output_ = add_linear("output.", width, classes);
}

Linear ShapeNetwork::add_linear(const std::string& name, std::int64_t inputs,
                                std::int64_t outputs) {
    ParameterMaker maker(name, RandomKey(config_.seed, Purpose::Initialisation), parameters_,
                         floats_);
    return {maker, inputs, outputs};
}

std::int64_t ShapeNetwork::moment_count() const {
    std::int64_t count = 0;
    for (const auto& layer : head_) count += 2 * layer.mean.numel();
    return count;
}

Tensor ShapeNetwork::embed(const Tensor& points, Training* training) const {
    const bool walks_back = training != nullptr && variant_ != Variant::Fused;
    std::vector<Tensor> outputs;
    auto x = points.flatten(0, 1);
    for (const auto& layer : convolutions_) {
        const auto block = ops::nearest_neighbor_block(x, points.size(1), config_.knn, walks_back);
        x = layer->forward(block, {.dense = x, .precision = precision_of(config_)}, {});
        outputs.push_back(at::leaky_relu_(x, leaky_slope));
    }
    const auto features = at::cat(outputs, 1);
    // The projection commutes with the mean, so mean pooling comes first and saves a pass.
    const auto means = features.unflatten(0, {points.size(0), points.size(1)}).mean(1);
    return at::cat(
        {largest_projections(features, projection_.weight, points.size(0)).add(projection_.bias),
         projection_.bias.addmm(means, projection_.weight)},
        1);
}

Tensor ShapeNetwork::normalise(const NormalisedLinear& layer, const Tensor& x,
                               const Tensor& moments) {
    auto mean = layer.mean;
    auto variance = layer.variance;
    if (moments.defined()) {
        moments.narrow(0, 0, 2 * x.size(1))
            .add_(at::cat({x.detach(), x.detach().square()}, 1).sum(0));
        mean = x.mean(0);
        variance = x.sub(mean).square().mean(0);
    }
    return x.sub(mean).mul(variance.add(norm_epsilon).rsqrt()).mul(layer.scale).add(layer.shift);
}

Tensor ShapeNetwork::hidden(const Tensor& points, Training* training) const {
    auto x = embed(points, training);
    auto moments = training != nullptr ? training->moments : Tensor();
    for (std::int64_t index = 0; index < std::ssize(head_); ++index) {
        const auto& layer = head_[index];
        x = at::leaky_relu(
            normalise(layer, layer.linear.bias.addmm(x, layer.linear.weight), moments),
            leaky_slope);
        if (training == nullptr) continue;
        moments = moments.slice(0, 2 * x.size(1));
        const auto key = RandomKey(config_.seed, Purpose::Dropout).with(training->step).with(index);
        x = ops::activate(x, {},
                          {false, static_cast<float>(config_.dropout), key, training->shapes});
    }
    return x;
}

void ShapeNetwork::update_statistics(const Tensor& moments, std::int64_t shapes) {
    if (shapes < 2) return;
    const auto count = static_cast<double>(shapes);
    auto rest = moments;
    for (auto& layer : head_) {
        const auto width = layer.mean.numel();
        const auto sums = rest.narrow(0, 0, 2 * width).view({2, width}).to(at::kDouble);
        const auto mean = sums[0].div(count);
        const auto variance = sums[1].sub(sums[0].mul(mean)).clamp_min(0).div(count - 1);
        layer.mean.lerp_(mean.to(floats_), norm_momentum);
        layer.variance.lerp_(variance.to(floats_), norm_momentum);
        rest = rest.slice(0, 2 * width);
    }
}

}  // namespace edgewise
