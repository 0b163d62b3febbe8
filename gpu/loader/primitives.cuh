#pragma once

#include "gpu/warp.cuh"

namespace edgewise::gpu {

/// An exclusive prefix sum, in place. The last value becomes the total of the others.
void sum_up(const Queue& queue, std::span<std::int64_t> values);

/// 0, 1, 2 and so on.
std::span<const std::int64_t> numbers_below(const Queue& queue, GpuArena& arena,
                                            std::int64_t count);

/// Sorts stably by the keys, which are from 0 to `largest_key`.
void sort_pairs(const Queue& queue, std::span<const std::int32_t> keys,
                std::span<const std::int64_t> values, std::int32_t largest_key,
                std::span<std::int32_t> sorted_keys, std::span<std::int64_t> sorted_values);

}  // namespace edgewise::gpu
