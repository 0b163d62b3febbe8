#pragma once

#include <functional>
#include <memory>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/device/gpu_survey.h"
#include "core/engine/device/gpu_tasks.h"
#include "core/engine/device/placement.h"
#include "core/engine/features/feature_store.h"
#include "core/engine/sampling/block_builder.h"

// The core's interface to a GPU. The library in gpu/ implements it.
namespace edgewise {

/// A failure that the same work on the CPU would not meet.
class GpuFailure : public Error {
public:
    explicit GpuFailure(const Translatable& message, const Translatable& remedy = {})
        : Error(message, remedy.empty() ? on_cpu() : join_messages({remedy, on_cpu()}, " ")) {}

private:
    static Translatable on_cpu() { return tr("--placement cpu-cpu-cpu uses the CPU instead."); }
};

class GpuOutOfMemory : public GpuFailure {
public:
    GpuOutOfMemory()
        : GpuFailure(tr("The GPU is out of memory."),
                     tr("Lower --batch-size or --gpu-cache, or choose a --placement that keeps "
                        "less there.")) {}
};

/// Work on one stream runs asynchronously, in order. LibTorch uses `Compute`.
enum class Stream : std::uint8_t { Compute, Transfer };

/// A point in a stream.
class GpuEvent {
public:
    virtual ~GpuEvent() = default;

    virtual void record(Stream stream) = 0;
    /// Makes the stream's later work wait for this event, if the event has been recorded.
    virtual void hold(Stream stream) = 0;
    /// Blocks until both events have been reached.
    virtual double seconds_since(GpuEvent& earlier) = 0;
};

/// A copy from the GPU that may still be under way.
class GpuDownload {
public:
    virtual ~GpuDownload() = default;
    /// Waits for this copy, but not for later work. The bytes live as long as this object.
    virtual std::span<const std::byte> wait() = 0;
};

struct GpuSampling {
    /// A homogeneous graph, in memory that the GPU can read.
    std::span<const EdgeId> offsets;
    std::span<const NodeId> sources;
    std::vector<std::int64_t> neighbors;
    std::int64_t seed = 0;
    BlockOptions blocks;
};

/// Builds the same blocks on the GPU as BlockBuilder does with the neighbour sampler.
class GpuSampler {
public:
    virtual ~GpuSampler() = default;
    virtual std::vector<Block> build(std::span<const NodeId> targets_on_gpu, std::int64_t step) = 0;
};

struct GpuFetching {
    std::int64_t width = 0;
    /// The dense matrix, in pinned or GPU memory. Empty if the rows come from a RowSource.
    InputRows values;
    bool is_pinned = false;
    std::int64_t cache_bytes = 0;
    bool normalize = false;
    float dropout = 0;
    std::int64_t seed = 0;
};

/// Fetches the same feature rows on the GPU as FeatureStore does on the CPU.
class GpuFetcher {
public:
    virtual ~GpuFetcher() = default;
    /// The nodes must be distinct. Returns the GPU cache's counts, if there is a cache.
    virtual CacheCounts fetch(std::span<const NodeId> nodes_on_gpu, std::int64_t step,
                              RowSource* source, std::span<float> rows_on_gpu) = 0;
};

/// One device, which any thread may use. It must outlive every object that it creates.
class Gpu {
public:
    virtual ~Gpu() = default;

    virtual GpuInfo info() const = 0;
    virtual std::int64_t free_bytes() const = 0;
    /// The peak memory held by `allocate` and the tasks since `reset_peak_bytes`.
    virtual std::int64_t peak_bytes() const = 0;
    virtual void reset_peak_bytes() = 0;

    /// Allocators cache freed memory, so this can raise `free_bytes`. `allocate` calls it before
    /// reporting that the GPU is out of memory.
    virtual void release_idle_memory() = 0;
    /// Sets a callback through which `release_idle_memory` also empties another allocator on the
    /// same device. Call this before several threads use the Gpu.
    virtual void share_memory_with(std::function<void()> release_others) = 0;

    /// The memory is later freed in stream order, on the same stream.
    virtual std::shared_ptr<void> allocate(std::size_t bytes, Stream stream) = 0;
    /// This does not wait for the stream, and the host's bytes may change as soon as it returns.
    virtual void upload(void* to, std::span<const std::byte> from, Stream stream) = 0;
    virtual std::unique_ptr<GpuDownload> download(std::span<const std::byte> on_gpu,
                                                  Stream stream) = 0;
    /// Returns an address at which kernels can read these bytes. The bytes must outlive the result
    /// and never change.
    virtual std::shared_ptr<const void> pin(std::span<const std::byte> bytes) = 0;

    virtual void finish(Stream stream) = 0;
    virtual std::unique_ptr<GpuEvent> make_event() = 0;

    /// Runs the task on the compute stream.
    virtual void run(const gpu::Task& task, Mapping mapping) = 0;
    /// A sampler or fetcher may be used by only one thread at a time.
    virtual std::unique_ptr<GpuSampler> make_sampler(const GpuSampling& sampling,
                                                     Stream stream) = 0;
    virtual std::unique_ptr<GpuFetcher> make_fetcher(const GpuFetching& fetching,
                                                     Stream stream) = 0;

    /// Sets up NCCL. All ranks must call this together. `broadcast` must give every rank the bytes
    /// of rank 0.
    virtual void join_ranks(int rank, int ranks,
                            const std::function<std::string(std::string_view)>& broadcast) = 0;
    /// An all-reduce, on the compute stream.
    virtual void sum_over_ranks(std::span<float> values_on_gpu) = 0;

    /// Starts or stops a profiler's capture, if a profiler is attached.
    virtual void set_profiling(bool is_on) = 0;

    gpu::Tuning tuning;
};

class GpuDriver {
public:
    virtual ~GpuDriver() = default;

    virtual GpuSurvey survey() const = 0;
    /// Throws GpuFailure if a kernel does not run on it.
    virtual std::unique_ptr<Gpu> open(int index) const = 0;
};

/// The library's only entry point.
extern "C" const GpuDriver* edgewise_gpu_driver();

}  // namespace edgewise
