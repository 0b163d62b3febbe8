#include "core/engine/ops/fused_mixture.h"

#include "core/engine/kernels/gaussian_mixture.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/linear.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

struct MixtureCall {
    Shared<Block> block;
    bool stashes;
    Precision precision;
};

/// The tensors are in the order of the layer's members.
kernels::GaussianMixture mixture_of(const MixtureCall& call, const variable_list& tensors) {
    return {*call.block,           matrix_of(tensors[0]), matrix_of(tensors[1]),
            matrix_of(tensors[2]), matrix_of(tensors[3]), matrix_of(tensors[4]),
            matrix_of(tensors[5]), call.precision};
}

struct MixtureFunction : torch::autograd::Function<MixtureFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& z, const Tensor& pseudo,
                          const Tensor& means, const Tensor& inverse_widths,
                          const OptionalTensor& projection, const MixtureCall& call) {
        const auto stash = call.stashes ? pooled_matrix(pseudo.size(0), means.size(0)) : Tensor();
        const variable_list kept{
            z, pseudo, means, inverse_widths, stash, projection.value_or(Tensor())};
        auto out =
            pooled_matrix(call.block->edges.rows(), projection.value_or(z).size(1) / means.size(0));
        kernels::gaussian_mixture_forward(mixture_of(call, kept), matrix_of(out));
        count_sweep(call.block->edges, z, {pseudo, stash, out, kept[5]});
        context->save_for_backward(kept);
        save_value(context, call);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto call = saved_value<MixtureCall>(context);
        const auto& block = *call.block;
        const auto kept = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const auto of_z = pooled_like(kept[0]);
        const auto of_pseudo = context->needs_input_grad(1) ? pooled_like(kept[1]) : Tensor();
        const auto of_means = pooled_like(kept[2]);
        const auto of_widths = pooled_like(kept[3]);
        const auto of_projection = pooled_like(kept[5]);
        kernels::gaussian_mixture_backward(
            mixture_of(call, kept), matrix_of(gradient),
            {matrix_of(of_z), matrix_of(of_pseudo), matrix_of(of_means), matrix_of(of_widths),
             matrix_of(of_projection)});
        count_sweep(block.reversed, gradient,
                    {kept[0], kept[1], kept[4], kept[5], of_z, of_pseudo, of_projection});
        count_traffic(8 * std::ssize(block.reversed_positions));
        return {of_z, of_pseudo, of_means, of_widths, of_projection, {}};
    }
};

Tensor apply_mixture(const Shared<Block>& block, const Tensor& z, const OptionalTensor& projection,
                     const Tensor& pseudo, const MixtureKernels& gaussians, EdgeValues edge_values,
                     Precision precision) {
    const auto& [means, inverse_widths] = gaussians;
    const bool stashes = edge_values == EdgeValues::Stashed &&
                         needs_gradient({z, pseudo, means, inverse_widths, projection.value_or(z)});
    return MixtureFunction::apply(z, pseudo, means, inverse_widths, projection,
                                  MixtureCall{block, stashes, precision});
}

Tensor fused_mixture_on_cpu(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                            const MixtureKernels& gaussians, EdgeValues edge_values) {
    return apply_mixture(block, z, {}, pseudo, gaussians, edge_values, Precision::Float32);
}

/// `wide` is the matrix that has a piece for each kernel.
void check_mixture(const Block& block, const Tensor& rows, const Tensor& wide, const Tensor& pseudo,
                   const MixtureKernels& gaussians) {
    const auto& [means, inverse_widths] = gaussians;
    check_edge_block("fused_mixture", block, rows,
                     needs_gradient({rows, wide, pseudo, means, inverse_widths}));
    TORCH_CHECK(means.dim() == 2 && means.sizes() == inverse_widths.sizes() &&
                    wide.size(1) % means.size(0) == 0,
                "fused_mixture: z must have a piece for each kernel");
    TORCH_CHECK(pseudo.sizes().equals({block.edges.entries(), means.size(1)}),
                "fused_mixture: each edge needs ", means.size(1), " coordinates");
}

/// Summing first projects the destinations' sums, in addition to the sources' rows if there is a
/// backward pass. It gathers narrower rows, and never writes the wide rows or their gradient.
bool is_summing_first_cheaper(const Block& block, const Tensor& weight) {
    const auto inputs = double(weight.size(0));
    const auto wide = double(weight.size(1));
    const auto sources = double(block.source_count());
    const bool trains = at::GradMode::is_enabled();
    const double extra_products =
        (double(block.edges.rows()) - (trains ? 0 : sources)) * inputs * wide;
    const double saved_accesses =
        double(block.edges.entries()) * (wide - inputs) + (trains ? 4 : 1) * sources * wide;
    return inputs < wide && extra_products < saved_accesses * multiply_adds_per_access;
}

}  // namespace

Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values) {
    check_mixture(*block, z, z, pseudo, gaussians);
    static const auto& routes =
        operators().fused_mixture.with_kernel(at::kCPU, fused_mixture_on_cpu);
    return routes.on(z, block, z, pseudo, gaussians, edge_values);
}

Tensor projected_mixture(const Shared<Block>& block, const Tensor& x, const Tensor& weight,
                         const Tensor& pseudo, const MixtureKernels& gaussians,
                         EdgeValues edge_values, Precision precision) {
    if (!uses_tiled_matmul(weight) || !is_summing_first_cheaper(*block, weight))
        return fused_mixture(block, linear(x, weight, precision), pseudo, gaussians, edge_values);
    check_mixture(*block, x, weight, pseudo, gaussians);
    TORCH_CHECK(x.size(1) == weight.size(0), "projected_mixture: cannot multiply ", x.sizes(),
                " by ", weight.sizes());
    return apply_mixture(block, x.contiguous(), weight.contiguous(), pseudo, gaussians, edge_values,
                         precision);
}

}  // namespace edgewise::ops
