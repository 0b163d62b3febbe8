#include "core/learning/training/step_timing.h"

namespace edgewise {

Moment::Moment(Gpu* gpu) {
    if (gpu == nullptr) return;
    on_gpu_ = gpu->make_event();
    on_gpu_->record(Stream::Compute);
}

double Moment::seconds_since(const Moment& earlier) const {
    return on_gpu_ ? on_gpu_->seconds_since(*earlier.on_gpu_)
                   : std::chrono::duration<double>(on_host_ - earlier.on_host_).count();
}

void StepTiming::fill_in(StepRecord& record) const {
    // The host's wait is split between sampling and fetching in proportion to their costs. A GPU
    // that waits for longer than the host is waiting for the batch's transfer.
    const double waited = loaded.seconds_since(began);
    const double preparing = costs.sample_seconds + costs.fetch_seconds;
    const double sampling_share = preparing > 0 ? costs.sample_seconds / preparing : 1;
    const double busy = computed.seconds_since(loaded);
    const double gathering = std::min(gather_seconds, busy);
    record.sample_seconds = std::min(waited, host_wait_seconds) * sampling_share;
    record.fetch_seconds = waited - record.sample_seconds + gathering;
    record.compute_seconds = busy - gathering + ended.seconds_since(summed);
    record.sync_seconds = summed.seconds_since(computed);
    record.exchanged_bytes = costs.exchanged_bytes;
    record.gpu_cache = costs.gpu_cache;
    record.cpu_cache = costs.cpu_cache;
}

}  // namespace edgewise
