#include "core/ops/reference.h"

#include <ATen/ops/repeat_interleave.h>
#include <ATen/ops/tensor.h>

namespace edgewise::reference {
namespace {

template <typename T>
Tensor tensor_of(const std::vector<T>& values, at::ScalarType type) {
    return at::tensor(at::ArrayRef<T>(values)).to(type);
}

Tensor activate(const Tensor& x, const Activation& activation) {
    if (!activation.relu) return x;
    if (activation.dropout == 0) return x.relu();
    std::vector<float> kept;
    for (std::int64_t row = 0; row < x.size(0); ++row) {
        const auto mask = activation.mask(row);
        for (std::int64_t column = 0; column < x.size(1); ++column)
            kept.push_back(mask.keeps(column) ? 1 : 0);
    }
    return x.relu().mul(tensor_of(kept, x.scalar_type()).view_as(x)).div(1.0 - activation.dropout);
}

}  // namespace

Tensor aggregate(const Adjacency& edges, const Tensor& x, const ops::AggregateOptions& options) {
    auto messages = x.index_select(0, tensor_of(edges.columns, at::kLong));
    if (!edges.weights.empty())
        messages = messages.mul(tensor_of(edges.weights, x.scalar_type()).unsqueeze(1));
    const auto row_of_entry = at::repeat_interleave(tensor_of(edges.offsets, at::kLong).diff());
    auto out = x.new_zeros({edges.rows(), x.size(1)}).index_add(0, row_of_entry, messages);
    if (!edges.row_scales.empty())
        out = out.mul(tensor_of(edges.row_scales, x.scalar_type()).unsqueeze(1));
    if (options.addend) out = out.add(*options.addend);
    if (options.bias) out = out.add(*options.bias);
    return activate(out, options.activation);
}

Tensor graph_linear(const Block& block, const Tensor& x, const ops::LinearWeights& weights,
                    const Activation& activation) {
    auto out = weights.bias;
    if (weights.self) {
        const auto own = block.is_compact
                             ? x.slice(0, 0, std::ssize(block.destinations))
                             : x.index_select(0, tensor_of(block.destinations, at::kLong));
        out = out.add(own.matmul(*weights.self));
    }
    if (weights.neighbor) out = out.add(aggregate(block.edges, x.matmul(*weights.neighbor)));
    return activate(out, activation);
}

}  // namespace edgewise::reference
