#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "core/base/stopwatch.h"
#include "core/job/channel.h"
#include "core/job/protocol.h"

namespace edgewise {

/// What a training loop tells the outside world, and asks of it.
class Reporter {
public:
    virtual ~Reporter() = default;

    virtual void send(const Message& message) = 0;
    /// Returns once all that was sent would survive a crash.
    virtual void wait_until_stored() {}
    virtual bool stop_requested() const = 0;
    /// The run's clock.
    virtual double time() const = 0;
    /// This process's proportional set size when it was last measured.
    virtual std::int64_t memory_bytes() const = 0;
    virtual void measure_memory() = 0;
};

/// A worker's end of its connection. A background thread measures memory, listens for Stop, and
/// ends the process at once if the supervisor is gone.
class SupervisorLink : public Reporter {
public:
    /// Connects to the supervisor that the environment names, and waits for the job.
    SupervisorLink();

    const Job& job() const { return job_; }

    void send(const Message& message) override;
    void wait_until_stored() override;
    bool stop_requested() const override { return stop_requested_; }
    double time() const override { return job_.time + clock_.seconds(); }
    std::int64_t memory_bytes() const override { return memory_bytes_; }
    void measure_memory() override;

    /// Sends the last message, and ends the process once the supervisor has read it.
    [[noreturn]] void finish(const Message& last, int exit_status);

private:
    [[noreturn]] void watch();

    Channel channel_;
    Job job_;
    Stopwatch clock_;
    std::mutex sending_;
    std::atomic<bool> is_stored_ = false;
    std::atomic<bool> stop_requested_ = false;
    std::atomic<std::int64_t> memory_bytes_ = 0;
    std::atomic<int> exit_status_ = 1;
    std::thread watcher_;
};

}  // namespace edgewise
