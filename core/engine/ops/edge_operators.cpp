#include "core/engine/ops/edge_operators.h"

#include <numeric>

#include "core/base/error.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/reference.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct EdgeEnds {
    Shared<Block> block;
    End end;
    /// The number of rows in the matrix of node values.
    std::int64_t rows;

    Tensor spread(const Tensor& x) const {
        auto out = pooled_matrix(std::ssize(block->edges.columns), x.size(1));
        kernels::spread_to_edges(block->edges, end, matrix_of(x), matrix_of(out));
        const bool gathers = end == End::Source;
        count_sweep(block->edges, gathers ? x : Tensor(), {out, gathers ? Tensor() : x});
        return out;
    }

    Tensor sum(const Tensor& values) const {
        auto out = pooled_matrix(rows, values.size(1));
        kernels::sum_from_edges(*block, end, matrix_of(values), matrix_of(out));
        count_sweep(block->edges, values, {out});
        return out;
    }
};

/// Spreading to edges and summing from them are each other's gradients.
template <auto Forward, auto Backward>
struct EdgeEndsFunction : torch::autograd::Function<EdgeEndsFunction<Forward, Backward>> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const EdgeEnds& ends) {
        save_value(context, ends);
        return (ends.*Forward)(x);
    }
    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        return {(saved_value<EdgeEnds>(context).*Backward)(gradients[0].contiguous()), {}};
    }
};

struct WeightedSumFunction : torch::autograd::Function<WeightedSumFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& weights, const Tensor& z,
                          const Shared<Block>& block) {
        auto out = pooled_matrix(block->edges.rows(), z.size(1));
        kernels::weighted_sum(block->edges, matrix_of(weights), matrix_of(z), matrix_of(out));
        count_sweep(block->edges, z, {weights, out});
        context->save_for_backward({weights, z});
        save_value(context, block);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto kept = saved_value<Shared<Block>>(context);
        const auto& block = *kept;
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const auto of_weights = pooled_like(saved[0]);
        const auto of_z = pooled_like(saved[1]);
        kernels::edge_dots(block.edges, matrix_of(saved[1]), matrix_of(gradient),
                           matrix_of(of_weights));
        kernels::weighted_sum_at_sources(block, matrix_of(saved[0]), matrix_of(gradient),
                                         matrix_of(of_z));
        count_sweep(block.edges, saved[1], {gradient, of_weights});
        count_sweep(block.reversed, gradient, {saved[0], of_z});
        count_traffic(8 * std::ssize(block.reversed_positions));
        return {of_weights, of_z, {}};
    }
};

struct EdgeDotsFunction : torch::autograd::Function<EdgeDotsFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& of_sources,
                          const Tensor& of_destinations, const Shared<Block>& block,
                          std::int64_t heads) {
        auto dots = pooled_matrix(block->edges.entries(), heads);
        kernels::edge_dots(block->edges, matrix_of(of_sources), matrix_of(of_destinations),
                           matrix_of(dots));
        count_sweep(block->edges, of_sources, {of_destinations, dots});
        context->save_for_backward({of_sources, of_destinations});
        save_value(context, block);
        return dots;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto block = saved_value<Shared<Block>>(context);
        const auto saved = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const variable_list result{pooled_like(saved[0]), pooled_like(saved[1]), {}, {}};
        kernels::weighted_sum_at_sources(*block, matrix_of(gradient), matrix_of(saved[1]),
                                         matrix_of(result[0]));
        kernels::weighted_sum(block->edges, matrix_of(gradient), matrix_of(saved[0]),
                              matrix_of(result[1]));
        count_sweep(block->reversed, saved[1], {gradient, result[0]});
        count_sweep(block->edges, saved[0], {gradient, result[1]});
        return result;
    }
};

struct EdgeSoftmaxFunction : torch::autograd::Function<EdgeSoftmaxFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& scores,
                          const Shared<Block>& block) {
        auto attention = pooled_like(scores);
        kernels::edge_softmax(block->edges, matrix_of(scores), matrix_of(attention));
        count_traffic({scores, attention});
        context->save_for_backward({attention});
        save_value(context, block);
        return attention;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto attention = context->get_saved_variables()[0];
        const auto result = pooled_like(attention);
        kernels::edge_softmax_backward(saved_value<Shared<Block>>(context)->edges,
                                       matrix_of(attention), matrix_of(gradients[0].contiguous()),
                                       matrix_of(result));
        count_traffic({attention, gradients[0], result});
        return {result, {}};
    }
};

/// With `has_addend`, the second half of x's rows is added to the maximum over the first half.
struct MaximumFunction : torch::autograd::Function<MaximumFunction> {
    static std::pair<Matrix, Matrix> halves(const Tensor& x, bool has_addend) {
        const auto whole = matrix_of(x);
        if (!has_addend) return {whole, {}};
        return {whole.row_range(0, whole.rows / 2), whole.row_range(whole.rows / 2, whole.rows)};
    }
    static Winners winners_of(const Tensor& tensor) {
        return {tensor.data_ptr<std::int32_t>(), tensor.size(0), tensor.size(1)};
    }

    static Tensor forward(AutogradContext* context, const Tensor& x, const Adjacency* edges,
                          bool has_addend) {
        auto out = pooled_matrix(edges->rows(), x.size(1));
        const auto winners = pooled_like(out).view(at::kInt);
        const auto [values, addend] = halves(x, has_addend);
        kernels::maximum(*edges, values, addend, matrix_of(out), winners_of(winners));
        count_sweep(*edges, out, {out, winners, has_addend ? out : Tensor()});
        context->save_for_backward({winners});
        save_value(context, std::pair(x.size(0), has_addend));
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto [rows, has_addend] = saved_value<std::pair<std::int64_t, bool>>(context);
        const auto winners = context->get_saved_variables()[0];
        const auto gradient = gradients[0].contiguous();
        const auto result = pooled_matrix(rows, gradient.size(1));
        const auto [of_values, of_addend] = halves(result, has_addend);
        kernels::maximum_backward(winners_of(winners), matrix_of(gradient), of_values, of_addend);
        // The gradient counts three times: it is read, and added to values that are read and
        // written.
        count_traffic({result, winners, gradient, gradient, gradient});
        return {result, {}, {}};
    }
};

void check_edge_values(const char* name, const Block& block, const Tensor& values) {
    TORCH_CHECK(values.dim() == 2 && values.size(0) == block.edges.entries(), name, ": there are ",
                block.edges.entries(), " edges, but values ", values.sizes());
}

bool has_kernel(const Tensor& x) {
    return x.scalar_type() == at::kFloat;
}

Tensor spread_to_edges_on_cpu(const Shared<Block>& block, End end, const Tensor& x) {
    return EdgeEndsFunction<&EdgeEnds::spread, &EdgeEnds::sum>::apply(
        x.contiguous(), EdgeEnds{block, end, x.size(0)});
}

Tensor sum_of_edges_on_cpu(const Shared<Block>& block, const Tensor& values) {
    return EdgeEndsFunction<&EdgeEnds::sum, &EdgeEnds::spread>::apply(
        values.contiguous(), EdgeEnds{block, End::Destination, block->edges.rows()});
}

Tensor max_of_edges_on_cpu(const Block& block, const Tensor& values) {
    Adjacency own_values;
    own_values.offsets = block.edges.offsets;
    own_values.columns.resize(narrow<std::int32_t>(values.size(0), tr("The number of edges")));
    std::iota(own_values.columns.begin(), own_values.columns.end(), 0);
    return MaximumFunction::apply(values.contiguous(), &own_values, false);
}

Tensor weighted_sum_on_cpu(const Shared<Block>& block, const Tensor& weights, const Tensor& z) {
    return WeightedSumFunction::apply(weights.contiguous(), z, block);
}

Tensor edge_dots_on_cpu(const Shared<Block>& block, const Tensor& of_sources,
                        const Tensor& of_destinations, std::int64_t heads) {
    return EdgeDotsFunction::apply(of_sources, of_destinations, block, heads);
}

Tensor max_of_sources_on_cpu(const Block& block, const Tensor& x) {
    return MaximumFunction::apply(x, &block.edges, false);
}

Tensor edge_dropout_factors_on_cpu(const Block& block, const kernels::EdgeDropout& dropout,
                                   const Tensor& like) {
    auto factors = pooled_like(like);
    kernels::edge_dropout_factors(block, dropout, matrix_of(factors));
    return factors;
}

Tensor fused_max_on_cpu(const Block& block, const Tensor& projections) {
    return MaximumFunction::apply(projections, &block.edges, true);
}

}  // namespace

void check_edge_block(const char* name, const Block& block, const Tensor& x, bool for_training) {
    TORCH_CHECK(block.is_compact && x.dim() == 2 && x.size(0) == block.source_count(), name,
                ": the input is ", x.sizes(),
                ", but a compact block with as many sources is needed");
    TORCH_CHECK(
        !for_training || (block.reversed.rows() == x.size(0) &&
                          std::ssize(block.lists().reversed_positions) == block.edges.entries()),
        name, ": a gradient needs the block's reversed edges and their positions");
}

Tensor spread_to_edges(const Shared<Block>& block, End end, const Tensor& x) {
    if (!has_kernel(x)) return reference::spread_to_edges(*block, end, x);
    if (end == End::Source) check_edge_block("spread_to_edges", *block, x, needs_gradient({x}));
    TORCH_CHECK(end == End::Source || x.size(0) == block->edges.rows(),
                "spread_to_edges: the input needs a row for each destination");
    static const auto& routes =
        operators().spread_to_edges.with_kernel(at::kCPU, spread_to_edges_on_cpu);
    return routes.on(x, block, end, x);
}

Tensor sum_of_edges(const Shared<Block>& block, const Tensor& values) {
    check_edge_values("sum_of_edges", *block, values);
    if (!has_kernel(values)) return reference::sum_of_edges(*block, values);
    static const auto& routes = operators().sum_of_edges.with_kernel(at::kCPU, sum_of_edges_on_cpu);
    return routes.on(values, block, values);
}

Tensor max_of_edges(const Block& block, const Tensor& values) {
    check_edge_values("max_of_edges", block, values);
    if (!has_kernel(values)) return reference::max_of_edges(block, values);
    static const auto& routes = operators().max_of_edges.with_kernel(at::kCPU, max_of_edges_on_cpu);
    return routes.on(values, block, values);
}

Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z) {
    check_edge_values("weighted_sum", *block, weights);
    TORCH_CHECK(z.size(1) % weights.size(1) == 0, "weighted_sum: z must have whole heads");
    if (!has_kernel(z)) return reference::weighted_sum(*block, weights, z);
    check_edge_block("weighted_sum", *block, z, needs_gradient({weights, z}));
    static const auto& routes = operators().weighted_sum.with_kernel(at::kCPU, weighted_sum_on_cpu);
    return routes.on(z, block, weights, z);
}

Tensor edge_dots(const Shared<Block>& block, const Tensor& of_sources,
                 const Tensor& of_destinations, std::int64_t heads) {
    const auto width = of_sources.size(1);
    TORCH_CHECK(width % heads == 0 && of_destinations.sizes().equals({block->edges.rows(), width}),
                "edge_dots: both ends need the same whole heads");
    if (!has_kernel(of_sources)) {
        return spread_to_edges(block, End::Source, of_sources)
            .mul(spread_to_edges(block, End::Destination, of_destinations))
            .unflatten(1, {heads, width / heads})
            .sum(2);
    }
    check_edge_block("edge_dots", *block, of_sources,
                     needs_gradient({of_sources, of_destinations}));
    static const auto& routes = operators().edge_dots.with_kernel(at::kCPU, edge_dots_on_cpu);
    return routes.on(of_sources, block, of_sources.contiguous(), of_destinations.contiguous(),
                     heads);
}

Tensor edge_softmax(const Shared<Block>& block, const Tensor& scores) {
    check_edge_values("edge_softmax", *block, scores);
    return has_kernel(scores) && scores.is_cpu()
               ? EdgeSoftmaxFunction::apply(scores.contiguous(), block)
               : unfused_edge_softmax(block, scores);
}

Tensor unfused_edge_softmax(const Shared<Block>& block, const Tensor& scores) {
    const auto spread = [&](const Tensor& rows) {
        return spread_to_edges(block, End::Destination, rows);
    };
    const auto powers = scores.sub(spread(max_of_edges(*block, scores.detach()))).exp();
    return powers.div(spread(sum_of_edges(block, powers)));
}

Tensor max_of_sources(const Block& block, const Tensor& x) {
    check_edge_block("max_of_sources", block, x, false);
    if (!has_kernel(x))
        return reference::max_of_edges(block, reference::spread_to_edges(block, End::Source, x));
    static const auto& routes =
        operators().max_of_sources.with_kernel(at::kCPU, max_of_sources_on_cpu);
    return routes.on(x, block, x.contiguous());
}

Tensor edge_dropout_factors(const Block& block, const kernels::EdgeDropout& dropout,
                            const Tensor& like) {
    check_edge_values("edge_dropout_factors", block, like);
    static const auto& routes =
        operators().edge_dropout_factors.with_kernel(at::kCPU, edge_dropout_factors_on_cpu);
    return routes.on(like, block, dropout, like);
}

Tensor fused_max(const Block& block, const Tensor& projections) {
    TORCH_CHECK(block.is_compact && projections.size(0) == 2 * block.source_count(),
                "fused_max: p and q need a row for each source of a compact block");
    static const auto& routes = operators().fused_max.with_kernel(at::kCPU, fused_max_on_cpu);
    return routes.on(projections, block, projections);
}

}  // namespace edgewise::ops
