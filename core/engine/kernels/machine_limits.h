#pragma once

#include <cstdint>
#include <span>

#include "core/engine/kernels/matrix.h"

// The two roofs of a roofline, measured on all of `parallel_for`'s threads. Each is the best of
// several short trials, since whatever disturbs a trial can only slow it.
namespace edgewise {

/// Float32 operations per second without memory traffic. A multiply-add counts as two.
double peak_flops();

/// Bytes per second when whole rows of a table are summed and nothing is written. The rows are
/// uniformly random, unless `columns` gives the order of a real graph's edges.
double random_row_bandwidth(ConstMatrix table, std::span<const std::int32_t> columns = {});
/// Allocates a table of this size, and measures on that.
double random_row_bandwidth(std::int64_t rows, std::int64_t width,
                            std::span<const std::int32_t> columns = {});

}  // namespace edgewise
