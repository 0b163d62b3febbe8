#include "gpu/loader/row_cache.cuh"

namespace edgewise::gpu {
namespace {

__device__ void copy_row(const float* from, float* to, std::int64_t width, int lane) {
    for (int column = lane; column < width; column += warp_size) to[column] = from[column];
}

/// -1 if the node is not there.
__device__ std::int64_t slot_of(const SetCache& cache, NodeId node, int lane) {
    const auto first = cache.first_slot_of(node);
    for (auto half = first; half < first + SetCache::ways; half += warp_size) {
        const auto holders = __ballot_sync(all_lanes, cache.tags[half + lane] == node);
        if (holders != 0) return half + __ffs(int(holders)) - 1;
    }
    return -1;
}

/// Atomically claims the set's oldest slot. Returns -1 if the current batch uses all of its slots.
__device__ std::int64_t claim_slot(const SetCache& cache, NodeId node, int lane) {
    const auto first = cache.first_slot_of(node);
    const volatile unsigned* stamps = &cache.stamps[first];
    const auto age_of = [&](int way) { return std::uint64_t{stamps[way]} * SetCache::ways + way; };
    for (;;) {
        auto oldest = std::min(age_of(lane), age_of(lane + warp_size));
        for (int gap = 1; gap < warp_size; gap *= 2)
            oldest = std::min(oldest, from_partner(oldest, gap));
        const auto stamp = unsigned(oldest / SetCache::ways);
        if (stamp == cache.batch) return -1;
        const auto slot = first + std::int64_t(oldest % SetCache::ways);
        const bool has_won =
            lane == 0 && atomicCAS(&cache.stamps[slot], stamp, cache.batch) == stamp;
        if (__ballot_sync(all_lanes, has_won) != 0) return slot;
    }
}

}  // namespace

SetCache::SetCache(const Queue& queue, GpuArena& arena, std::int64_t bytes, std::int64_t width) {
    const auto slots = bytes / gpu_cache_row_bytes(width) / ways * ways;
    tags = arena.make<NodeId>(slots);
    stamps = arena.make<unsigned>(slots);
    rows = {arena.make<float>(slots * width).data(), slots, width};
    queue.fill_bytes(tags, 0xFF);
    queue.fill_bytes(stamps, 0);
}

RowRequests look_up(const Queue& queue, GpuArena& arena, SetCache cache,
                    std::span<const NodeId> nodes, Matrix out) {
    const auto missed = arena.make<NodeId>(std::ssize(nodes));
    const auto places = arena.make<std::int64_t>(std::ssize(nodes));
    const auto count = arena.make<unsigned>(1);
    queue.fill_bytes(count, 0);
    queue.for_each_warp(std::ssize(nodes), [=] __device__(std::int64_t place, int lane) {
        const auto slot = slot_of(cache, nodes[place], lane);
        if (slot >= 0) {
            copy_row(cache.rows.row(slot), out.row(place), out.columns, lane);
            if (lane == 0) cache.stamps[slot] = cache.batch;
        } else if (lane == 0) {
            const auto at = atomicAdd(count.data(), 1U);
            missed[at] = nodes[place];
            places[at] = place;
        }
    });
    const auto misses = queue.last_of(count);
    return {missed.first(misses), places.first(misses)};
}

void insert(const Queue& queue, SetCache cache, RowRequests missed, ConstMatrix out) {
    queue.for_each_warp(std::ssize(missed.nodes), [=] __device__(std::int64_t at, int lane) {
        const auto slot = claim_slot(cache, missed.nodes[at], lane);
        if (slot < 0) return;
        if (lane == 0) cache.tags[slot] = missed.nodes[at];
        copy_row(out.row(missed.places[at]), cache.rows.row(slot), out.columns, lane);
    });
}

}  // namespace edgewise::gpu
