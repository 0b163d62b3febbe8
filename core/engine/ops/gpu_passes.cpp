#include "core/engine/ops/gpu_passes.h"

namespace edgewise::ops::on_gpu {
namespace {

struct Passes {
    Forward forward;
    Backward backward;
    std::vector<bool> is_defined;
};

struct PassesFunction : torch::autograd::Function<PassesFunction> {
    static Tensor forward(AutogradContext* context, at::TensorList /*inputs*/,
                          const Passes& passes) {
        variable_list saved;
        auto out = passes.forward(saved);
        context->save_for_backward(saved);
        save_value(context, Passes{{}, passes.backward, passes.is_defined});
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto passes = saved_value<Passes>(context);
        const auto all = passes.backward(context->get_saved_variables(), gradients[0].contiguous());
        variable_list result;
        for (std::size_t at = 0; at < all.size(); ++at) {
            if (passes.is_defined[at]) result.push_back(all[at]);
        }
        result.emplace_back();
        return result;
    }
};

}  // namespace

Tensor with_gradients(const variable_list& inputs, Forward forward, Backward backward) {
    Passes passes{std::move(forward), std::move(backward), {}};
    variable_list defined;
    for (const auto& input : inputs) {
        passes.is_defined.push_back(input.defined());
        if (input.defined()) defined.push_back(input);
    }
    return PassesFunction::apply(at::TensorList(defined), passes);
}

InputRows input_on_device(const Tensor& tensor) {
    if (tensor.scalar_type() == at::kHalf) return on_device<const Half>(tensor);
    return as_input(stored_on_device(tensor));
}

StoredRows stored_on_device(const Tensor& tensor) {
    if (tensor.defined() && tensor.scalar_type() == at::kBFloat16) return on_device<Bfloat>(tensor);
    return on_device(tensor);
}

AdjacencyView on_device(const Adjacency& edges) {
    TORCH_CHECK(edges.is_on_gpu(), "The tensors are on the GPU, but the edges are not");
    return edges.on_gpu;
}

gpu::BlockView on_device(const Block& block) {
    return {on_device(block.edges).unweighted(), block.reversed.on_gpu.unweighted(), block.on_gpu};
}

Tensor with_rows(std::int64_t rows, const Tensor& like) {
    return like.new_empty({rows, like.size(1)}, at::kFloat);
}

Tensor summed(gpu::EdgeSum task, const Tensor& x, Tensor out) {
    if (!out.defined()) out = with_rows(task.edges.rows(), x);
    task.x = input_on_device(x);
    task.out = stored_on_device(out);
    run_on_gpu(task);
    count_sweep(task.edges, x, {out});
    return out;
}

EndingGradients::EndingGradients(const Activation& activation, bool has_bias, const Tensor& out,
                                 const Tensor& gradient, at::ScalarType type)
    : of_sums(gradient) {
    Tensor changed;
    if (!activation.is_identity() || type != at::kFloat)
        of_sums = changed = gradient.new_empty(gradient.sizes(), type);
    if (has_bias) of_bias = gradient.new_empty({gradient.size(1)});
    if (!changed.defined() && !has_bias) return;
    run_on_gpu(gpu::EndingBackward{activation, on_device(out), on_device(gradient),
                                   stored_on_device(changed), on_device(of_bias)});
    count_traffic({activation.relu ? out : Tensor(), gradient, changed});
}

}  // namespace edgewise::ops::on_gpu
