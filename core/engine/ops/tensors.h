#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/core/grad_mode.h>

#include <algorithm>
#include <optional>

#include "core/base/shared.h"
#include "core/engine/kernels/matrix.h"

// The bridge between LibTorch's tensors and the kernels' plain views.
namespace edgewise {

using Tensor = at::Tensor;
using OptionalTensor = std::optional<Tensor>;

/// Whether a fused operator saves its per-edge values for the backward pass, or recomputes them.
enum class EdgeValues : std::uint8_t { Stashed, Recomputed };

/// An uninitialised matrix in pooled memory, of float32 or bfloat16.
Tensor pooled_matrix(std::int64_t rows, std::int64_t columns,
                     Precision precision = Precision::Float32);

/// Makes LibTorch take all its memory from the pool too. Stock operators that make large tensors
/// would otherwise spend much of their time on page faults.
void pool_libtorch_memory();

/// A read-only tensor over existing memory. It keeps `owner` alive, if there is one.
Tensor borrowed_matrix(const float* values, std::int64_t rows, std::int64_t columns,
                       const Shared<void>& owner = {});
Tensor borrowed_matrix(const InputRows& rows, at::Device device = at::kCPU);

/// The tensor must be a contiguous float32 matrix on the CPU. An undefined one gives an absent
/// view.
Matrix matrix_of(const Tensor& tensor);
inline Matrix matrix_of(const OptionalTensor& tensor) {
    return matrix_of(tensor.value_or(Tensor()));
}

/// Like `matrix_of`, but the type may also be a 16-bit one, and the rows may be padded.
InputRows input_rows_of(const Tensor& tensor);
StoredRows stored_rows_of(const Tensor& tensor);

/// Returns an undefined tensor if `matrix` is undefined.
Tensor pooled_like(const Tensor& matrix);

/// Whether a backward pass may follow for any of these.
inline bool needs_gradient(std::initializer_list<Tensor> inputs) {
    return at::GradMode::is_enabled() &&
           std::ranges::any_of(inputs, [](const Tensor& input) { return input.requires_grad(); });
}

/// Room for the ActivationMask of `out`, or an undefined tensor if the activation does nothing.
Tensor passed_bits_for(const Tensor& out, const Activation& activation);
ActivationMask bits_of(const Tensor& tensor);

inline std::span<float> values_of(const Tensor& tensor) {
    TORCH_CHECK(tensor.is_cpu(), "The host cannot read a tensor on ", tensor.device());
    return {tensor.data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
}

}  // namespace edgewise
