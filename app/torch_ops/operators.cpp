// The fused operators as torch.ops.edgewise.*. Each takes its weights as PyG's layer holds them.

#include <ATen/Parallel.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/randint.h>
#include <torch/library.h>

#include "app/torch_ops/prepared_graph.h"
#include "core/base/buffer_pool.h"
#include "core/base/parallel.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/engine/ops/fused_mixture.h"
#include "core/engine/ops/linear.h"

namespace edgewise {
namespace {

/// Stands for any size but zero in an expected shape.
constexpr std::int64_t any_size = -1;

/// Checks one call's arguments, since the kernels do not check them.
class OperatorCall {
public:
    explicit OperatorCall(const char* name) : name_(name) {
        // OpenMP's thread count is a setting of each thread, and Python may call from any.
        set_thread_count(at::get_num_threads());
    }

    /// `meaning` describes the expected shape in words, for the error message.
    void check(const char* argument, const Tensor& tensor, at::IntArrayRef shape,
               const char* meaning) const {
        TORCH_CHECK_TYPE(tensor.scalar_type() == at::kFloat && tensor.is_cpu() &&
                             tensor.layout() == at::kStrided,
                         name_, ": ", argument, " must be a dense float32 tensor on the CPU, not ",
                         tensor.toString());
        const auto fits = [](std::int64_t size, std::int64_t wanted) {
            return wanted == any_size ? size > 0 : size == wanted;
        };
        TORCH_CHECK_VALUE(std::ranges::equal(tensor.sizes(), shape, fits), name_, ": ", argument,
                          " must have the shape ", meaning, ", not ", tensor.sizes());
    }

    void check_bias(const OptionalTensor& bias, std::int64_t outputs) const {
        if (bias) check("bias", *bias, {outputs}, "[outputs]");
    }

    std::shared_ptr<const PreparedGraph> graph(const Tensor& x, const Tensor& edge_index) const {
        check("x", x, {any_size, any_size}, "[nodes, inputs]");
        return PreparedGraph::of(name_, edge_index, x.size(0));
    }

private:
    const char* name_;
};

EdgeValues edge_values_for(bool recompute) {
    return recompute ? EdgeValues::Recomputed : EdgeValues::Stashed;
}

/// The seed comes from torch's generator, so that torch.manual_seed makes the dropout repeatable.
kernels::EdgeDropout draw_edge_dropout(double rate) {
    TORCH_CHECK_VALUE(rate >= 0 && static_cast<float>(rate) < 1,
                      "gat_conv: dropout must be at least 0 and below 1, not ", rate);
    if (rate == 0) return {};
    const auto seed = at::randint(INT64_MAX, {}, at::kLong).item<std::int64_t>();
    return {static_cast<float>(rate), RandomKey(seed, Purpose::EdgeDropout)};
}

Tensor gat_conv(const Tensor& x, const Tensor& edge_index, const Tensor& weight,
                const Tensor& att_src, const Tensor& att_dst, const OptionalTensor& bias,
                double dropout, bool recompute) {
    const OperatorCall call("gat_conv");
    const auto graph = call.graph(x, edge_index);
    call.check("att_src", att_src, {1, any_size, any_size}, "[1, heads, channels]");
    call.check("att_dst", att_dst, att_src.sizes(), "of att_src");
    const auto outputs = att_src.numel();
    call.check("weight", weight, {outputs, x.size(1)}, "[heads * channels, inputs]");
    call.check_bias(bias, outputs);

    const ops::AttentionWeights weights{att_src.squeeze(0).contiguous(),
                                        att_dst.squeeze(0).contiguous(), x.new_zeros({outputs})};
    const auto sums = refusing_second_derivatives(
        ops::fused_attention(graph->block(), ops::linear(x, weight.t()), weights,
                             {draw_edge_dropout(dropout), {}, edge_values_for(recompute)}));
    // The backward pass reads `sums`, so return a copy that the caller may change in place.
    return bias ? sums.add(*bias) : sums.clone();
}

Tensor edge_conv(const Tensor& x, const Tensor& edge_index, const Tensor& weight,
                 const OptionalTensor& bias) {
    const OperatorCall call("edge_conv");
    const auto graph = call.graph(x, edge_index);
    call.check("weight", weight, {any_size, 2 * x.size(1)}, "[outputs, 2 * inputs]");
    call.check_bias(bias, weight.size(0));

    const auto halves = weight.t().chunk(2);
    const auto& [phi, theta] = std::tie(halves[0], halves[1]);
    // The bias belongs to the messages, so a node that gets none stays zero.
    const auto projections =
        bias ? at::cat({ops::linear(x, theta), ops::linear(x, phi.sub(theta)).add(*bias)})
             : ops::stacked_linear(x, theta, phi.sub(theta));
    return refusing_second_derivatives(ops::fused_max(*graph->block(), projections));
}

Tensor gmm_conv(const Tensor& x, const Tensor& edge_index, const Tensor& edge_attr, const Tensor& g,
                const Tensor& mu, const Tensor& sigma, const OptionalTensor& bias,
                std::string_view aggr, bool recompute) {
    // PyG's guard against a width of zero.
    constexpr double epsilon = 1e-15;
    const OperatorCall call("gmm_conv");
    const auto graph = call.graph(x, edge_index);
    call.check("mu", mu, {any_size, any_size}, "[kernels, dim]");
    call.check("sigma", sigma, mu.sizes(), "of mu");
    call.check("edge_attr", edge_attr, {edge_index.size(1), mu.size(1)}, "[edges, dim]");
    call.check("g", g, {x.size(1), any_size}, "[inputs, kernels * outputs]");
    TORCH_CHECK_VALUE(g.size(1) % mu.size(0) == 0, "gmm_conv: g's ", g.size(1),
                      " columns cannot be shared by ", mu.size(0), " kernels");
    call.check_bias(bias, g.size(1) / mu.size(0));
    TORCH_CHECK_VALUE(aggr == "mean" || aggr == "sum" || aggr == "add",
                      "gmm_conv: aggr must be 'mean' or 'sum', not '", aggr, "'");

    const ops::MixtureKernels gaussians{mu.contiguous(),
                                        sigma.square().add(epsilon).rsqrt().contiguous()};
    auto out = refusing_second_derivatives(
        ops::projected_mixture(graph->block(), x, g, graph->in_block_order(edge_attr), gaussians,
                               edge_values_for(recompute)));
    if (aggr == "mean") out = out.mul(graph->inverse_degrees());
    return bias ? out.add(*bias) : out;
}

void release_memory() {
    PreparedGraph::forget_latest();
    release_idle_buffers();
}

}  // namespace
}  // namespace edgewise

// These are composed of differentiable operators, so they need no separate autograd kernels.
// NOLINTNEXTLINE(misc-use-anonymous-namespace, readability-identifier-naming): the macro's own
TORCH_LIBRARY(edgewise, library) {
    library.def(
        "gat_conv(Tensor x, Tensor edge_index, Tensor weight, Tensor att_src, Tensor att_dst, "
        "Tensor? bias=None, *, float dropout=0.0, bool recompute=True) -> Tensor",
        &edgewise::gat_conv);
    library.def(
        "edge_conv(Tensor x, Tensor edge_index, Tensor weight, Tensor? bias=None) -> Tensor",
        &edgewise::edge_conv);
    library.def(
        "gmm_conv(Tensor x, Tensor edge_index, Tensor edge_attr, Tensor g, Tensor mu, "
        "Tensor sigma, Tensor? bias=None, *, str aggr='mean', bool recompute=True) -> Tensor",
        &edgewise::gmm_conv);
    library.def("release_memory() -> ()", &edgewise::release_memory);
}
