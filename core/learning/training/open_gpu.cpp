#include "core/learning/training/open_gpu.h"

#include "core/machine/launched_rank.h"

namespace edgewise {

OpenedGpu open_gpu(const GpuBackend& backend, const Config& config, const ProcessGroup& group) {
    const bool is_alone = group.size() == 1;
    auto room = room_in(backend.survey(), is_alone ? 1 : launched_ranks_on_host());
    Device device;
    try {
        if (room.obstacle.empty()) {
            device =
                backend.open(is_alone ? 0 : launched_rank_on_host(), mapping_named(config.mapping));
            room.gpu_bytes = device.gpu()->free_bytes();
        }
    } catch (const GpuFailure& failure) {
        const std::string sentence = failure.what();
        room.obstacle = tr("the GPU does not work (%1)", sentence.substr(0, sentence.rfind('.')));
    }
    for (const auto& obstacle : group.all_gather(room.obstacle)) {
        if (!obstacle.empty()) return {{}, {obstacle}};
    }
    std::array negated{-double(room.gpu_bytes), -double(room.host_bytes),
                       -double(room.has_bfloat16)};
    group.maximum(std::span<double>(negated));
    return {device, {{}, std::int64_t(-negated[0]), std::int64_t(-negated[1]), negated[2] != 0}};
}

}  // namespace edgewise
