#pragma once

#include <cstring>

#include "gpu/queue.cuh"

// What the lanes of a warp do together. Every lane must reach each of these calls.
namespace edgewise::gpu {

inline constexpr unsigned all_lanes = 0xFFFFFFFFU;

__device__ inline int lane_number() {
    return int(threadIdx.x % warp_size);
}
__device__ inline std::int64_t warp_number() {
    return std::int64_t{blockIdx.x} * warps_per_block + threadIdx.x / warp_size;
}

/// The value that another lane has.
template <typename T>
__device__ T from_lane(const T& value, int lane) {
    if constexpr (std::is_empty_v<T>) {
        return value;
    } else {
        static_assert(sizeof(T) % 4 == 0);
        unsigned words[sizeof(T) / 4];
        memcpy(words, &value, sizeof(T));
        for (auto& word : words) word = __shfl_sync(all_lanes, word, lane);
        T result;
        memcpy(static_cast<void*>(&result), words, sizeof(T));
        return result;
    }
}

/// The value of the lane whose number differs from this one's in the bits of `gap`.
template <typename T>
__device__ T from_partner(const T& value, int gap) {
    return from_lane(value, lane_number() ^ gap);
}

/// Sums over the warp. Every lane gets the result.
template <typename T>
__device__ T warp_sum(T value) {
    for (int gap = 1; gap < warp_size; gap *= 2) value += from_partner(value, gap);
    return value;
}

/// Merges the states of lanes that are `first_gap` apart, within each run of `lanes` lanes.
template <typename State>
__device__ void merge_lanes(State& state, int first_gap, int lanes) {
    if constexpr (!std::is_empty_v<State>) {
        for (int gap = first_gap; gap < lanes; gap *= 2) state.merge(from_partner(state, gap));
    }
}

/// A binary search by one thread: the first index below `count` for which `is_past` holds, or else
/// `count`. `is_past` must also hold for all later indices.
template <typename Predicate>
__device__ std::int64_t first_where(std::int64_t count, const Predicate& is_past) {
    std::int64_t low = 0;
    while (low < count) {
        const auto middle = (low + count) / 2;
        if (is_past(middle)) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/// The same search by a whole warp, which tries 32 indices at once.
template <typename Predicate>
__device__ std::int64_t first_where_in_warp(std::int64_t count, const Predicate& is_past) {
    std::int64_t low = 0;
    while (low < count) {
        const auto step = (count - low + warp_size - 1) / warp_size;
        const auto tried = low + (lane_number() + 1) * step - 1;
        const auto votes = __ballot_sync(all_lanes, tried >= count || is_past(tried));
        if (votes == 0) return count;
        low += (__ffs(int(votes)) - 1) * step;
        count = std::min(count, low + step - 1);
    }
    return low;
}

__device__ inline std::int64_t row_of_edge(std::span<const EdgeId> offsets, EdgeId edge) {
    return first_where(std::ssize(offsets) - 1,
                       [&](std::int64_t row) { return offsets[row + 1] > edge; });
}

}  // namespace edgewise::gpu
