#include <cuda_profiler_api.h>
#include <nccl.h>

#include <thread>

#include "gpu/kernels/kernels.cuh"
#include "gpu/loader/loader.cuh"
#include "gpu/staging.cuh"

namespace edgewise::gpu {
namespace {

/// An array this large has its pages to itself, so locking them affects nothing else.
constexpr std::size_t least_bytes_to_pin_in_place = std::size_t{32} << 20U;

void check_nccl(ncclResult_t status) {
    if (status == ncclSuccess) return;
    throw GpuFailure(tr("NCCL failed: %1.", ncclGetErrorString(status)),
                     tr("With NCCL_DEBUG=INFO in the environment, the run's log says more."));
}

int attribute_of(int device, cudaDeviceAttr which) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, device));
    return value;
}

GpuInfo info_of(int device) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, device));
    return {properties.name, std::int64_t(properties.totalGlobalMem),
            attribute_of(device, cudaDevAttrHostRegisterReadOnlySupported) != 0,
            attribute_of(device, cudaDevAttrComputeCapabilityMajor) >= 8};
}

class CudaGpu : public Gpu {
public:
    explicit CudaGpu(int device) : device_(device), info_(info_of(device)) {
        check(cudaSetDevice(device));
        // Transfers get priority, or the next batch would only start when the model's kernels end.
        int highest_priority = 0;
        check(cudaDeviceGetStreamPriorityRange(nullptr, &highest_priority));
        check(cudaStreamCreateWithPriority(&transfer_, cudaStreamNonBlocking, highest_priority));
        check(cudaDeviceGetDefaultMemPool(&pool_, device));
        // Otherwise every wait for a stream would hand the pool's memory back.
        auto kept_bytes = ~std::uint64_t{0};
        check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &kept_bytes));
    }
    CudaGpu(const CudaGpu&) = delete;
    CudaGpu& operator=(const CudaGpu&) = delete;
    ~CudaGpu() override {
        // Even an abort can wait for other ranks. A rank that fails must first tell its supervisor,
        // which then ends them all.
        if (ranks_ != nullptr && std::uncaught_exceptions() == 0) ncclCommAbort(ranks_);
        cudaStreamDestroy(transfer_);
    }

    /// Also makes this the calling thread's device. LibTorch computes on the default stream.
    Queue queue(Stream stream) {
        const Queue chosen{*this, device_, stream,
                           stream == Stream::Transfer ? transfer_ : nullptr};
        chosen.select();
        return chosen;
    }

    /// A sum over ranks never ends if one of them has failed, so waits must watch NCCL too.
    void wait_for(cudaEvent_t event) const {
        while (ranks_ != nullptr && !is_done(cudaEventQuery(event))) {
            auto status = ncclSuccess;
            check_nccl(ncclCommGetAsyncError(ranks_, &status));
            check_nccl(status);
            std::this_thread::yield();
        }
        check(cudaEventSynchronize(event));
    }

    GpuInfo info() const override { return info_; }

    std::int64_t free_bytes() const override {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaSetDevice(device_));
        check(cudaMemGetInfo(&free, &total));
        return std::int64_t(free);
    }

    std::int64_t peak_bytes() const override {
        std::uint64_t peak = 0;
        std::uint64_t now = 0;
        check(cudaMemPoolGetAttribute(pool_, cudaMemPoolAttrUsedMemHigh, &peak));
        check(cudaMemPoolGetAttribute(pool_, cudaMemPoolAttrUsedMemCurrent, &now));
        return std::int64_t(std::max(peak, now));
    }
    void reset_peak_bytes() override {
        std::uint64_t zero = 0;
        finish(Stream::Compute);
        check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrUsedMemHigh, &zero));
    }

    void release_idle_memory() override {
        check(cudaSetDevice(device_));
        release_others_();
        // The pool only releases memory whose asynchronous free has completed.
        finish(Stream::Compute);
        finish(Stream::Transfer);
        check(cudaMemPoolTrimTo(pool_, 0));
    }
    void share_memory_with(std::function<void()> release_others) override {
        release_others_ = std::move(release_others);
    }

    std::shared_ptr<void> allocate(std::size_t bytes, Stream stream) override {
        auto* handle = queue(stream).handle;
        void* memory = nullptr;
        bytes = std::max<std::size_t>(bytes, 1);
        if (cudaMallocAsync(&memory, bytes, handle) != cudaSuccess) {
            cudaGetLastError();
            release_idle_memory();
            check(cudaMallocAsync(&memory, bytes, handle));
        }
        return {memory, [device = device_, handle](void* done) {
                    cudaSetDevice(device);
                    cudaFreeAsync(done, handle);
                }};
    }

    void upload(void* to, std::span<const std::byte> from, Stream stream) override {
        auto* handle = queue(stream).handle;
        for (std::size_t done = 0; done < from.size(); done += StagingPool::piece_bytes) {
            const auto size = std::min(from.size() - done, StagingPool::piece_bytes);
            const auto buffer = staging(stream).take(size);
            std::memcpy(buffer->bytes, &from[done], size);
            check(cudaMemcpyAsync(static_cast<std::byte*>(to) + done, buffer->bytes, size,
                                  cudaMemcpyHostToDevice, handle));
            check(cudaEventRecord(buffer->copied, handle));
        }
    }

    std::unique_ptr<GpuDownload> download(std::span<const std::byte> on_gpu,
                                          Stream stream) override;

    /// Pins in place if the driver can lock a read-only mapping, and otherwise pins a copy.
    std::shared_ptr<const void> pin(std::span<const std::byte> bytes) override {
        check(cudaSetDevice(device_));
        void* host = const_cast<std::byte*>(bytes.data());
        const bool in_place =
            bytes.size() >= least_bytes_to_pin_in_place &&
            cudaHostRegister(host, bytes.size(),
                             cudaHostRegisterMapped | cudaHostRegisterReadOnly) == cudaSuccess;
        if (!in_place) {
            cudaGetLastError();
            host = allocate_pinned(bytes.size());
            std::memcpy(host, bytes.data(), bytes.size());
        }
        const std::shared_ptr<void> owner(host, [device = device_, in_place](void* done) {
            if (std::uncaught_exceptions() > 0) return;
            cudaSetDevice(device);
            cudaDeviceSynchronize();
            in_place ? cudaHostUnregister(done) : cudaFreeHost(done);
        });
        void* for_kernels = nullptr;
        check(cudaHostGetDevicePointer(&for_kernels, host, 0));
        return {owner, for_kernels};
    }

    void finish(Stream stream) override {
        if (ranks_ != nullptr) {
            const auto event = make_event();
            event->record(stream);
            event->seconds_since(*event);
        }
        check(cudaStreamSynchronize(queue(stream).handle));
    }
    std::unique_ptr<GpuEvent> make_event() override;

    void run(const Task& task, Mapping mapping) override {
        const Sweeper sweeper{queue(Stream::Compute), mapping};
        std::visit([&](const auto& work) { gpu::run(sweeper, work); }, task);
    }
    std::unique_ptr<GpuSampler> make_sampler(const GpuSampling& sampling, Stream stream) override {
        return gpu::make_sampler(queue(stream), sampling);
    }
    std::unique_ptr<GpuFetcher> make_fetcher(const GpuFetching& fetching, Stream stream) override {
        return gpu::make_fetcher(queue(stream), fetching);
    }

    void join_ranks(int rank, int ranks,
                    const std::function<std::string(std::string_view)>& broadcast) override {
        check(cudaSetDevice(device_));
        ncclUniqueId id{};
        if (rank == 0) check_nccl(ncclGetUniqueId(&id));
        broadcast({id.internal, sizeof(id.internal)}).copy(id.internal, sizeof(id.internal));
        check_nccl(ncclCommInitRank(&ranks_, ranks, id, rank));
    }

    void sum_over_ranks(std::span<float> values) override {
        check_nccl(ncclAllReduce(values.data(), values.data(), values.size(), ncclFloat, ncclSum,
                                 ranks_, queue(Stream::Compute).handle));
    }

    void set_profiling(bool is_on) override {
        // Some drivers refuse when no profiler is attached.
        if ((is_on ? cudaProfilerStart() : cudaProfilerStop()) != cudaSuccess) cudaGetLastError();
    }

private:
    StagingPool& staging(Stream stream) {
        return stream == Stream::Compute ? compute_staging_ : transfer_staging_;
    }

    int device_;
    GpuInfo info_;
    cudaStream_t transfer_ = nullptr;
    cudaMemPool_t pool_ = nullptr;
    ncclComm_t ranks_ = nullptr;
    std::function<void()> release_others_ = [] {};
    StagingPool compute_staging_{[this](cudaEvent_t event) { wait_for(event); }};
    StagingPool transfer_staging_{[this](cudaEvent_t event) { wait_for(event); }};
};

class StagedDownload : public GpuDownload {
public:
    StagedDownload(const CudaGpu& gpu, std::shared_ptr<StagingPool::Buffer> buffer,
                   std::size_t size)
        : gpu_(gpu), buffer_(std::move(buffer)), size_(size) {}

    std::span<const std::byte> wait() override {
        gpu_.wait_for(buffer_->copied);
        return {buffer_->bytes, size_};
    }

private:
    const CudaGpu& gpu_;
    std::shared_ptr<StagingPool::Buffer> buffer_;
    std::size_t size_;
};

std::unique_ptr<GpuDownload> CudaGpu::download(std::span<const std::byte> on_gpu, Stream stream) {
    auto* handle = queue(stream).handle;
    auto buffer = staging(stream).take(on_gpu.size());
    check(cudaMemcpyAsync(buffer->bytes, on_gpu.data(), on_gpu.size(), cudaMemcpyDeviceToHost,
                          handle));
    check(cudaEventRecord(buffer->copied, handle));
    return std::make_unique<StagedDownload>(*this, std::move(buffer), on_gpu.size());
}

class CudaEvent : public GpuEvent {
public:
    explicit CudaEvent(CudaGpu& gpu) : gpu_(gpu) {
        gpu.queue(Stream::Compute);
        check(cudaEventCreate(&event_));
    }
    CudaEvent(const CudaEvent&) = delete;
    CudaEvent& operator=(const CudaEvent&) = delete;
    ~CudaEvent() override { cudaEventDestroy(event_); }

    void record(Stream stream) override {
        check(cudaEventRecord(event_, gpu_.queue(stream).handle));
    }
    void hold(Stream stream) override {
        check(cudaStreamWaitEvent(gpu_.queue(stream).handle, event_, 0));
    }

    double seconds_since(GpuEvent& earlier) override {
        auto* start = static_cast<CudaEvent&>(earlier).event_;
        gpu_.wait_for(start);
        gpu_.wait_for(event_);
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, start, event_));
        return milliseconds / 1000;
    }

private:
    CudaGpu& gpu_;
    cudaEvent_t event_ = nullptr;
};

std::unique_ptr<GpuEvent> CudaGpu::make_event() {
    return std::make_unique<CudaEvent>(*this);
}

std::string obstacle_from(cudaError_t status) {
    if (status == cudaSuccess || status == cudaErrorNoDevice)
        return tr("the NVIDIA driver finds no GPU");
    int version = 0;
    cudaDriverGetVersion(&version);
    if (version == 0) return tr("there is no NVIDIA driver");
    if (status != cudaErrorInsufficientDriver)
        return tr("CUDA cannot start: %1", cudaGetErrorString(status));
    return tr("the NVIDIA driver is for CUDA %1, and this build needs %2", version / 1000,
              CUDART_VERSION / 1000);
}

/// Why the device cannot be used. Empty if it can.
std::string obstacle_of(int device) {
    const int capability = 10 * attribute_of(device, cudaDevAttrComputeCapabilityMajor) +
                           attribute_of(device, cudaDevAttrComputeCapabilityMinor);
    if (capability < 75) return tr("%1 is older than Turing", info_of(device).name);
    if (attribute_of(device, cudaDevAttrMemoryPoolsSupported) == 0)
        return tr("%1 has no stream-ordered memory pools", info_of(device).name);
    return {};
}

/// A driver may list a GPU that has no code in this library, or that another process has claimed.
void try_a_kernel(const Queue& queue) {
    auto arena = queue.arena();
    const auto mark = arena.make<int>(1);
    queue.for_each(1, [=] __device__(std::int64_t at) { mark[at] = 1; });
    if (queue.last_of(mark) != 1) throw GpuFailure(tr("A test kernel gave a wrong result."));
}

class CudaDriver : public GpuDriver {
public:
    GpuSurvey survey() const override {
        int count = 0;
        const auto status = cudaGetDeviceCount(&count);
        if (status != cudaSuccess || count == 0) return {{}, obstacle_from(status)};
        // Local rank i uses device i, so the list ends at the first unusable device.
        GpuSurvey found;
        for (int device = 0; device < count; ++device) {
            const auto obstacle = obstacle_of(device);
            if (!obstacle.empty()) return {found.gpus, device == 0 ? obstacle : ""};
            found.gpus.push_back(info_of(device));
        }
        return found;
    }

    std::unique_ptr<Gpu> open(int index) const override {
        auto gpu = std::make_unique<CudaGpu>(index);
        try_a_kernel(gpu->queue(Stream::Compute));
        return gpu;
    }
};

}  // namespace
}  // namespace edgewise::gpu

extern "C" const edgewise::GpuDriver* edgewise::edgewise_gpu_driver() {
    static const gpu::CudaDriver driver{};
    return &driver;
}
