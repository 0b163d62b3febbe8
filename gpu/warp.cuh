#pragma once

#include <cstring>

#include "gpu/queue.cuh"

// Small pieces of device code. Every lane of a warp must reach each shuffle.
namespace edgewise::gpu {

inline constexpr unsigned all_lanes = 0xFFFFFFFFU;

/// The value of the lane whose number differs from this one's in the bits of `gap`.
template <typename T>
__device__ T from_partner(const T& value, int gap) {
    static_assert(sizeof(T) % 4 == 0);
    unsigned words[sizeof(T) / 4];
    memcpy(words, &value, sizeof(T));
    for (auto& word : words) word = __shfl_xor_sync(all_lanes, word, gap);
    T result;
    memcpy(static_cast<void*>(&result), words, sizeof(T));
    return result;
}

/// Sums over the warp. Every lane gets the result.
template <typename T>
__device__ T warp_sum(T value) {
    for (int gap = 1; gap < warp_size; gap *= 2) value += from_partner(value, gap);
    return value;
}

/// Sums over the block. Every thread must call it, and only thread 0 gets the result.
__device__ inline float block_sum(float value) {
    __shared__ float of_warps[warps_per_block];
    value = warp_sum(value);
    if (threadIdx.x % warp_size == 0) of_warps[threadIdx.x / warp_size] = value;
    __syncthreads();
    float sum = 0;
    if (threadIdx.x == 0) {
        for (const float part : of_warps) sum += part;
    }
    __syncthreads();
    return sum;
}

/// A binary search: the first index below `count` for which `is_past` holds, or else `count`.
/// `is_past` must also hold for all later indices.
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

__device__ inline std::int64_t row_of_edge(std::span<const EdgeId> offsets, EdgeId edge) {
    return first_where(std::ssize(offsets) - 1,
                       [&](std::int64_t row) { return offsets[row + 1] > edge; });
}

/// A few floats of a row, which one instruction loads or stores.
template <int Size>
struct alignas(4 * Size) Floats {
    float values[Size] = {};

    /// The row's piece with this index.
    static __device__ const Floats& in(const float* row, std::int64_t piece) {
        return reinterpret_cast<const Floats*>(row)[piece];
    }
    __device__ void store(float* row, std::int64_t piece) const {
        reinterpret_cast<Floats*>(row)[piece] = *this;
    }

    __device__ void add(float factor, Floats other) {
        for (int at = 0; at < Size; ++at) values[at] += factor * other.values[at];
    }
    __device__ float dot(Floats other) const {
        float sum = 0;
        for (int at = 0; at < Size; ++at) sum += values[at] * other.values[at];
        return sum;
    }
    __device__ void merge(const Floats& other) { add(1, other); }
};

template <int Size>
__device__ float dot_product(const float* one, const float* other, int pieces) {
    float sum = 0;
    for (int piece = 0; piece < pieces; ++piece)
        sum += Floats<Size>::in(one, piece).dot(Floats<Size>::in(other, piece));
    return sum;
}

/// Whether `Floats<4>` can walk these matrices without crossing a boundary of `unit` columns.
inline bool fits_vectors(std::int64_t unit, std::initializer_list<ConstMatrix> matrices) {
    return unit % 4 == 0 && std::ranges::all_of(matrices, [](const ConstMatrix& matrix) {
               return reinterpret_cast<std::uintptr_t>(matrix.data) % sizeof(Floats<4>) == 0;
           });
}

}  // namespace edgewise::gpu
