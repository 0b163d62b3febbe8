#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/training/batch_maker.h"
#include "core/tuner/topology.h"

namespace edgewise {

struct LoaderOptions {
    std::int64_t first_step = 0;
    std::int64_t end_step = 0;
    /// With 0 there are no threads, and `next` makes each batch itself.
    std::int64_t prefetch = 0;
    /// One entry for each sampler thread.
    std::vector<CpuSet> sampler_cpus;
};

/// Hands out the batches of consecutive steps, which sampler threads make ahead of time in a ring
/// of reused buffers.
class Loader {
public:
    /// Each thread works with a maker of its own from `new_maker`.
    Loader(std::function<BatchMaker()> new_maker, const LoaderOptions& options);
    ~Loader();

    /// Valid until the next call. Rethrows what a sampler thread has thrown.
    const Batch& next();

    /// Where each sampler thread has found itself to be.
    std::vector<CpuSet> bindings();

private:
    struct Slot {
        Batch batch;
        std::int64_t finished_step = -1;
    };

    void make_batches(std::size_t thread, const CpuSet& cpus);
    Slot& slot_of(std::int64_t step) { return slots_[step % std::ssize(slots_)]; }

    std::function<BatchMaker()> new_maker_;
    std::optional<BatchMaker> own_maker_;
    std::vector<Slot> slots_;
    std::int64_t end_step_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::int64_t next_to_make_;
    /// The step that the trainer is on; its slot must not be touched.
    std::int64_t in_use_;
    /// An entry is empty until its thread is bound.
    std::vector<CpuSet> bindings_;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace edgewise
