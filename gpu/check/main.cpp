#include <iomanip>
#include <iostream>
#include <map>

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

bool check_mapping(const Device& device, const std::string& mapping, bool is_quick) {
    std::vector<Outcome> outcomes;
    // These give heads of exactly one vector, of a partial vector, and wider than a warp.
    for (const std::int64_t width : {16, 28, 64, 256}) {
        const auto size = is_quick ? InputSize{300, 4000, width} : InputSize{3000, 40'000, width};
        std::ranges::move(check_layers(device, size), std::back_inserter(outcomes));
    }
    return report(tr("Layers, %1 mapping", mapping), outcomes);
}

bool check_modes(Gpu& gpu, const LoadingCheck& check, bool is_quick) {
    std::vector<Outcome> outcomes;
    const LoadingCheck small(gpu, {20'000, 400'000, 37}, 256);
    for (const auto& work : sampler_cases())
        outcomes.push_back(small.check(work, is_quick ? 2 : 6));
    for (const auto& work : mode_cases()) outcomes.push_back(check.check(work, 3));
    return report(tr("Sampling and loading"), outcomes);
}

void time_modes(const LoadingCheck& check) {
    std::vector<Outcome> outcomes;
    for (auto work : mode_cases()) {
        work.threads = 4;
        outcomes.push_back({work.name(), {}, check.milliseconds(work, 20)});
    }
    print_times(outcomes, "cpu-cpu-cuda");
}

/// The default tuning, and then each of these values in turn.
void add_tunings(std::vector<NamedTuning>& tunings, const std::string& name,
                 int gpu::Tuning::* member, std::initializer_list<int> values) {
    if (tunings.empty()) tunings.emplace_back("default", gpu::Tuning());
    for (const int value : values)
        tunings.emplace_back(name + " " + to_text(value), gpu::Tuning()).second.*member = value;
}

void sweep_layers(const Device& device, Mapping mapping) {
    std::vector<NamedTuning> tunings;
    add_tunings(tunings, "edges_per_group", &gpu::Tuning::edges_per_group, {4, 8, 32});
    if (mapping == Mapping::Vertex) {
        add_tunings(tunings, "hub_edges", &gpu::Tuning::hub_edges, {64, 128, 512, 1024});
    } else {
        add_tunings(tunings, "chunk_edges", &gpu::Tuning::chunk_edges, {32, 64, 256});
    }
    print_times(time_layers(device, timed_layer_size, tunings), "default");
}

void sweep_loading(Gpu& gpu, const LoadingCheck& check) {
    std::vector<NamedTuning> tunings;
    add_tunings(tunings, "bus_threads", &gpu::Tuning::bus_threads, {5120, 20'480, 40'960, 163'840});
    std::vector<Outcome> outcomes;
    for (const auto& [name, tuning] : tunings) {
        gpu.tuning = tuning;
        const LoadingCase work{placement_named("cuda-pinned-cuda")};
        outcomes.push_back({work.name() + ", " + name, {}, check.milliseconds(work, 20)});
    }
    print_times(outcomes, "default");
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

struct Stages {
    bool checks = false;
    bool is_quick = false;
    bool times_layers = false;
    bool times_modes = false;
    bool sweeps = false;
};

int check_all(const Stages& stages) {
    const auto backend = cuda_backend();
    const auto [gpus, obstacle] = backend.survey();
    if (gpus.empty()) {
        std::cerr << tr("Nothing was checked: %1.", obstacle) << '\n';
        return 2;
    }
    std::cout << std::unitbuf
              << tr("%1 with %2", gpus[0].name, readable_bytes(gpus[0].memory_bytes)) << '\n';
    bool is_right = true;
    for (const std::string mapping : {"vertex", "edge"}) {
        const auto device = backend.open(0, mapping_named(mapping));
        if (stages.checks && !check_mapping(device, mapping, stages.is_quick)) {
            is_right = false;
            continue;
        }
        if (!stages.checks) std::cout << tr("Layers, %1 mapping", mapping) << '\n';
        if (stages.times_layers) print_times(time_layers(device, timed_layer_size), "naive");
        if (stages.sweeps) sweep_layers(device, mapping_named(mapping));
    }
    if (!stages.checks && !stages.sweeps) return 0;
    const auto device = backend.open(0, Mapping::Vertex);
    auto& gpu = *device.gpu();
    const LoadingCheck loading(gpu,
                               stages.is_quick ? InputSize{5000, 50'000, 37} : timed_loading_size,
                               stages.is_quick ? 64 : 1024);
    if (stages.checks && !check_modes(gpu, loading, stages.is_quick)) return 1;
    if (stages.times_modes) time_modes(loading);
    if (stages.sweeps) sweep_loading(gpu, loading);
    if (stages.checks && !stages.is_quick) is_right = check_nccl(gpu) && is_right;
    return is_right ? 0 : 1;
}

}  // namespace
}  // namespace edgewise::gpu_check

int main(int argc, char** argv) try {
    using edgewise::gpu_check::Stages;
    const std::map<std::string, Stages> choices{
        {"", {.checks = true, .times_layers = true, .times_modes = true}},
        {"--check", {.checks = true}},
        {"--quick", {.checks = true, .is_quick = true}},
        {"--layers", {.times_layers = true}},
        {"--sweep", {.sweeps = true}}};
    const auto chosen = choices.find(argc > 1 ? argv[1] : "");
    if (argc <= 2 && chosen != choices.end()) return edgewise::gpu_check::check_all(chosen->second);
    std::cerr << "Usage: edgewise-gpu-check [--check | --quick | --layers | --sweep]\n";
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
