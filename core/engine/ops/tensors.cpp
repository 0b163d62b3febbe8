#include "core/engine/ops/tensors.h"

#include <ATen/ops/from_blob.h>
#include <c10/core/CPUAllocator.h>

#include <array>

#include "core/base/buffer_pool.h"
#include "core/engine/kernels/activation_vectors.h"

namespace edgewise {
namespace {

class PoolAllocator : public c10::Allocator {
public:
    c10::DataPtr allocate(std::size_t bytes) override {
        auto* owner = new Owner(pooled_buffer(bytes));
        return {owner->get(), owner, [](void* context) { delete static_cast<Owner*>(context); },
                c10::Device(c10::kCPU)};
    }
    void copy_data(void* to, const void* from, std::size_t bytes) const override {
        default_copy_data(to, from, bytes);
    }

private:
    using Owner = std::shared_ptr<void>;
};

template <typename T>
MatrixView<T> padded_rows_of(const Tensor& tensor) {
    TORCH_CHECK(tensor.dim() == 2 && tensor.is_cpu() &&
                    (tensor.is_contiguous() || tensor.size(1) < 2 || tensor.stride(1) == 1),
                "Expected a row-major matrix on the CPU, got ", tensor.toString(), tensor.sizes());
    return {static_cast<T*>(tensor.data_ptr()), tensor.size(0), tensor.size(1), tensor.stride(0)};
}

}  // namespace

void pool_libtorch_memory() {
    // Never destroyed: tensors may be freed while the process exits.
    static auto* const allocator = new PoolAllocator;
    c10::SetCPUAllocator(allocator, 1);
}

Tensor pooled_matrix(std::int64_t rows, std::int64_t columns, Precision precision) {
    const auto type = precision == Precision::Bfloat16 ? at::kBFloat16 : at::kFloat;
    const auto memory = pooled_buffer(at::elementSize(type) * rows * columns);
    return at::from_blob(memory.get(), {rows, columns}, [memory](void*) {}, type);
}

Tensor borrowed_matrix(const float* values, std::int64_t rows, std::int64_t columns,
                       const Shared<void>& owner) {
    return at::from_blob(
        const_cast<float*>(values), {rows, columns}, [owner](void*) {}, at::kFloat);
}

Tensor borrowed_matrix(const InputRows& rows, at::Device device) {
    constexpr std::array types{at::kFloat, at::kHalf, at::kBFloat16};
    return std::visit(
        [&]<typename T>(MatrixView<const T> view) {
            return at::from_blob(
                const_cast<T*>(view.data), {view.rows, view.columns}, {view.stride, 1},
                [](void*) {}, at::TensorOptions(device).dtype(types.at(rows.index())), device);
        },
        rows);
}

InputRows input_rows_of(const Tensor& tensor) {
    if (tensor.defined() && tensor.scalar_type() == at::kHalf)
        return padded_rows_of<const Half>(tensor);
    return as_input(stored_rows_of(tensor));
}

StoredRows stored_rows_of(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    if (tensor.scalar_type() == at::kBFloat16) return padded_rows_of<Bfloat>(tensor);
    TORCH_CHECK(tensor.scalar_type() == at::kFloat, "Expected float32, got ", tensor.toString());
    return padded_rows_of<float>(tensor);
}

Matrix matrix_of(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    TORCH_CHECK(tensor.dim() == 2 && tensor.is_contiguous() && tensor.is_cpu() &&
                    tensor.scalar_type() == at::kFloat,
                "Expected a contiguous float32 matrix on the CPU, got ", tensor.toString(),
                tensor.sizes());
    return {tensor.data_ptr<float>(), tensor.size(0), tensor.size(1)};
}

Tensor pooled_like(const Tensor& matrix) {
    return matrix.defined() ? pooled_matrix(matrix.size(0), matrix.size(1)) : Tensor();
}

Tensor passed_bits_for(const Tensor& out, const Activation& activation) {
    if (activation.is_identity()) return {};
    return pooled_matrix(out.size(0), passed_words(out.size(1))).view(at::kUInt32);
}

ActivationMask bits_of(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    return {tensor.data_ptr<std::uint32_t>(), tensor.size(0), tensor.size(1)};
}

}  // namespace edgewise
