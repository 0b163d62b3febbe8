#include "core/learning/tasks/prediction.h"

#include <cmath>
#include <fstream>

#include "core/data/tables/pair_table.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/job/best_weights.h"
#include "core/job/feature_matching.h"
#include "core/learning/tasks/pair_predictor.h"
#include "core/learning/tasks/pair_tables.h"
#include "core/learning/tasks/prediction_data.h"
#include "core/learning/tasks/tasks.h"
#include "core/learning/training/node_rows.h"
#include "core/learning/training/open_gpu.h"
#include "core/learning/training/predictor.h"
#include "core/learning/training/threads.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"
#include "core/machine/topology.h"

namespace edgewise {
namespace {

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

void load(const std::vector<NamedTensor>& tensors, const BestWeights& weights) {
    for (const auto& [name, value, is_sharded] : tensors) {
        const auto stored = weights.read(name, value.sizes().vec());
        value.detach().copy_(tensor_over<float>(stored, at::kCPU).view(value.sizes()));
    }
}

auto with_predictor(const Task& task, const ModelData& data, Config config,
                    const BestWeights& weights, const auto& use) {
    // The weights are float32, and this processor may have nothing else.
    config.precision = Config().precision;
    const ProcessGroup alone;
    return translating_torch_errors([&] {
        const auto predictor = task.make_predictor(data, config, alone);
        load(predictor->state(), weights);
        return use(*predictor);
    });
}

AllOutputs outputs_of(const Task& task, const ModelData& data, const Config& config,
                      const BestWeights& weights) {
    return with_predictor(task, data, config, weights,
                          [](Predictor& predictor) { return predictor.all_outputs(); });
}

class PredictionWriter {
public:
    explicit PredictionWriter(const PredictJob& job)
        : job_(job),
          dataset_(job.dataset_folder),
          graph_(job.graph_folder),
          schema_(read_schema(job.schema_file)),
          input_(graph_, job.config, schema_),
          weights_(job.checkpoint_file),
          thresholds_(weights_.thresholds(schema_.outputs())),
          task_(make_task(job.config)),
          columns_(task_->prediction_columns({schema_, thresholds_, job.with_probabilities})),
          data_(input_.model()),
          nodes_(dataset_) {
        result_ = {.dataset = dataset_.info().name, .epoch = weights_.epoch(), .warnings = {}};
        data_.network.models_folder = job.models_folder;
        data_.wants_embeddings = !job.embeddings_file.empty();
    }

    Predicted write(const GpuBackend& gpus) {
        // A mistake in the table of pairs is reported before anything is computed.
        const auto pairs = job_.pairs_file.empty()
                               ? std::vector<NodePair>()
                               : read_pair_table(job_.pairs_file, dataset_, schema_.pair_relations);
        if (!job_.table_file.empty()) read_features_of_pairs();
        result_.warnings = input_.warnings();
        const auto [first, count] = predicted_rows();
        auto [values, embeddings] = compute(gpus);
        values = values.narrow(0, first, count);
        embeddings = embeddings.narrow(0, first, count);
        if (!std::ranges::all_of(values_of(values),
                                 [](float value) { return std::isfinite(value); })) {
            throw InputError(tr("The model's outputs for '%1' are not finite.", result_.dataset),
                             tr("Look for huge feature values, or train again with a lower --lr."));
        }
        result_.rows = result_.embedding_rows = count;
        result_.embedding_width = embeddings.size(1);
        const auto names = row_ids(NodeId(first));
        fill_file(job_.table_file, tr("the predictions"), [&](const ByteSink& sink) {
            if (is_on_pairs(job_.config)) {
                result_.rows = write_pairs(pairs, values, sink);
            } else {
                write_prediction_table(matrix_of(values), names, columns_,
                                       display_names(NodeId(first)), {job_.table_format, sink});
            }
        });
        fill_file(job_.embeddings_file, tr("the embeddings"),
                  [&](const ByteSink& sink) { write_embeddings(embeddings, names, sink); });
        return result_;
    }

private:
    void read_features_of_pairs() {
        if (data_.pair_feature_width == 0) return;
        if (job_.pairs_file.empty()) {
            const auto rows = dataset_.pair_features();
            const auto width = rows.empty() ? 0 : dataset_.info().edge_features();
            pair_features_ = input_.encode_pairs({width, rows, {}, {}},
                                                 dataset_.edge_feature_names(), result_.dataset);
        } else {
            const auto [rows, names] = read_pair_features(
                job_.pairs_file, dataset_.info(), feature_headings(schema_.edge_encoding.names));
            pair_features_ = input_.encode_pairs(rows.view(), names, job_.pairs_file);
        }
        data_.pair_features = pair_features_;
    }

    /// The dataset's own pairs, each as it was seen at its time.
    Tensor outputs_in_time() const {
        const auto all = node_range(std::ssize(data_.pairs));
        auto outputs = pooled_matrix(std::ssize(all), data_.outputs);
        with_predictor(*task_, data_, job_.config, weights_, [&](Predictor& predictor) {
            predictor.evaluate(
                all, [&](auto pairs, const Tensor& rows) { put_rows(outputs, pairs, rows); });
        });
        return outputs;
    }

    AllOutputs compute(const GpuBackend& gpus) {
        data_.network.device = device_for(job_, graph_.info(), gpus);
        try {
            result_.device = data_.device().gpu() != nullptr ? "cuda" : "cpu";
            return outputs_of(*task_, data_, job_.config, weights_);
        } catch (const GpuFailure& failure) {
            if (job_.device == "cuda") throw Error(failure.message(), tr("Leave --device unset."));
            result_.warnings.push_back(
                tr("Going on with the CPU, because the GPU failed: %1", failure.message()));
            result_.device = "cpu";
            data_.network.device = {};
            return outputs_of(*task_, data_, job_.config, weights_);
        }
    }

    /// The first of the model's rows that are written, and their number. Only one type of node has
    /// labels, but pairs need the embeddings of all.
    std::pair<std::int64_t, std::int64_t> predicted_rows() const {
        const auto& info = dataset_.info();
        if (is_on_whole_graphs(job_.config)) return {0, info.graphs};
        if (is_on_pairs(job_.config)) return {0, info.nodes};
        return {TypeRanges(info.node_types).begin(schema_.labelled_type),
                info.node_types[schema_.labelled_type].count};
    }

    RowNames row_ids(NodeId first) const {
        if (is_on_whole_graphs(job_.config)) {
            const NameColumn graphs(dataset_.graph_names());
            return {{{"graph", graphs.type()}},
                    [graphs](std::int64_t row, TableWriter& table) { table.add(graphs[row]); }};
        }
        const bool has_types = is_on_pairs(job_.config) && dataset_.info().node_types.size() > 1;
        RowNames ids{{{"node", nodes_.id_type()}}, [=, this](std::int64_t row, TableWriter& table) {
                         table.add(nodes_.id(NodeId(first + row)));
                         if (has_types) table.add(nodes_.type(NodeId(first + row)));
                     }};
        if (has_types) ids.headings.push_back({"type"});
        return ids;
    }

    RowNames display_names(NodeId first) const {
        if (is_on_whole_graphs(job_.config) || !nodes_.has_display_names()) return {};
        return {{{"name"}}, [=, this](std::int64_t row, TableWriter& table) {
                    table.add(nodes_.display_name(NodeId(first + row)));
                }};
    }

    std::int64_t write_pairs(std::span<const NodePair> given, const Tensor& embeddings,
                             const ByteSink& sink) {
        data_.network.device = {};
        std::vector<NamedTensor> parameters;
        const auto decoder = make_decoder(data_, job_.config, parameters);
        load(parameters, weights_);
        const PairScorer scorer(*decoder, embeddings);
        PairTableWriter table(dataset_, schema_.pair_relations, columns_,
                              {job_.table_format, sink});
        const auto width = data_.pair_feature_width;
        const auto features =
            width == 0
                ? Tensor()
                : borrowed_matrix(pair_features_.data(), std::ssize(pair_features_) / width, width);
        if (!job_.pairs_file.empty()) return table.write(given, scorer.outputs(given, features));
        if (schema_.predicts_links) return table.write_best_new_links(job_.top_k, scorer);
        if (dataset_.pairs().empty()) {
            throw InputError(
                tr("'%1' was not imported with a list of edges to predict for.", result_.dataset),
                tr("Give them as a table, with --pairs."));
        }
        return table.write(dataset_.pairs(), data_.samples_in_time(job_.config)
                                                 ? outputs_in_time()
                                                 : scorer.outputs(dataset_.pairs(), features));
    }

    void write_embeddings(const Tensor& rows, const RowNames& names, const ByteSink& sink) const {
        if (const auto format = job_.embeddings_format) {
            write_prediction_table(matrix_of(rows), names, embedding_columns(rows.size(1)), {},
                                   {*format, sink});
            return;
        }
        sink(npy_header({numpy_type<float>(), rows.sizes().vec()}));
        sink(bytes_of<float>(values_of(rows)));
    }

    const PredictJob& job_;
    Dataset dataset_;
    /// Its edges pass the messages.
    Dataset graph_;
    ModelSchema schema_;
    PredictionData input_;
    BestWeights weights_;
    Thresholds thresholds_;
    std::unique_ptr<Task> task_;
    PredictionColumns columns_;
    ModelData& data_;
    std::vector<float> pair_features_;
    NodeCells nodes_;
    Predicted result_;
};

}  // namespace

PredictAnswer run_prediction(const PredictJob& job, const GpuBackend& gpus) {
    const int threads = Topology::of_this_process().usable_cores();
    use_threads(threads);
    try {
        limit_memory(job.memory_bytes);
        if (!job.spill_folder.empty()) spill_into(job.spill_folder);
        return {PredictionWriter(job).write(gpus), {}};
    } catch (const InputError& error) {
        return {{}, describe(error), true};
    } catch (const c10::Error& error) {
        return {{}, error.what_without_backtrace()};
    } catch (const std::exception& error) {
        return {{}, describe(error)};
    }
}

}  // namespace edgewise
