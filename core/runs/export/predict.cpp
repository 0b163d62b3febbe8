#include "core/runs/export/predict.h"

#include <csignal>

#include "core/base/json.h"
#include "core/data/library/dataset_export.h"
#include "core/data/store/part.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/feature_matching.h"
#include "core/job/run_inputs.h"
#include "core/machine/memory.h"
#include "core/runs/export/trained_model.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

namespace {

DatasetInfo dataset_to_predict(const Workspace& workspace, const RunRecord& run,
                               const TrainedModel& model, const std::string& chosen,
                               const Progress& progress) {
    const auto store = workspace.datasets();
    if (!chosen.empty()) {
        // A few new rows are not enough to infer which columns are categorical.
        auto earlier = model.schema.source;
        if (model.config.reads_features())
            earlier.expected_features = feature_headings(model.schema.input_names);
        std::ranges::move(feature_headings(model.schema.edge_encoding.names),
                          std::back_inserter(earlier.expected_features));
        return store.resolve(chosen, progress, earlier);
    }
    if (store.contains(run.config.dataset)) return store.info(run.config.dataset);
    if (is_trainable_partition_folder(run.config.dataset))
        return store.resolve(run.config.dataset, progress);
    throw InputError(tr("The dataset '%1', on which run %2 was trained, has been removed.",
                        run.config.dataset, run.name),
                     tr("Give --dataset a name or a path."));
}

void check_request(const PredictRequest& request, const RunRecord& run) {
    const auto& task = task_entry(run.config).title;
    if (request.with_labels && is_on_links(run.config)) {
        throw InputError(tr("Run %1 predicts new links, which have no labels.", run.name),
                         tr("'edgewise report' lists the held-out links with their ranks."));
    }
    if (request.top_k && !is_on_links(run.config))
        throw InputError(
            tr("--top-k is for link prediction, and run %1 is for %2.", run.name, task));
    if (!request.pairs.empty() && !is_on_pairs(run.config))
        throw InputError(
            tr("--pairs is for links and edges, and run %1 is for %2.", run.name, task));
}

}  // namespace

PredictJob predict_job(const Workspace& workspace, const RunRecord& run, const DatasetInfo& dataset,
                       const Progress& progress) {
    PredictJob job;
    job.config = run.config;
    job.schema_file = workspace.schema_file(run.id);
    job.checkpoint_file = workspace.checkpoint_file(run.id);
    job.dataset_folder = workspace.datasets().folder(dataset.name);
    // On the run's own dataset, held-out edges pass no messages, as they did in training.
    const auto folder_for =
        dataset.checksum == run.dataset_checksum ? folder_for_task : folder_for_prediction;
    job.graph_folder = folder_for(job.dataset_folder, run.config, progress);
    job.models_folder = workspace.models_folder();
    job.memory_bytes = total_memory_bytes();
    job.spill_folder = workspace.root();
    return job;
}

Predicted predict_in_worker(const PredictJob& job, const Progress& progress) {
    const auto [line, status, last_output_line] =
        ask_worker({std::string(predict_flag), json_text(job)}, predict_answer, progress,
                   {.in_python = has_own_model(job.config)});
    if (status == 128 + SIGKILL)
        throw Error(tr("Prediction was killed, probably because memory ran out."));
    if (!line) throw Error(tr("Prediction ended with status %1. %2", status, last_output_line));
    const auto answer = Json::parse(*line).get<PredictAnswer>();
    if (answer.is_input_error) throw InputError(answer.error);
    if (!answer.error.empty()) throw Error(answer.error);
    return answer.predicted;
}

Predicted predict(const Workspace& workspace, const RunRecord& run, const PredictRequest& request,
                  const Progress& progress) {
    const auto in_full = [](const std::filesystem::path& file) {
        return file.empty() ? file : weakly_canonical(absolute(file));
    };
    if (in_full(request.table) == in_full(request.embeddings)) {
        throw InputError(request.table.empty()
                             ? tr("No file was named for the predictions.")
                             : tr("The predictions and the embeddings need a file each."));
    }
    check_request(request, run);
    const auto model = trained_model(workspace, run);
    // This process owns the files, so that a killed worker leaves nothing behind.
    std::optional<AtomicFile> table;
    std::optional<AtomicFile> embeddings;
    if (!request.table.empty()) table.emplace(request.table);
    if (!request.embeddings.empty()) embeddings.emplace(request.embeddings);
    const auto dataset = dataset_to_predict(workspace, run, model, request.dataset, progress);

    if (request.with_labels && dataset.has_labels() &&
        dataset.target_kind() != task_entry(run.config).targets)
        throw InputError(
            tr("The labels of '%1' are not for %2.", dataset.name, task_entry(run.config).title),
            tr("Leave --with-labels out."));
    progress.update(tr("Predicting on %1", dataset.name));
    auto job = predict_job(workspace, run, dataset, progress);
    if (table) job.table_file = table->temporary_path();
    if (embeddings) job.embeddings_file = embeddings->temporary_path();
    job.with_probabilities = request.with_probabilities;
    job.with_labels = request.with_labels;
    job.device = request.device;
    job.pairs_file = in_full(request.pairs);
    job.top_k = request.top_k.value_or(usual_top_k);
    job.table_format = table_format_of(request.table).value_or(TableFormat::Csv);
    job.embeddings_format = table_format_of(request.embeddings);
    auto predicted = predict_in_worker(job, progress);
    if (request.dataset.empty() && dataset.name == run.config.dataset &&
        dataset.checksum != run.dataset_checksum) {
        predicted.warnings.insert(
            predicted.warnings.begin(),
            tr("The dataset '%1' has changed since run %2 began.", dataset.name, run.name));
    }
    if (table) table->commit();
    if (embeddings) embeddings->commit();
    return predicted;
}

void export_with_predictions(const Workspace& workspace, const RunRecord& run,
                             const DatasetInfo& dataset, const std::filesystem::path& file,
                             std::optional<std::int64_t> split, const Progress& progress) {
    if (!has_attributes(file))
        throw InputError(tr("%1 cannot hold predictions.", file),
                         tr("Name a file that ends in .graphml, .gexf, .parquet or .csv."));
    if (task_entry(run.config).targets != dataset.target_kind()) {
        throw InputError(tr("Run %1 is for %2, so its predictions are no attributes of '%3'.",
                            run.name, task_entry(run.config).title, dataset.name),
                         tr("Write them to a table with 'edgewise predict'."));
    }
    const AtomicFolder scratch(std::filesystem::absolute(file));
    const auto table = scratch.path() / "predictions.parquet";
    for (const auto& warning : predict(workspace, run, {dataset.name, table}, progress).warnings)
        progress.notify(tr("Warning: %1", warning));
    const auto own_split = dataset.checksum == run.dataset_checksum ? run.config.split : 0;
    export_dataset(Dataset(workspace.datasets().folder(dataset.name)), file,
                   split.value_or(own_split), progress, table);
}

}  // namespace edgewise
