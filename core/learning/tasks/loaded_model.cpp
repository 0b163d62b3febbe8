#include "core/learning/tasks/loaded_model.h"

#include "core/data/tables/pair_table.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/job/feature_matching.h"
#include "core/learning/tasks/pair_predictor.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/node_rows.h"
#include "core/learning/training/threads.h"

namespace edgewise {
namespace {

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

}  // namespace

LoadedModel::LoadedModel(const PredictJob& request)
    : job(request),
      dataset(job.dataset_folder),
      graph(job.graph_folder),
      schema(read_schema(job.schema_file)),
      input(graph, job.config, schema),
      data(input.model()),
      weights(job.checkpoint_file),
      task(make_task(job.config)),
      config(job.config) {
    // The weights are float32, and this processor may have nothing else.
    config.precision = Config().precision;
    data.network.models_folder = job.models_folder;
}

Tensor LoadedModel::stored(const std::string& name, const Shape& shape) const {
    return tensor_over<float>(weights.read(name, shape), at::kCPU).view(shape).clone();
}

void LoadedModel::load(const std::vector<NamedTensor>& tensors, const WeightReader& read) const {
    for (const auto& tensor : tensors)
        tensor.value.detach().copy_(read ? read(tensor)
                                         : stored(tensor.name, tensor.value.sizes().vec()));
}

void LoadedModel::with_predictor(const ModelData& from, const std::function<void(Predictor&)>& use,
                                 const WeightReader& read) const {
    const ProcessGroup alone;
    translating_torch_errors([&] {
        const auto predictor = task->make_predictor(from, config, alone);
        load(predictor->state(), read);
        use(*predictor);
    });
}

void LoadedModel::read_features_of_pairs() {
    if (data.pair_feature_width == 0) return;
    if (job.pairs_file.empty()) {
        const auto rows = dataset.pair_features();
        const auto width = rows.empty() ? 0 : dataset.info().edge_features();
        pair_features_ = input.encode_pairs({width, rows, {}, {}}, dataset.edge_feature_names(),
                                            dataset.info().name);
    } else {
        const auto [rows, names] = read_pair_features(job.pairs_file, dataset.info(),
                                                      feature_headings(schema.edge_encoding.names));
        pair_features_ = input.encode_pairs(rows.view(), names, job.pairs_file);
    }
    data.pair_features = pair_features_;
}

AllOutputs LoadedModel::all_outputs(const GpuBackend& gpus, Predicted& result) {
    AllOutputs all;
    const auto compute_on = [&](const Device& device) {
        data.network.device = device;
        result.device = device.gpu() != nullptr ? "cuda" : "cpu";
        with_predictor(data, [&](Predictor& predictor) { all = predictor.all_outputs(); });
    };
    const auto device = device_for(job, graph.info(), gpus);
    try {
        compute_on(device);
    } catch (const GpuFailure& failure) {
        if (job.device == "cuda") throw Error(failure.message(), tr("Leave --device unset."));
        result.warnings.push_back(
            tr("Going on with the CPU, because the GPU failed: %1", failure.message()));
        compute_on({});
    }

    // Only one type of node has labels, but pairs need the embeddings of all.
    if (!is_on_whole_graphs(config) && !is_on_pairs(config)) {
        const TypeRanges types(dataset.info().node_types);
        for (auto* rows : {&all.values, &all.embeddings})
            *rows =
                rows->slice(0, types.begin(schema.labelled_type), types.end(schema.labelled_type));
    }
    if (!std::ranges::all_of(values_of(all.values),
                             [](float value) { return std::isfinite(value); })) {
        throw InputError(tr("The model's outputs for '%1' are not finite.", dataset.info().name),
                         tr("Look for huge feature values, or train again with a lower --lr."));
    }
    return all;
}

void LoadedModel::with_scorer(const Tensor& embeddings,
                              const std::function<void(const PairScorer&)>& use) {
    data.network.device = {};
    std::vector<NamedTensor> parameters;
    const auto decoder = make_decoder(data, config, parameters);
    load(parameters);
    use(PairScorer(*decoder, embeddings));
}

Tensor LoadedModel::outputs_of_pairs(std::span<const NodePair> pairs,
                                     const PairScorer& scorer) const {
    if (job.pairs_file.empty() && data.samples_in_time(config)) {
        // The dataset's own pairs are each seen as they were at their time.
        auto outputs = pooled_matrix(std::ssize(pairs), data.outputs);
        with_predictor(data, [&](Predictor& predictor) {
            predictor.evaluate(node_range(std::ssize(pairs)), [&](auto some, const Tensor& rows) {
                put_rows(outputs, some, rows);
            });
        });
        return outputs;
    }
    const auto width = data.pair_feature_width;
    return scorer.outputs(pairs, width == 0
                                     ? Tensor()
                                     : borrowed_matrix(pair_features_.data(),
                                                       std::ssize(pair_features_) / width, width));
}

}  // namespace edgewise
