#include "core/engine/ops/fused_mixture.h"

#include "core/engine/kernels/gaussian_mixture.h"
#include "core/engine/ops/dispatch.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/traffic.h"

namespace edgewise::ops {
namespace {

/// The tensors are in the order of the layer's members.
kernels::GaussianMixture mixture_of(const Block& block, const variable_list& tensors) {
    return {block,
            matrix_of(tensors[0]),
            matrix_of(tensors[1]),
            matrix_of(tensors[2]),
            matrix_of(tensors[3]),
            matrix_of(tensors[4])};
}

struct MixtureFunction : torch::autograd::Function<MixtureFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& z, const Tensor& pseudo,
                          const Tensor& means, const Tensor& inverse_widths,
                          const Shared<Block>& block, bool stashes) {
        const auto stash = stashes ? pooled_matrix(pseudo.size(0), means.size(0)) : Tensor();
        const variable_list kept{z, pseudo, means, inverse_widths, stash};
        auto out = pooled_matrix(block->edges.rows(), z.size(1) / means.size(0));
        kernels::gaussian_mixture_forward(mixture_of(*block, kept), matrix_of(out));
        count_sweep(block->edges, z, {pseudo, stash, out});
        context->save_for_backward(kept);
        save_value(context, block);
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto held = saved_value<Shared<Block>>(context);
        const auto& block = *held;
        const auto kept = context->get_saved_variables();
        const auto gradient = gradients[0].contiguous();
        const auto of_z = pooled_like(kept[0]);
        const auto of_pseudo = context->needs_input_grad(1) ? pooled_like(kept[1]) : Tensor();
        const auto of_means = pooled_like(kept[2]);
        const auto of_widths = pooled_like(kept[3]);
        kernels::gaussian_mixture_backward(
            mixture_of(block, kept), matrix_of(gradient),
            {matrix_of(of_z), matrix_of(of_pseudo), matrix_of(of_means), matrix_of(of_widths)});
        count_sweep(block.reversed, gradient, {kept[0], kept[1], kept[4], of_z, of_pseudo});
        count_traffic(8 * std::ssize(block.reversed_positions));
        return {of_z, of_pseudo, of_means, of_widths, {}, {}};
    }
};

Tensor fused_mixture_on_cpu(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                            const MixtureKernels& gaussians, EdgeValues edge_values) {
    const auto& [means, inverse_widths] = gaussians;
    const bool stashes =
        edge_values == EdgeValues::Stashed && needs_gradient({z, pseudo, means, inverse_widths});
    return MixtureFunction::apply(z, pseudo, means, inverse_widths, block, stashes);
}

}  // namespace

Tensor fused_mixture(const Shared<Block>& block, const Tensor& z, const Tensor& pseudo,
                     const MixtureKernels& gaussians, EdgeValues edge_values) {
    const auto& [means, inverse_widths] = gaussians;
    const bool for_training = needs_gradient({z, pseudo, means, inverse_widths});
    check_edge_block("fused_mixture", *block, z, for_training);
    TORCH_CHECK(means.dim() == 2 && means.sizes() == inverse_widths.sizes() &&
                    z.size(1) % means.size(0) == 0,
                "fused_mixture: z must have a piece for each kernel");
    TORCH_CHECK(pseudo.sizes().equals({block->edges.entries(), means.size(1)}),
                "fused_mixture: each edge needs ", means.size(1), " coordinates");
    static const auto& routes =
        operators().fused_mixture.with_kernel(at::kCPU, fused_mixture_on_cpu);
    return routes.on(z, block, z, pseudo, gaussians, edge_values);
}

}  // namespace edgewise::ops
