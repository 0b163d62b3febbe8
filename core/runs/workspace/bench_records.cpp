#include "core/runs/workspace/bench_records.h"

#include <algorithm>
#include <cmath>

#include "core/base/json.h"

namespace edgewise {

// NOLINTBEGIN: the expansion is the library's. It reads an unknown name as the first status.
NLOHMANN_JSON_SERIALIZE_ENUM(BenchStatus, {{BenchStatus::Failed, "failed"},
                                           {BenchStatus::Timed, "timed"},
                                           {BenchStatus::Wrong, "wrong"},
                                           {BenchStatus::Coincides, "coincides"},
                                           {BenchStatus::Unsupported, "unsupported"},
                                           {BenchStatus::OutOfMemory, "out_of_memory"}})
// NOLINTEND
EDGEWISE_JSON_MEMBERS(Workload, model, dataset, scope, direction, dtype, inputs, width, heads,
                      kernels, pseudo_dims, batch, points, knn, degree, device)
EDGEWISE_JSON_MEMBERS(Measurement, status, note, error, nodes, edges, threads, warmup, times_ms,
                      peak_bytes, io_bytes, io_source, gpu, peak_flops, row_bandwidth)
EDGEWISE_JSON_MEMBERS(BenchResult, uid, group, figure, sweep, system, version, variant, mapping,
                      workload, measured, hardware, concurrent_runs, created)

std::string status_name(BenchStatus status) {
    return Json(status).get<std::string>();
}

double Measurement::quantile_ms(double share) const {
    auto sorted = times_ms;
    std::ranges::sort(sorted);
    const double place = share * static_cast<double>(sorted.size() - 1);
    const double below = std::floor(place);
    return std::lerp(sorted.at(std::size_t(below)), sorted.at(std::size_t(std::ceil(place))),
                     place - below);
}

}  // namespace edgewise
