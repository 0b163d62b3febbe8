#include "core/engine/ops/gpu_operators.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/searchsorted.h>

#include "core/engine/ops/device.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops::on_gpu {
namespace {

/// Returns the output, and adds to `saved` the tensors that the backward pass will need.
using Forward = std::function<Tensor(variable_list& saved)>;
/// Returns a gradient for each input. It must capture no tensors, and it must capture the block
/// behind any view that it uses.
using Backward = std::function<variable_list(const variable_list& saved, const Tensor& gradient)>;

struct PassesFunction : torch::autograd::Function<PassesFunction> {
    static Tensor forward(AutogradContext* context, at::TensorList /*inputs*/,
                          const std::pair<Forward, Backward>& passes) {
        variable_list saved;
        auto out = passes.first(saved);
        context->save_for_backward(saved);
        save_value(context, passes.second);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        auto result = saved_value<Backward>(context)(context->get_saved_variables(),
                                                     gradients[0].contiguous());
        result.emplace_back();
        return result;
    }
};

Tensor with_gradients(const variable_list& inputs, Forward forward, Backward backward) {
    return PassesFunction::apply(at::TensorList(inputs),
                                 std::pair(std::move(forward), std::move(backward)));
}

template <typename T = float>
MatrixView<T> on_device(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    TORCH_CHECK(tensor.dim() == 2 && tensor.is_contiguous() && !tensor.is_cpu(),
                "Expected a contiguous matrix on the GPU, got ", tensor.toString(), tensor.sizes());
    return {tensor.data_ptr<T>(), tensor.size(0), tensor.size(1)};
}

AdjacencyView on_device(const Adjacency& edges) {
    TORCH_CHECK(edges.is_on_gpu(), "The tensors are on the GPU, but the edges are not");
    return edges.on_gpu;
}

gpu::BlockView on_device(const Block& block) {
    return {on_device(block.edges).unweighted(), block.reversed.on_gpu.unweighted(), block.on_gpu};
}

Tensor with_rows(std::int64_t rows, const Tensor& like) {
    return like.new_empty({rows, like.size(1)});
}

/// Fills in the task's x and output, and runs it.
Tensor summed(gpu::EdgeSum task, const Tensor& x) {
    auto out = with_rows(task.edges.rows(), x);
    task.x = on_device(x);
    task.out = on_device(out);
    run_on_gpu(task);
    count_sweep(task.edges, x, {out});
    return out;
}

Tensor spread(AdjacencyView edges, End end, const Tensor& x) {
    auto out = with_rows(edges.entries(), x);
    const bool gathers = end == End::Source;
    run_on_gpu(gpu::EdgeSpread{edges, on_device(x), on_device(out), gathers});
    count_sweep(edges, gathers ? x : Tensor(), {out, gathers ? Tensor() : x});
    return out;
}

Tensor summed_at(const gpu::BlockView& block, End end, const Tensor& values) {
    if (end == End::Destination) return summed({block.edges, {}, {}, {}, {}, true}, values);
    return summed({block.reversed, {}, {}, block.lists.reversed_positions, {}, true}, values);
}

/// Unless x has a row for each edge, its lower half is added to the maximum of its upper half.
Tensor maximum(const Block& block, const Tensor& x, bool x_is_by_edge) {
    const auto rows = x.size(0);
    const auto addend_in = [=](const Tensor& whole) {
        return x_is_by_edge ? Matrix() : on_device(whole).row_range(rows / 2, rows);
    };
    const auto forward = [&](variable_list& saved) {
        const auto edges = on_device(block.edges);
        auto out = with_rows(edges.rows(), x);
        saved = {out.new_empty(out.sizes(), at::kInt)};
        run_on_gpu(gpu::EdgeMaximum{edges, on_device(x), addend_in(x), on_device(out),
                                    on_device<std::int32_t>(saved[0]), x_is_by_edge});
        count_sweep(edges, out, {out, saved[0], x_is_by_edge ? Tensor() : out});
        return out;
    };
    return with_gradients({x}, forward, [=](const variable_list& saved, const Tensor& gradient) {
        const auto of_x = with_rows(rows, gradient).zero_();
        run_on_gpu(gpu::EdgeMaximumBackward{on_device<std::int32_t>(saved[0]), on_device(gradient),
                                            on_device(of_x), addend_in(of_x)});
        count_traffic({saved[0], gradient, gradient, gradient});
        return variable_list{of_x};
    });
}

/// A matrix M such that z · M has the dot product of each head of z with that head's vector.
Tensor head_matrix(const Tensor& vectors) {
    const auto diagonal = at::eye(vectors.size(0), vectors.options()).unsqueeze(1);
    return diagonal.mul(vectors.unsqueeze(2)).flatten(0, 1);
}

/// The tensors are in the order of the task's members.
gpu::Attention attention_of(const gpu::BlockView& block, const kernels::EdgeDropout& dropout,
                            const variable_list& tensors) {
    return {block,
            dropout,
            on_device(tensors[0]),
            on_device(tensors[1]),
            on_device(tensors[2]),
            on_device(tensors[3]),
            on_device(tensors[4]),
            on_device(tensors[5]),
            on_device(tensors[6])};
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

bool should_stash(EdgeValues edge_values, const variable_list& inputs) {
    return edge_values == EdgeValues::Stashed && at::GradMode::is_enabled() &&
           std::ranges::any_of(inputs, [](const Tensor& input) { return input.requires_grad(); });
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
    block.edges.on_gpu = {memory->keep<EdgeId>(numbers.mul(count)),
                          memory->keep<std::int32_t>(columns)};
    if (!with_reverses) return share(std::move(block));
    const auto [sorted, positions] = columns.sort(/*stable=*/true, 0, /*descending=*/false);
    block.on_gpu.reversed_positions = memory->keep<EdgeId>(positions);
    block.reversed.on_gpu = {memory->keep<EdgeId>(at::searchsorted(sorted, numbers)),
                             memory->keep<std::int32_t>(positions.div(count, "floor"))};
    return share(std::move(block));
}

Tensor stacked_products(const Tensor& x, const Tensor& first, const Tensor& second,
                        Precision /*precision*/) {
    return at::cat({x.mm(first), x.mm(second)});
}

}  // namespace

Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation) {
    if (activation.is_identity()) return bias ? x.add(*bias) : x;
    variable_list inputs{x.contiguous()};
    if (bias) inputs.push_back(*bias);
    const auto forward = [&](variable_list& saved) {
        auto out = with_rows(x.size(0), x);
        run_on_gpu(gpu::Activate{activation, on_device(inputs[0]),
                                 bias ? on_device(bias->unsqueeze(0)).data : nullptr,
                                 on_device(out)});
        count_traffic({x, out});
        saved = {activation.relu ? out : Tensor()};
        return out;
    };
    const auto backward = [activation, has_bias = bias.has_value()](const variable_list& saved,
                                                                    const Tensor& gradient) {
        variable_list result{with_rows(gradient.size(0), gradient)};
        run_on_gpu(gpu::ActivateBackward{activation, on_device(saved[0]), on_device(gradient),
                                         on_device(result[0])});
        count_traffic({saved[0], gradient, result[0]});
        if (has_bias) result.push_back(result[0].sum(0));
        return result;
    };
    return with_gradients(inputs, forward, backward);
}

Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options) {
    const auto sums = with_gradients(
        {x}, [&](variable_list&) { return summed({on_device(edges), {}, {}}, x.contiguous()); },
        [reversed](const variable_list&, const Tensor& gradient) {
            return variable_list{summed({reversed->on_gpu, {}, {}}, gradient)};
        });
    return on_gpu::activate(options.addend ? sums.add(*options.addend) : sums, options.bias,
                            options.activation);
}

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
    return maximum(block, values.contiguous(), true);
}

Tensor fused_max(const Block& block, const Tensor& projections) {
    return maximum(block, projections.contiguous(), false);
}

Tensor weighted_sum(const Shared<Block>& block, const Tensor& weights, const Tensor& z) {
    const auto view = on_device(*block);
    const variable_list inputs{weights.contiguous(), z.contiguous()};
    const auto forward = [&](variable_list& saved) {
        saved = inputs;
        count_traffic({weights});
        return summed({view.edges, {}, {}, {}, on_device(inputs[0])}, inputs[1]);
    };
    return with_gradients(
        inputs, forward, [view, block](const variable_list& saved, const Tensor& gradient) {
            const auto of_weights = with_rows(saved[0].size(0), saved[0]);
            run_on_gpu(gpu::EdgeDots{view.edges, on_device(saved[1]), on_device(gradient),
                                     on_device(of_weights)});
            count_sweep(view.edges, saved[1], {gradient, of_weights, saved[0]});
            return variable_list{
                of_weights,
                summed({view.reversed, {}, {}, view.lists.reversed_positions, on_device(saved[0])},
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
    const auto dropout = options.dropout;
    const auto rows = view.edges.rows();
    const auto heads = weights.source.size(0);
    // One product for both ends, so that the backward pass makes one more gradient of z, not two.
    const auto scores =
        z.mm(at::cat({head_matrix(weights.source), head_matrix(weights.destination)}, 1));
    const variable_list inputs{z.contiguous(), scores.slice(1, 0, heads).contiguous(),
                               scores.slice(1, heads).slice(0, 0, rows).contiguous()};
    const bool stashes = should_stash(options.edge_values, inputs);
    const auto forward = [&](variable_list& saved) {
        const auto stash = [&] {
            return stashes ? z.new_empty({view.edges.entries(), heads}) : Tensor();
        };
        saved = inputs;
        saved.insert(saved.end(),
                     {z.new_empty({rows, 2 * heads}), stash(), stash(), with_rows(rows, z)});
        run_on_gpu(attention_of(view, dropout, saved));
        count_sweep(view.edges, saved[1], {saved[2], saved[3]});
        count_sweep(view.edges, z, {saved[2], saved[3], saved[4], saved[5], saved[6]});
        return saved.back();
    };
    const auto backward = [view, block, dropout](const variable_list& saved,
                                                 const Tensor& gradient) {
        variable_list result;
        for (const auto& input : std::span(saved).first(3))
            result.push_back(with_rows(input.size(0), input));
        run_on_gpu(gpu::AttentionBackward{attention_of(view, dropout, saved), on_device(gradient),
                                          on_device(result[0]), on_device(result[1]),
                                          on_device(result[2])});
        count_sweep(view.reversed, gradient,
                    {gradient, saved[6], saved[0], saved[4], saved[5], result[0]});
        count_sweep(view.edges, saved[0], {gradient, saved[4], saved[5]});
        return result;
    };
    return on_gpu::activate(with_gradients(inputs, forward, backward), weights.bias,
                            options.activation);
}

Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values) {
    const auto view = on_device(*block);
    const auto kernels = gaussians.means.size(0);
    const variable_list inputs{z.contiguous(), pseudo.contiguous(), gaussians.means,
                               gaussians.inverse_widths};
    const bool stashes = should_stash(edge_values, inputs);
    const auto forward = [&](variable_list& saved) {
        saved = inputs;
        saved.push_back(stashes ? z.new_empty({pseudo.size(0), kernels}) : Tensor());
        auto out = z.new_empty({view.edges.rows(), z.size(1) / kernels});
        run_on_gpu(mixture_of(view, saved, out));
        count_sweep(view.edges, z, {pseudo, saved[4], saved[4], out});
        return out;
    };
    const auto backward = [view, block, learns_pseudo = pseudo.requires_grad()](
                              const variable_list& saved, const Tensor& gradient) {
        const auto like = [&](int input) { return with_rows(saved[input].size(0), saved[input]); };
        variable_list result{like(0), learns_pseudo ? like(1) : Tensor(), like(2), like(3)};
        run_on_gpu(gpu::MixtureBackward{mixture_of(view, saved, {}), on_device(gradient),
                                        on_device(result[0]), on_device(result[1]),
                                        on_device(result[2]), on_device(result[3])});
        count_sweep(view.reversed, gradient, {saved[1], saved[4], result[0]});
        count_sweep(view.edges, saved[0], {gradient, saved[1], saved[4], result[1]});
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
    all.fused_max.with_kernel(device, fused_max);
    all.fused_attention.with_kernel(device, fused_attention);
    all.fused_mixture.with_kernel(device, fused_mixture);
    all.stacked_linear.with_kernel(device, stacked_products);
    all.nearest_neighbor_block.with_kernel(device, nearest_on_gpu);
}

}  // namespace edgewise::ops::on_gpu
