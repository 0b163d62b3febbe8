#pragma once

#include <algorithm>

#include "core/runs/workspace/bench_records.h"

namespace edgewise {

/// A kernel's work, beside what the machine could do. Rates are per second.
struct RooflinePoint {
    double flops = 0;
    double bytes = 0;
    double seconds = 0;
    double peak_flops = 0;
    double bandwidth = 0;

    double intensity() const { return flops / bytes; }
    double rate() const { return flops / seconds; }
    double roof_at(double flops_per_byte) const {
        return std::min(peak_flops, flops_per_byte * bandwidth);
    }
    bool is_bound_by_memory() const { return roof_at(intensity()) < peak_flops; }
    /// It can exceed 1, since calculated bytes take no account of what is still in cache.
    double share_of_limit() const { return rate() / roof_at(intensity()); }
};

/// The operations that any variant of the layer must do: its projections of the nodes, and its
/// sums or maxima over the edges. Those on an edge's few scalars are left out.
double layer_flops(const Workload& workload, std::int64_t nodes, std::int64_t edges);

/// Empty unless the machine's limits were measured with it.
std::optional<RooflinePoint> roofline_point(const BenchResult& result);

}  // namespace edgewise
