#include "core/learning/models/linear_map.h"

#include <ATen/core/grad_mode.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/linear.h"

namespace edgewise {
namespace {

using ops::multiply_adds_per_access;

/// The product by `neighbor`, and the same again for each gradient.
double cost_of_products(const LinearMapCost& map, std::int64_t rows) {
    return double(rows) * double(map.inputs * map.outputs) *
           (1 + int{map.has_weight_gradient} + int{map.has_input_gradient});
}

Tensor project_then_aggregate(const Shared<Block>& block, const LayerInput& input,
                              const ops::LinearWeights& weights, const Activation& activation) {
    const auto& known = input.known;
    ops::AggregateOptions ending{{}, weights.bias, activation, input.precision};
    if (weights.self)
        ending.addend = known.own.defined() ? known.own : input.project_own(block, *weights.self);
    return ops::aggregate(block->edges, part_of(block, block->reversed),
                          known.messages.defined()
                              ? known.messages
                              : input.project(weights.neighbor.value_or(Tensor())),
                          ending);
}

Tensor with_libtorch_products(const Shared<Block>& block, const LayerInput& input,
                              const ops::LinearWeights& weights, const Activation& activation) {
    auto out = weights.bias.expand({block->edges.rows(), -1}).clone();
    if (weights.self) out.addmm_(input.own_rows(block), *weights.self);
    if (weights.neighbor) {
        const auto& known = input.known.aggregate;
        out.addmm_(known.defined()
                       ? known.to(out.scalar_type())
                       : ops::aggregate(block->edges, part_of(block, block->reversed), input.dense),
                   *weights.neighbor);
    }
    return ops::activate(out, {}, activation);
}

}  // namespace

double LinearMapCost::aggregating_first() const {
    const double sweeps = has_input_gradient ? 2 : 1;
    return sweeps * double(edges * inputs) * multiply_adds_per_access +
           cost_of_products(*this, destinations);
}

double LinearMapCost::projecting_first() const {
    const double sweeps = has_weight_gradient ? 2 : 1;
    // This order is not fused, so both terms go through memory. The two terms' input gradients are
    // also separate matrices, which are then added.
    const auto accesses = sweeps * double((edges + 2 * sources + 2 * destinations) * outputs) +
                          (has_input_gradient ? 3 * double(sources * inputs) : 0);
    return accesses * multiply_adds_per_access + cost_of_products(*this, sources);
}

bool projects_first(const Block& block, const LayerInput& input,
                    const ops::LinearWeights& weights) {
    if (!weights.neighbor || input.known.aggregate.defined()) return false;
    // Aggregating sparse rows would make them dense.
    if (input.known.messages.defined() || input.sparse != nullptr) return true;
    const bool trains = at::GradMode::is_enabled();
    if (!block.is_compact || (trains && block.reversed.rows() != block.source_count()))
        return false;
    const LinearMapCost cost{.destinations = block.edges.rows(),
                             .sources = block.source_count(),
                             .edges = block.edges.entries(),
                             .inputs = weights.neighbor->size(0),
                             .outputs = weights.neighbor->size(1),
                             .has_weight_gradient = trains,
                             .has_input_gradient = needs_gradient({input.dense})};
    return cost.projecting_first() < cost.aggregating_first();
}

Tensor linear_map(const Shared<Block>& block, const LayerInput& input,
                  const ops::LinearWeights& weights, const Activation& activation) {
    if (projects_first(*block, input, weights))
        return project_then_aggregate(block, input, weights, activation);
    if (input.sparse != nullptr) {
        return ops::aggregate(input.sparse->sparse,
                              part_of(input.sparse, input.sparse->sparse_reversed),
                              weights.self.value_or(Tensor()), {{}, weights.bias, activation});
    }
    if (!ops::has_fused_products(weights.bias))
        return with_libtorch_products(block, input, weights, activation);
    return ops::graph_linear(block, input.dense, weights, activation,
                             {input.known.aggregate, input.precision, input.gather_seconds});
}

}  // namespace edgewise
