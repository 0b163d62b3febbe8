#include <cuda_runtime.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "core/base/random.h"
#include "tests/gpu/emulation/device_memory.h"

namespace edgewise::emulation {

Settings settings;
constinit thread_local Counts counts;

bool may_launch() {
    ++counts.launches;
    return std::atomic_ref(settings.launches_until_failure)
               .fetch_sub(1, std::memory_order_relaxed) > 0;
}

class HostStream {
public:
    using Clock = std::chrono::steady_clock;
    using Point = std::shared_future<Clock::time_point>;

    /// Now and then a delay is long enough for another stream to get a batch ahead.
    struct LongDelays {
        std::int64_t one_in;
        std::int64_t most_microseconds;
    };

    explicit HostStream(LongDelays delays) : delays_(delays), thread_([this] { serve(); }) {}
    HostStream(const HostStream&) = delete;
    HostStream& operator=(const HostStream&) = delete;
    ~HostStream() { add({}); }

    /// Empty work ends the stream.
    void add(std::function<void()> work) {
        const std::scoped_lock lock(mutex_);
        queue_.push_back(std::move(work));
        has_work_.notify_one();
    }

    Point mark() {
        const auto reached = std::make_shared<std::promise<Clock::time_point>>();
        auto point = reached->get_future().share();
        add([reached] { reached->set_value(Clock::now()); });
        return point;
    }

private:
    void serve() {
        const DeviceAccess access;
        for (;;) {
            std::unique_lock lock(mutex_);
            has_work_.wait(lock, [&] { return !queue_.empty(); });
            const auto work = std::move(queue_.front());
            queue_.pop_front();
            lock.unlock();
            if (!work) return;
            if (settings.delays && random_.below(delays_.one_in) == 0)
                std::this_thread::sleep_for(
                    std::chrono::microseconds(random_.below(delays_.most_microseconds)));
            work();
        }
    }

    LongDelays delays_;
    RandomStream random_{RandomKey()};
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::deque<std::function<void()>> queue_;
    std::jthread thread_;
};

namespace {

std::mutex streams_mutex;
std::set<HostStream*> other_streams;

HostStream& stream_or_default(HostStream* stream) {
    static HostStream default_stream({6, 30'000});
    return stream != nullptr ? *stream : default_stream;
}

}  // namespace

void enqueue(HostStream* stream, std::function<void()> work) {
    stream_or_default(stream).add(std::move(work));
    if (stream == nullptr && settings.default_stream_blocks)
        stream_or_default(stream).mark().wait();
}

}  // namespace edgewise::emulation

namespace emulation = edgewise::emulation;

struct CudaEventState {
    /// Not valid until the event is first recorded.
    emulation::HostStream::Point latest;
    /// The recording thread's count, if the event is in the default stream.
    std::int64_t launches_before = INT64_MAX;
};

cudaError_t cudaDeviceGetStreamPriorityRange(int* /*least*/, int* greatest) {
    *greatest = -1;
    return cudaSuccess;
}

/// A blocking stream would wait for the default one, which the emulation does not do.
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int /*priority*/) {
    if (flags != cudaStreamNonBlocking) return cudaErrorInvalidValue;
    const std::scoped_lock lock(emulation::streams_mutex);
    emulation::other_streams.insert(*stream = new emulation::HostStream({20, 2000}));
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    const std::scoped_lock lock(emulation::streams_mutex);
    emulation::other_streams.erase(stream);
    delete stream;
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    ++emulation::counts.waits;
    emulation::stream_or_default(stream).mark().wait();
    return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize() {
    const std::scoped_lock lock(emulation::streams_mutex);
    for (auto* stream : emulation::other_streams) cudaStreamSynchronize(stream);
    return cudaStreamSynchronize(nullptr);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned /*flags*/) {
    using emulation::settings;
    const bool is_ignored = stream == nullptr ? settings.default_stream_ignores_waits
                                              : settings.other_streams_ignore_waits;
    if (event->latest.valid() && !is_ignored)
        emulation::enqueue(stream, [point = event->latest] { point.wait(); });
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
    *event = new CudaEventState;
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    delete event;
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    event->latest = emulation::stream_or_default(stream).mark();
    event->launches_before = stream == nullptr ? emulation::counts.launches : INT64_MAX;
    return cudaSuccess;
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
    const bool is_reached =
        !event->latest.valid() ||
        event->latest.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_reached && !emulation::settings.has_lost_a_rank ? cudaSuccess : cudaErrorNotReady;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    if (event->launches_before >= emulation::counts.launches) ++emulation::counts.waits;
    if (event->latest.valid()) event->latest.wait();
    return cudaSuccess;
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
    if (!start->latest.valid() || !end->latest.valid()) return cudaErrorInvalidValue;
    *milliseconds =
        std::chrono::duration<float, std::milli>(end->latest.get() - start->latest.get()).count();
    return cudaSuccess;
}
