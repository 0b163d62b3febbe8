#pragma once

#include "core/engine/ops/device.h"
#include "core/engine/ops/saved_value.h"
#include "core/engine/ops/tensors.h"
#include "core/engine/ops/traffic.h"

// What the GPU's operators are made from: an autograd node, and views of tensors for the tasks.
namespace edgewise::ops::on_gpu {

/// Returns the output, and adds to `saved` the tensors that the backward pass will need.
using Forward = std::function<Tensor(variable_list& saved)>;
/// Returns a gradient for each input. It must capture no tensors, and it must capture the block
/// behind any view that it uses.
using Backward = std::function<variable_list(const variable_list& saved, const Tensor& gradient)>;

/// An input may be undefined, and its gradient is then left out.
Tensor with_gradients(const variable_list& inputs, Forward forward, Backward backward);

/// An undefined tensor gives an absent view, and a vector gives one row.
template <typename T = float>
MatrixView<T> on_device(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    TORCH_CHECK(!tensor.is_cpu() && tensor.element_size() == sizeof(T) && tensor.dim() <= 2 &&
                    (tensor.size(-1) < 2 || tensor.stride(-1) == 1),
                "Expected a row-major matrix on the GPU, got ", tensor.toString(), tensor.sizes());
    auto* values = static_cast<T*>(tensor.data_ptr());
    if (tensor.dim() == 1) return {values, 1, tensor.size(0)};
    return {values, tensor.size(0), tensor.size(1), tensor.stride(0)};
}

/// These also take the 16-bit types.
InputRows input_on_device(const Tensor& tensor);
StoredRows stored_on_device(const Tensor& tensor);

AdjacencyView on_device(const Adjacency& edges);
gpu::BlockView on_device(const Block& block);

/// An uninitialised float32 matrix, as wide as `like`.
Tensor with_rows(std::int64_t rows, const Tensor& like);

/// Fills in the task's x and output, and runs it. Without `out`, the result is a new matrix.
Tensor summed(gpu::EdgeSum task, const Tensor& x, Tensor out = {});

/// The backward pass of a gpu::Ending, given the output that it made.
struct EndingGradients {
    EndingGradients(const Activation& activation, bool has_bias, const Tensor& out,
                    const Tensor& gradient, at::ScalarType type = at::kFloat);

    Tensor of_sums;
    /// Undefined without a bias.
    Tensor of_bias;
};

}  // namespace edgewise::ops::on_gpu
