#include "core/learning/training/rank_device.h"

#include "core/engine/device/gpu_library.h"
#include "core/learning/training/open_gpu.h"
#include "core/learning/training/tensor_exchange.h"
#include "core/learning/training/threads.h"
#include "core/learning/training/training_batches.h"
#include "core/machine/hardware.h"

namespace edgewise {

RankDevice::RankDevice(RankData& data, const Job& job, const ProcessGroup& group,
                       const GpuBackend& backend)
    : group_(group), binding_(job.binding) {
    const auto& config = job.config;
    if (may_use_gpu(config)) choose(config, data.info(), backend);
    if (!placement().on_gpu) {
        check_precision(config);
        return;
    }
    binding_ = binding_beside_gpu(binding_, config, choice_.most_loaders);
    bind_this_thread(binding_.trainer_cpus);
    use_threads(binding_.trainer_threads);
    Device::allow_tf32(config.precision != Config().precision);

    auto& gpu = *device_.gpu();
    if (group.size() > 1)
        gpu.join_ranks(group.rank(), group.size(), [&](auto own) { return group.broadcast(own); });
    data.compute_on(device_, placement().features != Memory::Cpu);
    const auto features = [&] { return GraphReader(data.model(), config).training_features(); };
    feed_ = std::make_unique<GpuFeed>(
        gpu, GpuFeedOptions{placement(), config.overlap, choice_.gpu_cache_bytes}, features());
    data.read_features_at(feed_->features_on_gpu());
    feed_->sample_from(data.model().graph, sampler_options(config),
                       training_block_options(data.model(), config, features().is_read_in_place()));
}

void RankDevice::choose(const Config& config, const DatasetInfo& dataset,
                        const GpuBackend& backend) {
    OpenedGpu opened{{}, {backend.starts_at_once ? "" : obstacle_of_size(config, dataset)}};
    if (opened.room.obstacle.empty()) opened = open_gpu(backend, config, group_);
    choice_ = choose_placement(config, dataset, opened.room);
    if (placement().on_gpu) device_ = opened.device;
    // Say nothing if there is neither a GPU nor a build with CUDA.
    if (group_.rank() == 0 && (placement().on_gpu || backend.starts_at_once || has_gpu_library() ||
                               !Hardware::detect().gpus.empty()))
        describe(config);
}

void RankDevice::describe(const Config& config) {
    if (!placement().on_gpu) {
        description_ = tr("Training on the CPU: %1.", choice_.obstacle);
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
