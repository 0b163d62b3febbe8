#include "core/models/layer.h"

#include <ATen/ops/empty.h>

#include <cmath>
#include <map>

#include "core/ops/aggregate.h"
#include "core/ops/linear.h"

namespace edgewise {

LayerFactory& layer_factory(const std::string& model) {
    static const std::map<std::string, LayerFactory*> factories = {
        {"sage", make_sage_layer},  {"gcn", make_gcn_layer}, {"mlp", make_mlp_layer},
        {"gin", make_gin_layer},    {"gat", make_gat_layer}, {"edgeconv", make_edge_conv_layer},
        {"monet", make_monet_layer}};
    return *factories.at(model);
}

Tensor LayerInput::project(const Tensor& weight) const {
    if (sparse == nullptr) return ops::linear(dense, weight);
    return ops::aggregate(sparse->sparse, sparse->sparse_reversed, weight);
}

Tensor LayerInput::dense_rows(std::int64_t width) const {
    if (sparse == nullptr) return dense;
    const auto& rows = sparse->sparse;
    auto filled = pooled_matrix(rows.rows(), width).zero_();
    const auto out = matrix_of(filled);
    for (std::int64_t row = 0; row < rows.rows(); ++row) {
        for (auto at = rows.offsets[row]; at < rows.offsets[row + 1]; ++at)
            out.row(row)[rows.columns[at]] = rows.weights[at] * rows.row_scales[row];
    }
    return filled;
}

Tensor ParameterMaker::add(const std::string& name, at::IntArrayRef shape,
                           const std::function<double(RandomStream&)>& draw) {
    const auto values = at::empty(shape, at::kFloat);
    RandomStream random(key_.with(std::ssize(list_)));
    for (float& value : values_of(values)) value = static_cast<float>(draw(random));
    list_.push_back({prefix_ + name, values.to(type_).requires_grad_()});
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
