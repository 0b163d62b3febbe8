#include <bit>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "gpu/loader/primitives.cuh"

namespace edgewise::gpu {
namespace {

/// CUB is called twice: to learn how much scratch memory it needs, and then with it.
template <typename Call>
void with_scratch(const Queue& queue, const Call& call) {
    std::size_t bytes = 0;
    check(call(nullptr, bytes));
    check(call(queue.gpu.allocate(bytes, queue.stream).get(), bytes));
}

int item_count(std::size_t size) {
    return narrow<int>(size, tr("The number of a batch's nodes or edges"));
}

}  // namespace

void sum_up(const Queue& queue, std::span<std::int64_t> values) {
    queue.fill_bytes(values.last(1), 0);
    with_scratch(queue, [&](void* scratch, std::size_t& bytes) {
        return cub::DeviceScan::ExclusiveSum(scratch, bytes, values.data(), values.data(),
                                             item_count(values.size()), queue.handle);
    });
}

std::span<const std::int64_t> numbers_below(const Queue& queue, GpuArena& arena,
                                            std::int64_t count) {
    const auto numbers = arena.make<std::int64_t>(count);
    queue.for_each(count, [=] __device__(std::int64_t at) { numbers[at] = at; });
    return numbers;
}

void sort_pairs(const Queue& queue, std::span<const std::int32_t> keys,
                std::span<const std::int64_t> values, std::int32_t largest_key,
                std::span<std::int32_t> sorted_keys, std::span<std::int64_t> sorted_values) {
    if (keys.empty()) return;
    const auto bits = int(std::bit_width(unsigned(std::max(largest_key, 1))));
    with_scratch(queue, [&](void* scratch, std::size_t& bytes) {
        return cub::DeviceRadixSort::SortPairs(scratch, bytes, keys.data(), sorted_keys.data(),
                                               values.data(), sorted_values.data(),
                                               item_count(keys.size()), 0, bits, queue.handle);
    });
}

}  // namespace edgewise::gpu
