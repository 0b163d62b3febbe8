#include "core/learning/models/layer.h"

#include <ATen/ops/repeat_interleave.h>
#include <ATen/ops/zeros.h>

#include <ATen/ops/empty.h>

#include <cmath>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/linear.h"

namespace edgewise {

LayerFactory& layer_factory(const std::string& model) {
#define EDGEWISE_LAYER_FACTORY(name) make_##name##_layer,
    constexpr std::array factories = {EDGEWISE_MODELS(EDGEWISE_LAYER_FACTORY)};
    return *factories.at(&model_entry(model) - model_catalogue().data());
}

Precision precision_of(const Config& config) {
    return config.computes_in_bfloat16() ? Precision::Bfloat16 : Precision::Float32;
}

Tensor LayerInput::project(const Tensor& weight) const {
    if (sparse == nullptr) return ops::linear(dense, weight, precision);
    return ops::aggregate(sparse->sparse, part_of(sparse, sparse->sparse_reversed), weight);
}

Tensor LayerInput::project_own(const Shared<Block>& block, const Tensor& weight) const {
    if (sparse == nullptr) return ops::linear(own_rows(block), weight, precision);
    return project(weight).slice(0, 0, block->edges.rows());
}

Tensor LayerInput::map_sources(const Shared<Block>& block, const Tensor& weight,
                               const Tensor& bias) const {
    if (block->source_count() == block->edges.rows()) return map_destinations(block, weight, bias);
    return ops::activate(project(weight), bias, {});
}

Tensor LayerInput::map_destinations(const Shared<Block>& block, const Tensor& weight,
                                    const Tensor& bias) const {
    if (sparse != nullptr || weight.scalar_type() != at::kFloat || !ops::has_fused_products(weight))
        return ops::activate(project_own(block, weight), bias, {});
    return ops::graph_linear(block, dense, {weight, std::nullopt, bias}, {},
                             {.precision = precision});
}

Tensor LayerInput::dense_rows(std::int64_t width, at::Device device) const {
    if (sparse == nullptr) return dense;
    const auto rows = sparse->sparse.view();
    const auto row_of_entries = at::repeat_interleave(tensor_over(rows.offsets, device).diff(),
                                                      std::optional(rows.entries()));
    auto all = at::zeros({rows.rows(), width}, device);
    all.view(-1).index_copy_(
        0, row_of_entries.mul(width).add(tensor_over(rows.columns, device)),
        rows.weights.empty() ? all.new_ones(rows.entries()) : tensor_over(rows.weights, device));
    return rows.row_scales.empty() ? all
                                   : all.mul_(tensor_over(rows.row_scales, device).unsqueeze(1));
}

Tensor edge_features_of(const Shared<Block>& block, const Tensor& weights) {
    if (!weights.defined()) return {};
    return tensor_over(block->lists().edge_features, weights.device(), block)
        .view({block->edges.entries(), weights.size(0)})
        .to(weights.scalar_type());
}

Tensor LayerInput::own_rows(const Shared<Block>& block) const {
    const auto count = block->edges.rows();
    if (block->is_compact || known.messages.defined())
        return count == dense.size(0) ? dense : dense.slice(0, 0, count);
    // Rows that are read in place may be stored in 16 bits.
    return dense.index_select(0, tensor_over(block->lists().destinations, dense.device(), block))
        .to(at::kFloat);
}

Tensor Linear::of(const Tensor& rows, const Activation& activation) const {
    return ops::activate(ops::linear(rows, weight), bias, activation);
}

Tensor ParameterMaker::add(const std::string& name, at::IntArrayRef shape,
                           const std::function<double(RandomStream&)>& draw) {
    const auto values = at::empty(shape, at::kFloat);
    RandomStream random(key_.with(std::ssize(list_)));
    for (float& value : values_of(values)) value = static_cast<float>(draw(random));
    list_.push_back({prefix_ + name, values.to(options_).requires_grad_()});
    return list_.back().value;
}

Tensor ParameterMaker::constant(const std::string& name, at::IntArrayRef shape, double value) {
    return add(name, shape, [=](RandomStream&) { return value; });
}

Tensor ParameterMaker::normal(const std::string& name, at::IntArrayRef shape, double deviation) {
    return add(name, shape, [=](RandomStream& random) { return deviation * random.normal(); });
}

Tensor ParameterMaker::uniform(const std::string& name, at::IntArrayRef shape, double bound) {
    return add(name, shape,
               [=](RandomStream& random) { return bound * (2 * random.uniform() - 1); });
}

Tensor ParameterMaker::linear(const std::string& name, at::IntArrayRef shape, std::int64_t inputs) {
    return uniform(name, shape, 1 / std::sqrt(static_cast<double>(inputs)));
}

Tensor ParameterMaker::xavier(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                              double gain) {
    return uniform(name, {inputs, outputs},
                   gain * std::sqrt(6.0 / static_cast<double>(inputs + outputs)));
}

}  // namespace edgewise
