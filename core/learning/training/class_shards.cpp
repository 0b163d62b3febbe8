#include "core/learning/training/class_shards.h"

#include <ATen/ops/empty.h>

#include "core/base/parallel.h"
#include "core/learning/training/tensor_exchange.h"

namespace edgewise {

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

}  // namespace edgewise
