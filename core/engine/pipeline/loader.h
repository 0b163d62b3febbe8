#pragma once

#include <condition_variable>
#include <exception>
#include <thread>

#include "core/engine/pipeline/batch.h"
#include "core/engine/pipeline/gpu_feed.h"

namespace edgewise {

struct LoaderOptions {
    std::int64_t first_step = 0;
    std::int64_t end_step = 0;
    /// With 0 there are no threads, and `next` makes each batch itself.
    std::int64_t prefetch = 0;
    std::int64_t threads = 1;
    /// Null on the CPU.
    const GpuFeed* feed = nullptr;
    /// Each thread calls this first, with its index.
    std::function<void(std::int64_t)> prepare_thread = {};
};

/// Hands out the batches of consecutive steps. Sampler threads prefetch them into a ring of reused
/// buffers. On a GPU, events synchronise the feed's stream with the compute stream for each batch.
class Loader {
public:
    /// Fills in a step's batch.
    using Maker = std::function<void(std::int64_t, Batch&)>;

    /// Each thread gets its own maker. All threads have run `prepare_thread` when this returns.
    Loader(std::function<Maker()> new_maker, LoaderOptions options);
    ~Loader();

    /// The batch is valid until the next call and, on a GPU, for all work that is enqueued before
    /// then. Rethrows any exception from a sampler thread.
    const Batch& next();

private:
    struct Slot {
        Batch batch;
        std::int64_t finished_step = -1;
        /// On a GPU: recorded when the batch is complete, and when the model has finished with it.
        std::unique_ptr<GpuEvent> ready;
        std::unique_ptr<GpuEvent> released;
    };

    void make_batches(std::int64_t thread);
    void make(const Maker& maker, std::int64_t step);
    Slot& wait_for_next();
    Slot& slot_of(std::int64_t step) { return slots_[step % std::ssize(slots_)]; }

    std::function<Maker()> new_maker_;
    LoaderOptions options_;
    Maker own_maker_;
    std::vector<Slot> slots_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::int64_t next_to_make_;
    /// The step that the trainer is on; its slot must not be touched.
    std::int64_t in_use_;
    std::int64_t prepared_threads_ = 0;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace edgewise
