#pragma once

#include <cstdint>
#include <span>

#include "core/engine/kernels/matrix.h"

// The two roofs of a roofline, measured on all of `parallel_for`'s threads. Each is the best of
// several short trials, since whatever disturbs a trial can only slow it.
namespace edgewise {

/// In float32, with a multiply-add as two operations, and nothing read from memory.
double peak_flops();

/// Bytes a second, when whole rows of a table are added up, and nothing is written. They
/// are uniformly random, unless a graph's `columns` give their order, with its hubs and clusters.
double random_row_bandwidth(ConstMatrix table, std::span<const std::int32_t> columns = {});
/// On a table of its own.
double random_row_bandwidth(std::int64_t rows, std::int64_t width,
                            std::span<const std::int32_t> columns = {});

}  // namespace edgewise
