#include "core/training/loader.h"

#include <pthread.h>

#include <algorithm>

#include "core/base/parallel.h"

namespace edgewise {

Loader::Loader(std::function<BatchMaker()> new_maker, const LoaderOptions& options)
    : new_maker_(std::move(new_maker)),
      slots_(options.prefetch == 0
                 ? 1
                 : 1 + std::max(options.prefetch, std::ssize(options.sampler_cpus))),
      end_step_(options.end_step),
      next_to_make_(options.first_step),
      in_use_(options.first_step - 1) {
    if (options.prefetch == 0) {
        own_maker_.emplace(new_maker_());
        return;
    }
    bindings_.resize(options.sampler_cpus.size());
    for (const auto& cpus : options.sampler_cpus)
        threads_.emplace_back(&Loader::make_batches, this, threads_.size(), cpus);
}

Loader::~Loader() {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    changed_.notify_all();
}

const Batch& Loader::next() {
    std::unique_lock lock(mutex_);
    Slot& slot = slot_of(++in_use_);
    if (own_maker_) {
        own_maker_->make(in_use_, slot.batch);
        return slot.batch;
    }
    changed_.notify_all();
    changed_.wait(lock, [&] { return slot.finished_step == in_use_ || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    return slot.batch;
}

std::vector<CpuSet> Loader::bindings() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failure_ || std::ranges::count(bindings_, CpuSet()) == 0; });
    return bindings_;
}

void Loader::make_batches(std::size_t thread, const CpuSet& cpus) try {
    ::pthread_setname_np(::pthread_self(), "sampler");
    set_thread_count(1);
    bind_this_thread(cpus);
    {
        const std::scoped_lock lock(mutex_);
        bindings_[thread] = binding_of_this_thread();
        changed_.notify_all();
    }
    auto maker = new_maker_();
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock,
                      [&] { return closing_ || next_to_make_ < in_use_ + std::ssize(slots_); });
        if (closing_ || next_to_make_ >= end_step_) return;
        const auto step = next_to_make_++;
        lock.unlock();
        maker.make(step, slot_of(step).batch);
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
