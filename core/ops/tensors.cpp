#include "core/ops/tensors.h"

#include <ATen/ops/from_blob.h>

#include "core/base/buffer_pool.h"
#include "core/kernels/tiles.h"

namespace edgewise {

Tensor pooled_matrix(std::int64_t rows, std::int64_t columns) {
    const auto memory = pooled_buffer(sizeof(float) * rows * columns);
    return at::from_blob(memory.get(), {rows, columns}, [memory](void*) {}, at::kFloat);
}

Tensor borrowed_matrix(const float* values, std::int64_t rows, std::int64_t columns) {
    return at::from_blob(const_cast<float*>(values), {rows, columns}, at::kFloat);
}

Matrix matrix_of(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    TORCH_CHECK(tensor.dim() == 2 && tensor.is_contiguous() && tensor.is_cpu() &&
                    tensor.scalar_type() == at::kFloat,
                "Expected a contiguous float32 matrix on the CPU, got ", tensor.toString(),
                tensor.sizes());
    return {tensor.data_ptr<float>(), tensor.size(0), tensor.size(1)};
}

Tensor passed_bits_for(const Tensor& out, const Activation& activation) {
    if (!activation.relu) return {};
    return pooled_matrix(out.size(0), passed_words(out.size(1))).view(at::kUInt32);
}

PassedBits bits_of(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    return {tensor.data_ptr<std::uint32_t>(), tensor.size(0), tensor.size(1)};
}

}  // namespace edgewise
