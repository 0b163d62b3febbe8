#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace cub {

struct DeviceRadixSort {
    /// As the real one, it is stable and looks only at the bits that it is told to.
    template <typename Key, typename Value>
    static cudaError_t SortPairs(void* scratch, std::size_t& bytes, const Key* keys,
                                 Key* sorted_keys, const Value* values, Value* sorted_values,
                                 int count, int first_bit, int end_bit, cudaStream_t stream) {
        bytes = 1;
        if (scratch == nullptr) return cudaSuccess;
        edgewise::emulation::enqueue(stream, [=] {
            std::vector<int> order(count);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, {}, [&](int at) {
                return keys[at] % (std::int64_t{1} << end_bit) >> first_bit;
            });
            for (int at = 0; at < count; ++at) {
                sorted_keys[at] = keys[order[at]];
                sorted_values[at] = values[order[at]];
            }
        });
        return cudaSuccess;
    }
};

}  // namespace cub
