#include "core/engine/ops/gpu_operators.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/searchsorted.h>

#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/gpu_passes.h"

namespace edgewise::ops::on_gpu {
namespace {

Tensor spread(AdjacencyView edges, End end, const Tensor& x) {
    auto out = with_rows(edges.entries(), x);
    const bool gathers = end == End::Source;
    run_on_gpu(gpu::EdgeSpread{edges, on_device(x), on_device(out), gathers});
    count_sweep(edges, gathers ? x : Tensor(), {out, gathers ? Tensor() : x});
    return out;
}

Tensor summed_at(const gpu::BlockView& block, End end, const Tensor& values) {
    if (end == End::Destination)
        return summed({.edges = block.edges, .x_is_by_edge = true}, values);
    return summed({.edges = block.reversed,
                   .positions = block.lists.reversed_positions,
                   .x_is_by_edge = true},
                  values);
}

/// What x has a row for. With an addend, its lower half is added to the maximum of its upper half.
enum class MaximumOf : std::uint8_t { Edges, Sources, SourcesWithAddend };

Tensor maximum(const Block& block, const Tensor& x, MaximumOf form) {
    const bool x_is_by_edge = form == MaximumOf::Edges;
    const bool has_addend = form == MaximumOf::SourcesWithAddend;
    const auto rows = x.size(0);
    const auto addend_in = [=](const Tensor& whole) {
        return !has_addend ? Matrix() : on_device(whole).row_range(rows / 2, rows);
    };
    const auto forward = [&](variable_list& saved) {
        const auto edges = on_device(block.edges);
        auto out = with_rows(edges.rows(), x);
        saved = {out.new_empty(out.sizes(), at::kInt)};
        run_on_gpu(gpu::EdgeMaximum{edges, on_device(x), addend_in(x), on_device(out),
                                    on_device<std::int32_t>(saved[0]), x_is_by_edge});
        count_sweep(edges, out, {out, saved[0], has_addend ? out : Tensor()});
        return out;
    };
    return with_gradients({x}, forward, [=](const variable_list& saved, const Tensor& gradient) {
        const auto of_x = with_rows(rows, gradient);
        of_x.narrow(0, 0, has_addend ? rows / 2 : rows).zero_();
        if (has_addend && rows / 2 > gradient.size(0))
            of_x.slice(0, rows / 2 + gradient.size(0)).zero_();
        run_on_gpu(gpu::EdgeMaximumBackward{on_device<std::int32_t>(saved[0]), on_device(gradient),
                                            on_device(of_x), addend_in(of_x)});
        count_traffic({saved[0], gradient, gradient, gradient});
        return variable_list{of_x};
    });
}

/// `tensors` has the inputs, and then the outputs in the order of the task's members.
gpu::Attention attention_of(const gpu::BlockView& block, const AttentionOptions& options,
                            const variable_list& tensors) {
    return {block,
            options.dropout,
            on_device(tensors[0]),
            on_device(tensors[1]),
            on_device(tensors[2]),
            {{}, on_device(tensors[3]), options.activation},
            on_device(tensors[4]),
            on_device(tensors[5]),
            on_device(tensors[6]),
            on_device(tensors[7]),
            on_device(tensors[8])};
}

gpu::Mixture mixture_of(const gpu::BlockView& block, const variable_list& tensors,
                        const Tensor& out) {
    return {block,
            on_device(tensors[0]),
            on_device(tensors[1]),
            on_device(tensors[2]),
            on_device(tensors[3]),
            on_device(tensors[4]),
            on_device(out)};
}

/// Owns the tensors that a block's views point into.
struct BlockTensors {
    template <typename T>
    std::span<const T> keep(const Tensor& values) {
        const auto& own =
            kept.emplace_back(values.to(c10::CppTypeToScalarType<T>::value).contiguous());
        return {own.template data_ptr<T>(), std::size_t(own.numel())};
    }

    std::vector<Tensor> kept;
};

/// k-NN is a matrix product followed by a top-k, both of which LibTorch does well.
Shared<Block> nearest_on_gpu(const Tensor& x, std::int64_t points, std::int64_t count,
                             bool with_reverses) {
    const auto clouds = x.detach().unflatten(0, {-1, points});
    const auto closeness =
        clouds.square().sum(2).mul_(-0.5).unsqueeze(1).baddbmm(clouds, clouds.transpose(1, 2));
    const auto nearest = std::get<0>(std::get<1>(closeness.topk(count, 2, true, false)).sort(2));
    const auto numbers = at::arange(x.size(0) + 1, nearest.options());
    const auto columns =
        nearest.add(numbers.slice(0, 0, clouds.size(0)).mul(points).view({-1, 1, 1})).flatten();

    const auto memory = std::make_shared<BlockTensors>();
    Block block;
    block.gpu_memory = memory;
    block.is_compact = true;
    block.on_gpu.sources = block.on_gpu.destinations =
        memory->keep<NodeId>(numbers.slice(0, 0, -1));
    block.edges.on_gpu = {.offsets = memory->keep<EdgeId>(numbers.mul(count)),
                          .columns = memory->keep<std::int32_t>(columns),
                          .longest_row = count};
    if (!with_reverses) return share(std::move(block));
    const auto [sorted, positions] = columns.sort(/*stable=*/true, 0, /*descending=*/false);
    block.on_gpu.reversed_positions = memory->keep<EdgeId>(positions);
    block.reversed.on_gpu = {memory->keep<EdgeId>(at::searchsorted(sorted, numbers)),
                             memory->keep<std::int32_t>(positions.div(count, "floor"))};
    return share(std::move(block));
}

}  // namespace

Tensor spread_to_edges(const Shared<Block>& block, End end, const Tensor& x) {
    const auto view = on_device(*block);
    return with_gradients(
        {x}, [&](variable_list&) { return spread(view.edges, end, x.contiguous()); },
        [block, end](const variable_list&, const Tensor& gradient) {
            return variable_list{summed_at(on_device(*block), end, gradient)};
        });
}

Tensor sum_of_edges(const Shared<Block>& block, const Tensor& values) {
    const auto view = on_device(*block);
    return with_gradients(
        {values},
        [&](variable_list&) { return summed_at(view, End::Destination, values.contiguous()); },
        [block](const variable_list&, const Tensor& gradient) {
            return variable_list{spread(on_device(*block).edges, End::Destination, gradient)};
        });
}

Tensor max_of_edges(const Block& block, const Tensor& values) {
    narrow<std::int32_t>(values.size(0), tr("The number of edges"));
    return maximum(block, values.contiguous(), MaximumOf::Edges);
}

Tensor max_of_sources(const Block& block, const Tensor& x) {
    return maximum(block, x, MaximumOf::Sources);
}

Tensor edge_dots(const Shared<Block>& block, const Tensor& of_sources,
                 const Tensor& of_destinations, std::int64_t heads) {
    const auto view = on_device(*block);
    const auto forward = [&](variable_list& saved) {
        saved = {of_sources, of_destinations};
        auto dots = of_sources.new_empty({view.edges.entries(), heads});
        run_on_gpu(gpu::EdgeDots{view.edges, on_device(of_sources), on_device(of_destinations),
                                 on_device(dots)});
        count_sweep(view.edges, of_sources, {of_destinations, dots});
        return dots;
    };
    const auto backward = [view, block](const variable_list& saved, const Tensor& gradient) {
        return variable_list{
            summed({.edges = view.reversed,
                    .positions = view.lists.reversed_positions,
                    .head_weights = on_device(gradient)},
                   saved[1]),
            summed({.edges = view.edges, .head_weights = on_device(gradient)}, saved[0])};
    };
    return with_gradients({of_sources, of_destinations}, forward, backward);
}

Tensor message_scores(const Block& block, const Messages& messages, const Tensor& vectors) {
    auto scores = vectors.new_empty({block.edges.entries(), vectors.size(0)});
    run_on_gpu(gpu::MessageScores{on_device(block.edges), views_of(messages, on_device),
                                  on_device(vectors.view({1, -1})), on_device(scores)});
    return scores;
}

Tensor message_sums(const Block& block, const Messages& messages, const Tensor& factors) {
    auto out = with_rows(block.edges.rows(), messages.sources);
    run_on_gpu(gpu::MessageSum{on_device(block), views_of(messages, on_device), on_device(factors),
                               on_device(out)});
    return out;
}

/// Each row of the totals takes a sweep of its own, whose result is then summed over the nodes.
std::array<Tensor, 3> message_gradients(const Block& block, const Messages& messages,
                                        const Tensor& factors, const Tensor& rows) {
    const auto sweep = [&](End end, std::int64_t feature) {
        auto out = with_rows(end == End::Source ? messages.sources.size(0) : block.edges.rows(),
                             messages.sources);
        run_on_gpu(gpu::MessageSum{
            on_device(block), views_of(messages, on_device), on_device(factors), on_device(out),
            repeating_if_one_row(on_device(rows)), end == End::Source, feature});
        return out;
    };
    const auto features = messages.features.defined() ? messages.features.size(1) : 0;
    const auto totals = with_rows(features + 1, messages.sources);
    for (std::int64_t feature = 0; feature < features; ++feature)
        totals[feature].copy_(sweep(End::Destination, feature).sum(0));
    totals[features].copy_(message_sums(block, messages, factors).sum(0));
    return {sweep(End::Source, -1), sweep(End::Destination, -1), totals};
}

Tensor fused_max(const Block& block, const Tensor& projections) {
    return maximum(block, projections.contiguous(), MaximumOf::SourcesWithAddend);
}

Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z) {
    const auto view = on_device(*block);
    const variable_list inputs{weights.contiguous(), z.contiguous()};
    const auto forward = [&](variable_list& saved) {
        saved = inputs;
        count_traffic({weights});
        return summed({.edges = view.edges, .head_weights = on_device(inputs[0])}, inputs[1]);
    };
    return with_gradients(
        inputs, forward, [view, block](const variable_list& saved, const Tensor& gradient) {
            const auto of_weights = with_rows(saved[0].size(0), saved[0]);
            run_on_gpu(gpu::EdgeDots{view.edges, on_device(saved[1]), on_device(gradient),
                                     on_device(of_weights)});
            count_sweep(view.edges, saved[1], {gradient, of_weights, saved[0]});
            return variable_list{of_weights, summed({.edges = view.reversed,
                                                     .positions = view.lists.reversed_positions,
                                                     .head_weights = on_device(saved[0])},
                                                    gradient)};
        });
}

Tensor edge_dropout_factors(const Block& block, const kernels::EdgeDropout& dropout,
                            const Tensor& like) {
    auto factors = with_rows(like.size(0), like);
    run_on_gpu(gpu::EdgeDropoutFactors{on_device(block), dropout, on_device(factors)});
    return factors;
}

Tensor fused_attention(const Shared<Block>& block, const Tensor& z, const AttentionWeights& weights,
                       const AttentionOptions& options) {
    const auto view = on_device(*block);
    const auto rows = view.edges.rows();
    const auto heads = weights.source.size(0);
    const variable_list inputs{z.contiguous(), weights.source.contiguous(),
                               weights.destination.contiguous(), weights.bias};
    const bool trains = needs_gradient({z, weights.source, weights.destination, weights.bias});
    const bool stashes = trains && options.edge_values == EdgeValues::Stashed;
    const auto forward = [&](variable_list& saved) {
        saved = inputs;
        saved.insert(saved.end(), {z.new_empty({z.size(0), heads}), z.new_empty({rows, 4 * heads}),
                                   stashes ? z.new_empty({view.edges.entries(), heads}) : Tensor(),
                                   trains ? with_rows(rows, z) : Tensor(), with_rows(rows, z)});
        run_on_gpu(attention_of(view, options, saved));
        count_sweep(view.edges, z, {z, saved[4], saved[5], saved[6], saved[7], saved[8]});
        return saved.back();
    };
    const auto backward = [view, block, options](const variable_list& saved,
                                                 const Tensor& gradient) {
        const auto [of_sums, of_bias] =
            EndingGradients(options.activation, true, saved[8], gradient);
        const auto like = [&](int input) { return with_rows(saved[input].size(0), saved[input]); };
        variable_list result{like(0), like(1), like(2), of_bias};
        run_on_gpu(gpu::AttentionBackward{attention_of(view, options, saved), on_device(of_sums),
                                          on_device(result[0]), on_device(result[1]),
                                          on_device(result[2])});
        count_sweep(view.reversed, gradient, {gradient, saved[6], saved[7], saved[8]});
        count_traffic({saved[0], saved[0], result[0], result[0], result[0]});
        return result;
    };
    return with_gradients(inputs, forward, backward);
}

Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values) {
    const auto view = on_device(*block);
    const auto kernels = gaussians.means.size(0);
    const variable_list inputs{z.contiguous(), pseudo.contiguous(), gaussians.means,
                               gaussians.inverse_widths};
    const bool stashes = edge_values == EdgeValues::Stashed &&
                         needs_gradient({z, pseudo, gaussians.means, gaussians.inverse_widths});
    const auto forward = [&](variable_list& saved) {
        saved = inputs;
        saved.push_back(stashes ? z.new_empty({pseudo.size(0), kernels}) : Tensor());
        auto out = z.new_empty({view.edges.rows(), z.size(1) / kernels});
        run_on_gpu(mixture_of(view, saved, out));
        count_sweep(view.edges, z, {pseudo, saved[4], out});
        return out;
    };
    const auto backward = [view, block, learns_pseudo = pseudo.requires_grad()](
                              const variable_list& saved, const Tensor& gradient) {
        const auto like = [&](int input) { return with_rows(saved[input].size(0), saved[input]); };
        variable_list result{like(0), learns_pseudo ? like(1) : Tensor(), like(2), like(3)};
        run_on_gpu(gpu::MixtureBackward{mixture_of(view, saved, {}), on_device(gradient),
                                        on_device(result[0]), on_device(result[1]),
                                        on_device(result[2]), on_device(result[3])});
        count_sweep(view.reversed, gradient, {saved[0], saved[1], saved[4], result[0], result[1]});
        // Each edge's effect on each kernel is written and read once.
        count_traffic(8 * view.edges.entries() * saved[2].size(0));
        return result;
    };
    return with_gradients(inputs, forward, backward);
}

void register_kernels(at::DeviceType device) {
    auto& all = operators();
    all.activate.with_kernel(device, activate);
    all.aggregate.with_kernel(device, aggregate);
    all.spread_to_edges.with_kernel(device, spread_to_edges);
    all.sum_of_edges.with_kernel(device, sum_of_edges);
    all.max_of_edges.with_kernel(device, max_of_edges);
    all.weighted_sum.with_kernel(device, weighted_sum);
    all.edge_dropout_factors.with_kernel(device, edge_dropout_factors);
    all.edge_dots.with_kernel(device, edge_dots);
    all.max_of_sources.with_kernel(device, max_of_sources);
    all.message_scores.with_kernel(device, message_scores);
    all.message_sums.with_kernel(device, message_sums);
    all.message_gradients.with_kernel(device, message_gradients);
    all.fused_max.with_kernel(device, fused_max);
    all.fused_attention.with_kernel(device, fused_attention);
    all.fused_mixture.with_kernel(device, fused_mixture);
    all.linear_planes.with_kernel(device, linear_planes);
    all.graph_linear.with_kernel(device, graph_linear);
    all.nearest_neighbor_block.with_kernel(device, nearest_on_gpu);
}

}  // namespace edgewise::ops::on_gpu
