#include "core/engine/pipeline/loader.h"

#include <pthread.h>

#include <algorithm>

#include "core/base/parallel.h"

namespace edgewise {

Loader::Loader(std::function<Maker()> new_maker, LoaderOptions options)
    : new_maker_(std::move(new_maker)),
      options_(std::move(options)),
      slots_(options_.prefetch == 0 ? 1 : 1 + std::max(options_.prefetch, options_.threads)),
      next_to_make_(options_.first_step),
      in_use_(options_.first_step - 1) {
    if (options_.feed != nullptr) {
        auto& gpu = options_.feed->gpu();
        for (auto& slot : slots_) {
            slot.ready = gpu.make_event();
            slot.released = gpu.make_event();
        }
    }
    if (options_.prefetch == 0) {
        own_maker_ = new_maker_();
        return;
    }
    std::unique_lock lock(mutex_);
    try {
        while (std::ssize(threads_) < options_.threads)
            threads_.emplace_back(&Loader::make_batches, this, std::ssize(threads_));
    } catch (const std::system_error& error) {
        // The destructor will not run, so tell the threads that have started to end.
        closing_ = true;
        throw cannot_start_threads(options_.threads, error);
    }
    changed_.wait(lock, [&] { return failure_ || prepared_threads_ == options_.threads; });
}

Loader::~Loader() {
    try {
        // The batches are freed on the feed's stream, so that must wait for the model. The host
        // does not wait, since the model may be waiting for a rank that has failed.
        if (options_.feed != nullptr) {
            const auto finished = options_.feed->gpu().make_event();
            finished->record(Stream::Compute);
            finished->hold(options_.feed->stream());
        }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a failed GPU reads nothing more
    }
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    changed_.notify_all();
}

const Batch& Loader::next() {
    if (options_.feed == nullptr) return wait_for_next().batch;
    if (in_use_ >= options_.first_step) slot_of(in_use_).released->record(Stream::Compute);
    const Slot& slot = wait_for_next();
    slot.ready->hold(Stream::Compute);
    return slot.batch;
}

Loader::Slot& Loader::wait_for_next() {
    std::unique_lock lock(mutex_);
    Slot& slot = slot_of(++in_use_);
    if (own_maker_) {
        make(own_maker_, in_use_);
        return slot;
    }
    changed_.notify_all();
    changed_.wait(lock, [&] { return slot.finished_step == in_use_ || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    return slot;
}

void Loader::make(const Maker& maker, std::int64_t step) {
    Slot& slot = slot_of(step);
    if (slot.released) slot.released->hold(options_.feed->stream());
    maker(step, slot.batch);
    if (slot.ready) slot.ready->record(options_.feed->stream());
}

void Loader::make_batches(std::int64_t thread) try {
    ::pthread_setname_np(::pthread_self(), "sampler");
    set_thread_count(1);
    if (options_.prepare_thread) options_.prepare_thread(thread);
    {
        const std::scoped_lock lock(mutex_);
        ++prepared_threads_;
        changed_.notify_all();
    }
    const auto maker = new_maker_();
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock,
                      [&] { return closing_ || next_to_make_ < in_use_ + std::ssize(slots_); });
        if (closing_ || next_to_make_ >= options_.end_step) return;
        const auto step = next_to_make_++;
        lock.unlock();
        make(maker, step);
        lock.lock();
        slot_of(step).finished_step = step;
        changed_.notify_all();
    }
} catch (...) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
    changed_.notify_all();
}

}  // namespace edgewise
