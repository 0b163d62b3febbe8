#pragma once

#include <cstdint>
#include <span>

// The two roofs of a roofline, measured on all of `parallel_for`'s threads. Each is the best of
// several short trials, since whatever disturbs a trial can only slow it.
namespace edgewise {

/// In float32, with a multiply-add as two operations, and nothing read from memory.
double peak_flops();

/// Bytes a second, when whole rows of such a float32 table are read, and nothing else is done. They
/// are uniformly random, unless a graph's `columns` give their order, with its hubs and clusters.
double random_row_bandwidth(std::int64_t rows, std::int64_t width,
                            std::span<const std::int32_t> columns = {});

}  // namespace edgewise
