#include "core/training/class_shards.h"

#include <ATen/ops/empty.h>

#include "core/sampling/batch_schedule.h"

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

std::int64_t ClassShards::first_of(int rank) const {
    return share_start(classes_, rank, group_.size());
}

Tensor ClassShards::share_of_rank(const Tensor& whole, int rank) const {
    return whole.detach()
        .unflatten(-1, {whole.size(-1) / classes_, classes_})
        .narrow(-1, first_of(rank), count_of(rank))
        .flatten(-2)
        .contiguous();
}

std::vector<std::int64_t> ClassShards::whole_shape(const Tensor& own) const {
    auto shape = own.sizes().vec();
    shape.back() = shape.back() / own_count() * classes_;
    return shape;
}

Tensor ClassShards::gather(const Tensor& own, Receiver receiver) const {
    std::vector outgoing(group_.size(),
                         receiver == Receiver::All ? bytes_in(own) : std::string_view());
    outgoing[0] = bytes_in(own);
    auto incoming = group_.all_to_all(outgoing);
    if (receiver == Receiver::First && group_.rank() > 0) return {};
    auto whole = at::empty(whole_shape(own), own.scalar_type());
    for (int rank = 0; rank < group_.size(); ++rank) {
        whole.view({-1, classes_})
            .narrow(1, first_of(rank), count_of(rank))
            .copy_(
                matrix_from(std::exchange(incoming[rank], {}), count_of(rank), own.scalar_type()));
    }
    return whole;
}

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
