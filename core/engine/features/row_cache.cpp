#include "core/engine/features/row_cache.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace edgewise {

class RowCache::Source : public RowSource {
public:
    Source(RowCache& cache, std::unique_ptr<RowReader> below)
        : cache_(cache), below_(std::move(below)), by_partition_(cache.partitions_.size()) {}

    void gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) override {
        rows.width = cache_.width_;
        rows.values.resize(nodes.size() * rows.width);
        for (auto& requests : by_partition_) requests.clear();
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            by_partition_[nodes[at] % by_partition_.size()].push_back(
                {nodes[at], &rows.values[at * rows.width]});
        }
        misses_.clear();
        for (std::size_t part = 0; part < by_partition_.size(); ++part) {
            cache_.partitions_[part].look_up(by_partition_[part]);
            misses_.insert(misses_.end(), by_partition_[part].begin(), by_partition_[part].end());
        }
        counts_ += {std::ssize(nodes), std::ssize(misses_)};
        below_->read(misses_);
        for (std::size_t part = 0; part < by_partition_.size(); ++part)
            cache_.partitions_[part].insert(by_partition_[part]);
    }

    CacheCounts take_cache_counts() override { return std::exchange(counts_, {}); }

private:
    RowCache& cache_;
    std::unique_ptr<RowReader> below_;
    std::vector<std::vector<RowReader::Request>> by_partition_;
    std::vector<RowReader::Request> misses_;
    CacheCounts counts_;
};

RowCache::RowCache(const RowCacheOptions& options) : width_(options.width) {
    const auto rows = std::max<std::int64_t>(options.bytes / bytes_per_row(width_), 1);
    const auto count = std::clamp<std::int64_t>(options.partitions, 1, rows);
    const auto slots = std::min(rows / count, divide_up(options.nodes, count));
    while (std::ssize(partitions_) < count) partitions_.emplace_back(Slot(slots), options);
}

std::shared_ptr<RowSource> RowCache::make_source(std::unique_ptr<RowReader> below) {
    return std::make_shared<Source>(*this, std::move(below));
}

RowCache::Partition::Partition(Slot slots, const RowCacheOptions& options)
    : width(options.width),
      index(slots),
      policy(cache_policy_entry(options.policy).make(slots)),
      rows(std::make_unique_for_overwrite<float[]>(slots * width)) {}

void RowCache::Partition::look_up(std::vector<RowReader::Request>& requests) {
    const std::scoped_lock lock(mutex);
    std::erase_if(requests, [&](const RowReader::Request& request) {
        const auto slot = index.find(request.node);
        if (slot == no_slot) return false;
        policy->hit(slot);
        std::copy_n(&rows[slot * width], width, request.row);
        return true;
    });
}

void RowCache::Partition::insert(std::span<const RowReader::Request> requests) {
    const std::scoped_lock lock(mutex);
    for (const auto& [node, row] : requests) {
        // Another thread may have inserted the same node meanwhile.
        if (index.find(node) != no_slot) continue;
        const auto slot = used < index.size() ? used++ : policy->evict(index);
        index.put(slot, node);
        policy->admit(slot, node);
        std::copy_n(row, width, &rows[slot * width]);
    }
}

}  // namespace edgewise
