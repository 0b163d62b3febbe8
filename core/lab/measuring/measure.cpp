#include "core/lab/measuring/measure.h"
#include "core/job/run_inputs.h"

#include "core/base/buffer_pool.h"
#include "core/base/parallel.h"
#include "core/data/store/dataset.h"
#include "core/engine/features/shape_points.h"
#include "core/engine/kernels/machine_limits.h"
#include "core/engine/ops/nearest_neighbors.h"
#include "core/experiment/settings/resolve.h"
#include "core/graph/generator.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/step_meter.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/threads.h"
#include "core/learning/training/train.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

Shared<Block> block_of(const Workload& workload, const Dataset& dataset) {
    const auto& info = dataset.info();
    if (info.is_point_cloud()) {
        const auto points = pooled_matrix(workload.batch * workload.points, 3);
        fetch_points(dataset.features(), node_range(workload.batch), std::nullopt,
                     values_of(points));
        return ops::nearest_neighbor_block(points, workload.points, workload.knn, true);
    }
    if (workload.degree == 0) return unsampled_block(dataset.graph());
    auto raw = generate_graph({"", info.nodes, info.nodes * workload.degree, 1, 2}, 0);
    return unsampled_block(
        compress(raw.node_count, std::move(raw.edges), Direction::Undirected).view());
}

/// Passes a real training run's steps to a meter, and stops the run when the meter has enough.
class MeteredRun : public Reporter {
public:
    explicit MeteredRun(StepMeter& meter) : meter_(meter) {}

    void send(const Message& message) override {
        if (std::holds_alternative<StepRecord>(message)) meter_.end_step();
    }
    bool stop_requested() const override { return meter_.is_last_step(); }
    double time() const override { return 0; }
    std::int64_t memory_bytes() const override { return 0; }
    void measure_memory() override {}

private:
    StepMeter& meter_;
};

void time_training(const BenchJob& job, const DatasetInfo& dataset, const Device& device,
                   const GpuBackend& gpus, Measurement& measured) {
    auto settings = study_settings(job.workload, job.variant);
    if (!job.mapping.empty()) settings["mapping"] = job.mapping;
    const auto config = resolve_config(settings, dataset);
    const Job run{config,
                  folder_for_task(job.dataset_folder, config),
                  dataset.checksum,
                  {},
                  {thread_count(), {}, {{}}}};
    // The first step also builds the blocks and the model.
    StepMeter meter(job.limits, 1, device);
    MeteredRun reporter(meter);
    train(run, *make_task(run.config), ProcessGroup(), reporter,
          {gpus.survey, [&](int /*index*/, Mapping /*mapping*/) { return device; }});
    meter.report(measured);
}

Device device_for(const BenchJob& job, const GpuBackend& gpus) {
    if (job.workload.device == "cpu") return {};
    if (const auto survey = gpus.survey(); survey.gpus.empty())
        throw Error(tr("There is no GPU to run on: %1.", survey.obstacle));
    return gpus.open(0, mapping_named(job.mapping));
}

void check_and_time(const BenchJob& job, const GpuBackend& gpus, std::int64_t memory_bytes,
                    Measurement& measured) {
    const auto device = device_for(job, gpus);
    if (device.gpu() != nullptr) measured.gpu = device.gpu()->info().name;
    DatasetInfo info;
    {
        const Dataset dataset(job.dataset_folder);
        info = dataset.info();
        const auto block = block_of(job.workload, dataset);
        measured.nodes = block->edges.rows();
        measured.edges = std::ssize(block->edges.columns);
        const LayerTrial trial(block, job.workload, job.variant, device);
        if (!passes_check(trial, memory_bytes, measured)) return;
        if (job.workload.scope == "layer") {
            StepMeter meter(job.limits, 0, device);
            for (; !meter.has_enough(); meter.end_step()) trial.step();
            meter.report(measured);
            if (device.gpu() != nullptr || job.workload.dtype != "float32") return;
            measured.peak_flops = peak_flops();
            measured.row_bandwidth =
                random_row_bandwidth(measured.nodes, job.workload.width, block->edges.columns);
            return;
        }
    }
    time_training(job, info, device, gpus, measured);
}

}  // namespace

bool passes_check(const LayerTrial& trial, std::int64_t memory_bytes, Measurement& measured) {
    const double error = trial.error(memory_bytes);
    // JSON has no infinity.
    measured.error = std::min(error, 1e30);
    if (error <= check_tolerance) return true;
    measured.status = BenchStatus::Wrong;
    measured.note = tr("not timed: it disagrees with float64 autograd");
    return false;
}

Measurement measure(const BenchJob& job, const GpuBackend& gpus) {
    const auto& limits = job.limits;
    const int threads =
        limits.threads > 0 ? int(limits.threads) : Topology::of_this_process().usable_cores();
    use_threads(threads);
    const auto memory =
        limits.memory_bytes > 0 ? limits.memory_bytes : available_memory_bytes() / 10 * 9;
    pool_libtorch_memory();
    limit_pooled_bytes(memory);

    Measurement measured;
    measured.threads = threads;
    try {
        translating_torch_errors([&] { check_and_time(job, gpus, memory, measured); });
    } catch (const GpuOutOfMemory&) {
        measured.status = BenchStatus::OutOfMemory;
        measured.note = tr("needs more than the GPU has free");
    } catch (const std::bad_alloc&) {
        measured.status = BenchStatus::OutOfMemory;
        measured.note = tr("needs more than %1", readable_bytes(memory));
    } catch (const std::exception& error) {
        measured.note = describe(error);
    }
    return measured;
}

}  // namespace edgewise
