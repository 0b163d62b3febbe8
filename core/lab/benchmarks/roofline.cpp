#include "core/lab/benchmarks/roofline.h"
#include "core/lab/benchmarks/workload.h"

namespace edgewise {

double layer_flops(const Workload& workload, std::int64_t nodes, std::int64_t edges) {
    const auto cost = layer_cost(workload);
    const bool takes_maxima = cost.takes_maximum;
    const auto width = double(workload.width);
    const double projecting = 2 * cost.weight_matrices * double(nodes * workload.inputs) * width;
    const double sweeping = (takes_maxima ? 1 : 2 * cost.messages) * double(edges) * width;
    if (workload.direction != "both") return projecting + sweeping;
    // A product has two gradients. The gradient of a maximum goes straight to its argmax.
    return 3 * projecting + (takes_maxima ? sweeping + double(nodes) * width : 3 * sweeping);
}

std::optional<RooflinePoint> roofline_point(const BenchResult& result) {
    const auto& measured = result.measured;
    const RooflinePoint point{layer_flops(result.workload, measured.nodes, measured.edges),
                              double(measured.io_bytes.value_or(0)),
                              measured.is_timed() ? measured.median_ms() / 1000 : 0,
                              measured.peak_flops.value_or(0), measured.row_bandwidth.value_or(0)};
    const bool is_whole =
        std::min({point.flops, point.bytes, point.seconds, point.peak_flops, point.bandwidth}) > 0;
    return is_whole ? std::optional(point) : std::nullopt;
}

}  // namespace edgewise
