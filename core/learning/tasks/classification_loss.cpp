#include "core/learning/tasks/classification_loss.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/tensor.h>

#include "core/engine/kernels/softmax_loss.h"
#include "core/engine/ops/device.h"
#include "core/learning/training/tensor_exchange.h"

namespace edgewise {
namespace {

/// The labels and weights are on the host.
Loss binary_loss(const Tensor& logits, const Tensor& labels, const Tensor& weights,
                 const ClassShards& shards, double smoothing, double scale) {
    const auto truth =
        shards.share_of_rank(labels.view({-1, shards.classes()}), shards.group().rank())
            .to(logits.scalar_type())
            .mul_(1 - smoothing)
            .add_(smoothing / 2);
    if (!logits.is_cpu())
        return loss_on_gpu(logits, {gpu::LossKind::Binary, truth, weights}, scale);
    const auto factors = weights.defined() ? weights.to(logits.options()) : logits.new_ones({1, 1});
    return {at::binary_cross_entropy_with_logits(logits, truth, factors, {}, at::Reduction::Sum),
            logits.sigmoid().sub_(truth).mul_(factors.mul(scale))};
}

/// Needs only two reductions over the ranks, each of one number for a target. It never takes the
/// logarithm of a probability, which could be zero.
Loss softmax_loss(const Tensor& logits, const Tensor& labels, const Tensor& weights,
                  const ClassShards& shards, double smoothing, double scale) {
    const auto& group = shards.group();
    const auto type = logits.scalar_type();
    const auto own_labels = labels.sub(shards.first_of(group.rank())).unsqueeze(1);
    const auto places = own_labels.clamp(0, shards.own_count() - 1).to(at::kLong);
    const auto label_weight = places.eq(own_labels).to(type).mul_(weights).mul_(1 - smoothing);
    const auto counts =
        labels.ge(0).logical_and_(labels.lt(shards.classes())).to(type).unsqueeze(1).mul_(weights);
    const double even_weight = smoothing / double(shards.classes());

    const auto largest = logits.amax(1, true);
    maximum_over_ranks(group, largest);
    auto values = logits.sub(largest);
    auto losses = values.gather(1, places).mul_(label_weight).neg_();
    if (smoothing > 0) losses.sub_(values.sum(1, true).mul_(counts), even_weight);
    const auto totals = values.exp_().sum(1, true);
    sum_over_ranks(group, totals);
    if (group.rank() == 0) losses.add_(totals.log().mul_(counts));

    values.mul_(counts.mul(scale).div_(totals));
    values.scatter_add_(1, places, label_weight.mul(-scale));
    if (smoothing > 0) values.sub_(counts, even_weight * scale);
    return {losses.sum(at::kDouble), values};
}

/// Returns a weight for each target or, if multi-label, for each target and label of this rank.
std::vector<float> with_class_weights(std::span<const float> weights,
                                      std::span<const std::int32_t> labels,
                                      const ClassShards& shards, const LossOptions& options) {
    const auto row_width = options.multi_label ? shards.classes() : 1;
    const auto first = shards.first_of(shards.group().rank());
    std::vector<float> products;
    for (std::int64_t target = 0; target < std::ssize(labels) / row_width; ++target) {
        const float own = weights.empty() ? 1 : weights[target];
        const auto row = labels.subspan(target * row_width, row_width);
        if (!options.multi_label) {
            products.push_back(row[0] < 0 ? 0 : own * options.class_weights[row[0]]);
            continue;
        }
        for (auto label = first; label < first + shards.own_count(); ++label)
            products.push_back(own * options.class_weights[2 * label + (row[label] == 1 ? 1 : 0)]);
    }
    return products;
}

}  // namespace

std::vector<float> balanced_weights(std::span<const double> class_sizes, double nodes,
                                    bool multi_label) {
    const auto weight = [&](double size, double classes) {
        return size > 0 ? float(nodes / (classes * size)) : 1;
    };
    const auto occurring = std::ranges::count_if(class_sizes, [](double size) { return size > 0; });
    std::vector<float> weights;
    for (const double size : class_sizes) {
        if (multi_label) weights.push_back(weight(nodes - size, 2));
        weights.push_back(weight(size, multi_label ? 2 : double(occurring)));
    }
    return weights;
}

Loss classification_loss(const Tensor& logits, std::span<const std::int32_t> labels,
                         const ClassShards& shards, const LossOptions& options, double scale,
                         std::span<const float> weights) {
    const at::NoGradGuard no_gradients;
    std::vector<float> products;
    if (!options.class_weights.empty())
        weights = products = with_class_weights(weights, labels, shards, options);
    const bool is_fused = shards.group().size() == 1 && logits.scalar_type() == at::kFloat;
    if (!options.multi_label && is_fused && logits.is_cpu()) {
        const auto rows = logits.contiguous();
        const auto gradient = pooled_like(rows);
        const double sum = kernels::softmax_loss(
            {matrix_of(rows), labels, weights, options.smoothing}, scale, matrix_of(gradient));
        return {at::scalar_tensor(sum, at::kDouble), gradient};
    }
    const auto truth = tensor_over(labels, at::kCPU);
    const auto factors =
        weights.empty() ? Tensor() : tensor_over(weights, at::kCPU).view({logits.size(0), -1});
    if (options.multi_label && std::ranges::count(labels, unlabelled) > 0) {
        const auto is_known =
            shards.share_of_rank(truth.view({-1, shards.classes()}), shards.group().rank())
                .ge(0)
                .to(at::kFloat);
        return binary_loss(logits, truth.clamp_min(0),
                           factors.defined() ? is_known.mul(factors) : is_known, shards,
                           options.smoothing, scale);
    }
    if (options.multi_label)
        return binary_loss(logits, truth, factors, shards, options.smoothing, scale);
    if (is_fused)
        return loss_on_gpu(
            logits, {gpu::LossKind::Softmax, truth, factors, float(options.smoothing)}, scale);
    return softmax_loss(logits, truth.to(logits.device()),
                        factors.defined() ? factors.to(logits.options()) : logits.new_ones({1, 1}),
                        shards, options.smoothing, scale);
}

LossFunction classification_loss(LossOptions options) {
    return [options = std::move(options)](const LossInput& input) {
        return classification_loss(input.outputs, label_values<std::int32_t>(input.labels),
                                   input.shards, options, input.scale, input.weights);
    };
}

}  // namespace edgewise
