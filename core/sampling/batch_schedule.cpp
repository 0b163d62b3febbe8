#include "core/sampling/batch_schedule.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace edgewise {

BatchSchedule::BatchSchedule(std::vector<NodeId> nodes, const ScheduleOptions& options)
    : nodes_(std::move(nodes)), options_(options) {}

std::int64_t BatchSchedule::steps_per_epoch() const {
    const auto count = std::ssize(nodes_);
    return options_.drop_last ? count / options_.batch_size : divide_up(count, options_.batch_size);
}

std::span<const NodeId> BatchSchedule::batch(std::int64_t step) {
    if (options_.batch_size >= std::ssize(nodes_)) return nodes_;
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

}  // namespace edgewise
