#include <iomanip>
#include <iostream>

#include "core/engine/ops/cuda_backend.h"
#include "gpu/check/layers.h"
#include "gpu/check/loading.h"

// Checks every kernel and mode on the first GPU, and times those that are right.
namespace edgewise::gpu_check {
namespace {

/// The sizes of ogbn-arxiv, and of a quarter of ogbn-products.
constexpr InputSize timed_layer_size{169'343, 2'315'598, 64};
constexpr InputSize timed_loading_size{612'257, 30'000'000, 100};

/// Prints the faults, and returns whether there were none.
bool report(const std::string& title, const std::vector<Outcome>& outcomes) {
    const auto right = std::ranges::count(outcomes, "", &Outcome::fault);
    std::cout << tr("%1: %2 of %3 are right.", title, right, outcomes.size()) << '\n';
    for (const auto& outcome : outcomes) {
        if (!outcome.fault.empty())
            std::cout << tr("  WRONG %1: %2", outcome.name, outcome.fault) << '\n';
    }
    return right == std::ssize(outcomes);
}

/// Compares each time with the nearest baseline above it.
void print_times(const std::vector<Outcome>& outcomes, std::string_view baseline_ending) {
    double baseline = 0;
    for (const auto& [name, fault, milliseconds, peak_bytes] : outcomes) {
        if (name.ends_with(baseline_ending)) baseline = milliseconds;
        std::cout << "  " << std::left << std::setw(42) << name << std::right << std::setw(9)
                  << fixed(milliseconds, 2) << " ms" << std::setw(8)
                  << fixed(baseline / milliseconds, 2) << "×" << std::setw(12)
                  << (peak_bytes > 0 ? readable_bytes(peak_bytes) : "") << '\n';
    }
}

bool check_mapping(const GpuBackend& backend, const std::string& mapping) {
    const auto device = backend.open(0, mapping_named(mapping));
    std::vector<Outcome> outcomes;
    // These give heads of exactly one vector, of a partial vector, and wider than a warp.
    for (const std::int64_t width : {16, 28, 64, 256})
        std::ranges::move(check_layers(device, {3000, 40'000, width}),
                          std::back_inserter(outcomes));
    if (!report(tr("Layers, %1 mapping", mapping), outcomes)) return false;
    print_times(time_layers(device, timed_layer_size), "naive");
    return true;
}

bool check_modes(Gpu& gpu) {
    std::vector<Outcome> outcomes;
    const LoadingCheck small(gpu, {20'000, 400'000, 37}, 256);
    for (const auto& work : sampler_cases()) outcomes.push_back(small.check(work, 6));
    const LoadingCheck large(gpu, timed_loading_size, 1024);
    for (const auto& work : mode_cases()) outcomes.push_back(large.check(work, 4));
    if (!report(tr("Sampling and loading"), outcomes)) return false;
    outcomes.clear();
    for (auto work : mode_cases()) {
        work.threads = 4;
        outcomes.push_back({work.name(), {}, large.milliseconds(work, 20)});
    }
    print_times(outcomes, "cpu-cpu-cuda");
    return true;
}

/// With one GPU the group has only one rank, but that still exercises all the calls.
bool check_nccl(Gpu& gpu) {
    gpu.join_ranks(0, 1, [](std::string_view own) { return std::string(own); });
    GpuArena arena(gpu, Stream::Compute);
    const std::vector<float> values{1, 2, 3};
    const auto on_gpu = arena.make<float>(std::ssize(values));
    gpu.upload(on_gpu.data(), std::as_bytes(std::span(values)), Stream::Compute);
    gpu.sum_over_ranks(on_gpu);
    return report("NCCL", {{"sum", downloaded(gpu, Stream::Compute, on_gpu) == values
                                       ? ""
                                       : tr("the values changed")}});
}

int check_all() {
    const auto backend = cuda_backend();
    const auto [gpus, obstacle] = backend.survey();
    if (gpus.empty()) {
        std::cerr << tr("Nothing was checked: %1.", obstacle) << '\n';
        return 2;
    }
    std::cout << std::unitbuf
              << tr("%1 with %2", gpus[0].name, readable_bytes(gpus[0].memory_bytes)) << '\n';
    bool is_right = check_mapping(backend, "vertex");
    is_right = check_mapping(backend, "edge") && is_right;
    const auto device = backend.open(0, Mapping::Vertex);
    is_right = check_modes(*device.gpu()) && is_right;
    return check_nccl(*device.gpu()) && is_right ? 0 : 1;
}

}  // namespace
}  // namespace edgewise::gpu_check

int main() {
    try {
        return edgewise::gpu_check::check_all();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
