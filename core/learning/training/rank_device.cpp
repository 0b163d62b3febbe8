#include "core/learning/training/rank_device.h"

#include "core/engine/device/gpu_library.h"
#include "core/learning/training/tensor_exchange.h"
#include "core/machine/hardware.h"
#include "core/machine/launched_rank.h"

namespace edgewise {

RankDevice::RankDevice(RankData& data, const Config& config, const ProcessGroup& group,
                       const GpuBackend& backend)
    : group_(group) {
    if (!may_use_gpu(config)) return;
    const auto room = open_gpu(config, backend);
    choice_ = choose_placement(config, data.info(), room);
    if (!placement().on_gpu) device_ = {};
    if (group.rank() == 0) describe(config, room);
    if (!placement().on_gpu) return;

    auto& gpu = *device_.gpu();
    if (group.size() > 1)
        gpu.join_ranks(group.rank(), group.size(), [&](auto own) { return group.broadcast(own); });
    data.compute_on(device_, placement().features != Memory::Cpu);
    feed_ = std::make_unique<GpuFeed>(
        gpu,
        GpuFeedOptions{placement(), config.overlap, choice_.gpu_cache_bytes,
                       sampler_options(config), block_options(config)},
        data.model().graph, GraphReader(data.model(), config).training_features());
}

/// Returns the smallest amount of memory that any rank has.
GpuRoom RankDevice::open_gpu(const Config& config, const GpuBackend& backend) {
    auto room = room_in(backend.survey(), launched_ranks_on_host());
    for (const auto& obstacle : group_.all_gather(room.obstacle)) {
        if (!obstacle.empty()) return {obstacle};
    }
    device_ = backend.open(launched_rank_on_host(), mapping_named(config.mapping));
    std::array negated{-double(device_.gpu()->free_bytes()), -double(room.host_bytes)};
    group_.maximum(std::span<double>(negated));
    return {{}, std::int64_t(-negated[0]), std::int64_t(-negated[1])};
}

void RankDevice::describe(const Config& config, const GpuRoom& room) {
    if (!placement().on_gpu) {
        // Say nothing if there is neither a GPU nor a build with CUDA.
        if (has_gpu_library() || !Hardware::detect().gpus.empty())
            description_ = tr("Training on the CPU: %1.", room.obstacle);
        return;
    }
    std::vector sentences{tr("Placement %1 on %2: %3.", placement().name(), gpu_name(),
                             placement().describe_stages())};
    if (choice_.gpu_cache_bytes > 0)
        sentences.push_back(
            tr("The GPU caches %1 of features.", readable_bytes(choice_.gpu_cache_bytes)));
    if (!config.overlap) sentences.push_back(tr("Transfers do not overlap compute."));
    description_ = join_messages(sentences, " ");
}

std::string RankDevice::gpu_name() const {
    return device_.gpu() != nullptr ? device_.gpu()->info().name : "";
}

std::int64_t RankDevice::gpu_memory_bytes() {
    // A call to the driver can be slow compared with a step, so readings are rate-limited.
    constexpr double seconds_between_readings = 0.1;
    const auto* gpu = device_.gpu();
    if (gpu != nullptr &&
        (gpu_bytes_ == 0 || since_reading_.seconds() > seconds_between_readings)) {
        gpu_bytes_ = gpu->info().memory_bytes - gpu->free_bytes();
        since_reading_.lap();
    }
    return gpu_bytes_;
}

void RankDevice::sum(const Tensor& values) const {
    if (values.is_cpu()) {
        group_.sum(values_of(values));
    } else if (group_.size() > 1) {
        device_.gpu()->sum_over_ranks({values.data_ptr<float>(), std::size_t(values.numel())});
    }
}

}  // namespace edgewise
