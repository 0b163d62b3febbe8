#include "core/training/loss.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/empty.h>

namespace edgewise {

Tensor summed_loss(const Tensor& logits, std::span<const NodeId> targets, const Labels& labels,
                   double smoothing) {
    const auto truth = at::empty({std::ssize(targets), labels.row_width()}, at::kInt);
    auto* next = truth.data_ptr<std::int32_t>();
    for (const NodeId node : targets) next = std::ranges::copy(labels.of(node), next).out;
    if (labels.multi_label) {
        const auto soft = truth.to(logits.scalar_type()).mul_(1 - smoothing).add_(smoothing / 2);
        return at::binary_cross_entropy_with_logits(logits, soft, {}, {}, at::Reduction::Sum);
    }
    return at::cross_entropy_loss(logits, truth.squeeze(1).to(at::kLong), {}, at::Reduction::Sum,
                                  /*ignore_index=*/-100, smoothing);
}

}  // namespace edgewise
