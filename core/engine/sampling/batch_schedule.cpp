#include "core/engine/sampling/batch_schedule.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/graph/graph_times.h"

namespace edgewise {

BatchSchedule::BatchSchedule(std::vector<NodeId> nodes, const ScheduleOptions& options)
    : nodes_(std::move(nodes)), options_(options) {
    if (options.is_in_time_order)
        std::ranges::stable_sort(nodes_, {}, [&](NodeId node) { return options.times[node]; });
    if (options.plan == nullptr) return;
    is_target_.resize(nodes_.back() + 1);
    for (const NodeId node : nodes_) is_target_[node] = true;
}

std::int64_t BatchSchedule::steps_per_epoch() const {
    if (options_.plan != nullptr) return options_.plan->steps_per_epoch();
    const auto count = std::ssize(nodes_);
    return options_.drop_last ? count / options_.batch_size : divide_up(count, options_.batch_size);
}

std::span<const NodeId> BatchSchedule::batch(std::int64_t step) {
    if (options_.plan != nullptr) return planned_batch(step);
    if (options_.batch_size >= std::ssize(nodes_)) return nodes_;
    if (options_.is_in_time_order) return batch_in_time_order(step);
    const auto epoch = step / steps_per_epoch();
    if (epoch != ordered_epoch_) {
        order_ = nodes_;
        RandomStream(RandomKey(options_.seed, Purpose::Shuffle).with(epoch))
            .shuffle(std::span(order_));
        ordered_epoch_ = epoch;
    }
    const auto first = step % steps_per_epoch() * options_.batch_size;
    return std::span(order_).subspan(first,
                                     std::min(options_.batch_size, std::ssize(order_) - first));
}

std::span<const NodeId> BatchSchedule::batch_in_time_order(std::int64_t step) {
    const auto epoch = step / steps_per_epoch();
    if (std::exchange(ordered_epoch_, epoch) != epoch) {
        order_ = node_range(steps_per_epoch());
        RandomStream(RandomKey(options_.seed, Purpose::Shuffle).with(epoch))
            .shuffle(std::span(order_));
    }
    const auto first = order_[step % steps_per_epoch()] * options_.batch_size;
    return std::span(nodes_).subspan(first,
                                     std::min(options_.batch_size, std::ssize(nodes_) - first));
}

std::vector<Timestamp> BatchSchedule::times_of(std::span<const NodeId> targets) const {
    std::vector<Timestamp> times;
    for (const NodeId target : options_.times.empty() ? std::span<const NodeId>() : targets)
        times.push_back(GraphTimes::or_latest(options_.times[target]));
    return times;
}

std::span<const NodeId> BatchSchedule::planned_batch(std::int64_t step) {
    order_ = options_.plan->nodes_of(step);
    std::erase_if(order_, [&](NodeId node) { return node > nodes_.back() || !is_target_[node]; });
    // Keeping the order leaves neighbours adjacent, so that they mostly go to the same rank.
    std::size_t kept = 0;
    for (const NodeId node : order_) {
        if (is_target_[node]) order_[kept++] = node;
        is_target_[node] = false;
    }
    order_.resize(kept);
    for (const NodeId node : order_) is_target_[node] = true;
    return order_;
}

bool BatchSchedule::weighs_targets() const {
    return options_.plan != nullptr && !options_.plan->edge_factors().empty();
}

std::int64_t BatchSchedule::size_of(std::span<const NodeId> batch) const {
    return weighs_targets() ? divide_up(std::ssize(nodes_), steps_per_epoch())
                            : std::max<std::int64_t>(std::ssize(batch), 1);
}

std::vector<float> BatchSchedule::weights_of(std::span<const NodeId> targets) const {
    if (!weighs_targets()) return {};
    const auto share = float(size_of({})) / float(nodes_.size());
    std::vector<float> weights(targets.size());
    std::ranges::transform(targets, weights.begin(),
                           [&](NodeId node) { return share * options_.plan->node_factor(node); });
    return weights;
}

}  // namespace edgewise
