#include "core/learning/tasks/prediction.h"

#include <fstream>

#include "core/experiment/settings/memory_estimate.h"
#include "core/job/best_weights.h"
#include "core/job/model_input.h"
#include "core/learning/tasks/prediction_table.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/open_gpu.h"
#include "core/learning/training/predictor.h"
#include "core/learning/training/threads.h"
#include "core/machine/topology.h"

namespace edgewise {
namespace {

using ByteSink = std::function<void(std::string_view)>;

/// Does nothing without a path. `what` names the file in an error, as its path is a temporary one.
void fill_file(const std::string& path, const std::string& what,
               const std::function<void(const ByteSink&)>& produce) {
    if (path.empty()) return;
    std::ofstream file(path, std::ios::binary);
    produce([&](std::string_view bytes) {
        if (file << bytes << std::flush) return;
        throw Error(tr("Cannot write %1: %2.", what, system_reason()));
    });
}

Device device_for(const PredictJob& job, const DatasetInfo& dataset, const GpuBackend& gpus) {
    const bool insists = job.device == "cuda";
    const bool is_worth_it =
        gpus.starts_at_once || is_worth_a_gpu(estimate_work(job.config, dataset).evaluation);
    if (job.device == "cpu" || (!insists && !is_worth_it)) return {};
    const auto [device, room] = open_gpu(gpus, job.config, ProcessGroup());
    if (insists && !room.obstacle.empty())
        throw InputError(tr("No GPU can be used: %1.", room.obstacle), tr("Leave --device unset."));
    return device;
}

AllOutputs outputs_of(const Task& task, const ModelData& data, Config config,
                      const BestWeights& weights) {
    // The weights are float32, and this processor may have nothing else.
    config.precision = Config().precision;
    const ProcessGroup alone;
    return translating_torch_errors([&] {
        const auto predictor = task.make_predictor(data, config, alone);
        for (const auto& [name, value, is_sharded] : predictor->state()) {
            const auto stored = weights.read(name, value.sizes().vec());
            value.detach().copy_(tensor_over<float>(stored, at::kCPU).view(value.sizes()));
        }
        return predictor->all_outputs();
    });
}

Predicted write_predictions(const PredictJob& job, const GpuBackend& gpus) {
    const Dataset dataset(job.dataset_folder);
    const auto schema = read_schema(job.schema_file);
    const ModelInput input(dataset, job.config, schema);
    const BestWeights weights(job.checkpoint_file);
    const auto& info = dataset.info();
    const auto task = make_task(job.config);
    const auto columns = task->prediction_columns(
        {schema, weights.thresholds(schema.outputs()), job.with_probabilities});
    auto data = model_data(dataset, input, job.config);
    data.outputs = schema.outputs();
    data.network.device = device_for(job, info, gpus);
    auto warnings = input.warnings();
    AllOutputs outputs;
    try {
        outputs = outputs_of(*task, data, job.config, weights);
    } catch (const GpuFailure& failure) {
        if (job.device == "cuda") throw Error(failure.message(), tr("Leave --device unset."));
        warnings.push_back(
            tr("Going on with the CPU, because the GPU failed: %1", failure.message()));
        data.network.device = {};
        outputs = outputs_of(*task, data, job.config, weights);
    }

    // Only one type of node has labels.
    const auto first = TypeRanges(info.node_types).begin(schema.labelled_type);
    const bool is_of_graphs = is_on_whole_graphs(job.config);
    const auto rows = is_of_graphs ? info.graphs : info.node_types[schema.labelled_type].count;
    outputs = {outputs.values.narrow(0, first, rows), outputs.embeddings.narrow(0, first, rows)};
    if (!outputs.values.isfinite().all().item<bool>()) {
        throw InputError(tr("The model's outputs for '%1' are not finite.", info.name),
                         tr("Look for huge feature values, or train again with a lower --lr."));
    }
    const auto names = is_of_graphs ? dataset.graph_names() : dataset.node_names();
    fill_file(job.table_file, tr("the predictions"), [&](const ByteSink& sink) {
        write_prediction_table(matrix_of(outputs.values), is_of_graphs ? "graph" : "node",
                               std::span(names).subspan(names.empty() ? 0 : first), columns, sink);
    });
    fill_file(job.embeddings_file, tr("the embeddings"), [&](const ByteSink& sink) {
        sink(npy_header({numpy_type<float>(), outputs.embeddings.sizes().vec()}));
        sink(bytes_of<float>(values_of(outputs.embeddings)));
    });
    return {info.name,       rows,     outputs.embeddings.size(1),
            weights.epoch(), warnings, data.device().gpu() != nullptr ? "cuda" : "cpu"};
}

}  // namespace

PredictAnswer run_prediction(const PredictJob& job, const GpuBackend& gpus) {
    const int threads = Topology::of_this_process().usable_cores();
    use_threads(threads);
    try {
        return {write_predictions(job, gpus), {}};
    } catch (const InputError& error) {
        return {{}, describe(error), true};
    } catch (const c10::Error& error) {
        return {{}, error.what_without_backtrace()};
    } catch (const std::exception& error) {
        return {{}, describe(error)};
    }
}

}  // namespace edgewise
