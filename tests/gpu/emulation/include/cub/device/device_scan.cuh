#pragma once

#include <cuda_runtime.h>

#include <numeric>

namespace cub {

struct DeviceScan {
    template <typename T>
    static cudaError_t ExclusiveSum(void* scratch, std::size_t& bytes, const T* in, T* out,
                                    int count, cudaStream_t stream) {
        bytes = 1;
        if (scratch != nullptr)
            edgewise::emulation::enqueue(stream,
                                         [=] { std::exclusive_scan(in, in + count, out, T{0}); });
        return cudaSuccess;
    }
};

}  // namespace cub
