#include "core/learning/training/tensor_exchange.h"

#include <ATen/ops/empty.h>

namespace edgewise {
namespace {

/// A GPU's values go through the host.
void reduce_values(const ProcessGroup& group, const Tensor& tensor, const auto& reduce) {
    if (group.size() == 1) return;
    const auto host = tensor.cpu();
    if (host.scalar_type() == at::kDouble) {
        reduce(std::span(host.data_ptr<double>(), static_cast<std::size_t>(host.numel())));
    } else {
        reduce(values_of(host));
    }
    tensor.copy_(host);
}

}  // namespace

std::string_view bytes_in(const Tensor& tensor) {
    if (!tensor.defined()) return {};
    TORCH_CHECK(tensor.is_contiguous() && tensor.is_cpu(),
                "a tensor that is sent must be contiguous and on the CPU");
    return {static_cast<const char*>(tensor.const_data_ptr()), tensor.nbytes()};
}

Tensor matrix_from(std::string_view bytes, std::int64_t columns, at::ScalarType type) {
    auto matrix =
        at::empty({std::int64_t(bytes.size() / at::elementSize(type)) / columns, columns}, type);
    bytes.copy(static_cast<char*>(matrix.data_ptr()), matrix.nbytes());
    return matrix;
}

void sum_over_ranks(const ProcessGroup& group, const Tensor& tensor) {
    reduce_values(group, tensor, [&](auto values) { group.sum(values); });
}

void maximum_over_ranks(const ProcessGroup& group, const Tensor& tensor) {
    reduce_values(group, tensor, [&](auto values) { group.maximum(values); });
}

Tensor differentiable_sum_over_ranks(const ProcessGroup& group, const Tensor& own) {
    const auto summed = [&group](const Tensor& values) {
        auto sum = values.detach().clone(at::MemoryFormat::Contiguous);
        sum_over_ranks(group, sum);
        return sum;
    };
    // The difference is exactly zero, and only there to carry the gradient.
    auto total = summed(own).add(own.sub(own.detach()));
    if (total.requires_grad()) total.register_hook(summed);
    return total;
}

}  // namespace edgewise
