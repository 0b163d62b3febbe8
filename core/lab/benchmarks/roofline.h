#pragma once

#include <algorithm>

#include "core/runs/workspace/bench_records.h"

namespace edgewise {

/// A kernel's work, and the machine's limits. Rates are per second.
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
    /// This can exceed 1, since the calculated bytes ignore cache hits.
    double share_of_limit() const { return rate() / roof_at(intensity()); }
};

/// The operations that any variant of the layer must do: the projections of the nodes, and the sums
/// or maxima over the edges. Arithmetic on an edge's few scalars is left out.
double layer_flops(const Workload& workload, std::int64_t nodes, std::int64_t edges);

/// Empty unless the result includes the machine's limits.
std::optional<RooflinePoint> roofline_point(const BenchResult& result);

}  // namespace edgewise
