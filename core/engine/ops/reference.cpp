#include "core/engine/ops/reference.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/repeat_interleave.h>
#include <ATen/ops/tensor.h>

namespace edgewise::reference {
namespace {

template <typename T>
Tensor tensor_of(const std::vector<T>& values, at::ScalarType type) {
    return at::tensor(at::ArrayRef<T>(values)).to(type);
}

Tensor row_of_each_entry(const Adjacency& edges) {
    return at::repeat_interleave(tensor_of(edges.offsets, at::kLong).diff());
}

}  // namespace

Tensor activate(const Tensor& x, const Activation& activation) {
    auto passed = activation.relu ? x.relu() : x;
    if (activation.dropout == 0) return passed;
    std::vector<float> kept;
    for (std::int64_t row = 0; row < x.size(0); ++row) {
        const auto mask = activation.mask(row);
        for (std::int64_t column = 0; column < x.size(1); ++column)
            kept.push_back(mask.keeps(column) ? 1 : 0);
    }
    return passed.mul(tensor_of(kept, x.scalar_type()).view_as(x)).div(1.0 - activation.dropout);
}

Tensor aggregate(const Adjacency& edges, const Tensor& x, const ops::AggregateOptions& options) {
    auto messages = x.index_select(0, tensor_of(edges.columns, at::kLong));
    if (!edges.weights.empty())
        messages = messages.mul(tensor_of(edges.weights, x.scalar_type()).unsqueeze(1));
    auto out =
        x.new_zeros({edges.rows(), x.size(1)}).index_add(0, row_of_each_entry(edges), messages);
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

Tensor spread_to_edges(const Block& block, ops::End end, const Tensor& x) {
    return x.index_select(0, end == ops::End::Source ? tensor_of(block.edges.columns, at::kLong)
                                                     : row_of_each_entry(block.edges));
}

Tensor sum_of_edges(const Block& block, const Tensor& values) {
    return values.new_zeros({block.edges.rows(), values.size(1)})
        .index_add(0, row_of_each_entry(block.edges), values);
}

Tensor max_of_edges(const Block& block, const Tensor& values) {
    const auto edges = values.size(0);
    const auto rows = row_of_each_entry(block.edges).unsqueeze(1).expand_as(values);
    const auto plain = values.detach();
    const auto maxima = plain.new_zeros({block.edges.rows(), values.size(1)})
                            .scatter_reduce(0, rows, plain, "amax", /*include_self=*/false);
    // An empty row is left with a position beyond the edges, where there is a row of zeros.
    const auto positions = at::arange(edges).unsqueeze(1).expand_as(values).masked_fill(
        plain.ne(maxima.gather(0, rows)), edges);
    const auto first =
        rows.new_full(maxima.sizes(), edges).scatter_reduce(0, rows, positions, "amin");
    return at::cat({values, values.new_zeros({1, values.size(1)})}).gather(0, first);
}

Tensor weighted_sum(const Block& block, const Tensor& weights, const Tensor& z) {
    const auto by_head = reference::spread_to_edges(block, ops::End::Source, z)
                             .unflatten(1, {weights.size(1), z.size(1) / weights.size(1)});
    return sum_of_edges(block, by_head.mul(weights.unsqueeze(2)).flatten(1));
}

}  // namespace edgewise::reference
