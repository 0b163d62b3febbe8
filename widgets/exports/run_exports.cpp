#include "widgets/exports/run_exports.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/support/run_actions.h"

namespace edgewise::ui {

ExportSubject::Command command_ending_in_file(const Backend& backend,
                                              const std::vector<std::string>& words) {
    return [words, root = backend.workspace_root()](const std::filesystem::path& file) {
        auto all = words;
        all.insert(all.begin(), "edgewise");
        all.push_back(file);
        return command_in(root, all);
    };
}

ExportSubject::PlotCommand plot_command_of(const Backend& backend, const FigureRequest& request) {
    return [request, root = backend.workspace_root()](const FigureLook& look,
                                                      const std::filesystem::path& file) {
        auto words = plot_command({request.runs, request.grouping, request.content, look});
        words.insert(words.end(), {"--out", file});
        return command_in(root, words);
    };
}

std::vector<ExportSubject::DataFormat> value_formats(Backend& backend,
                                                     const std::vector<RunRecord>& runs) {
    const auto command = [&](const char* flag) {
        auto words = names_of(runs);
        words.insert(words.begin(), {"runs", "export"});
        words.emplace_back(flag);
        return command_ending_in_file(backend, words);
    };
    auto* actions = &backend.actions();
    return {
        {ExportDialog::tr("CSV: every recorded value"), "csv",
         ExportDialog::tr("One row for each value, unsampled and unsmoothed, in these columns:") +
             "\n\nrun, seed, rank, step, time_s, metric, value",
         [=](const auto& file) { actions->export_csv(runs, file); }, command("--out")},
        {ExportDialog::tr("TensorBoard: event files"), "",
         ExportDialog::tr("A folder with an event file for each run. Give it to TensorBoard as its "
                          "log directory."),
         [=](const auto& folder) { actions->export_tensorboard(runs, folder); },
         command("--tensorboard")}};
}

namespace {

QString describe_predictions(const Config& config) {
    if (is_on_links(config)) {
        return ExportDialog::tr(
                   "The %1 best new links of each node, from the best weights, in these columns:")
                   .arg(usual_top_k) +
               "\n\nsource, target, score";
    }
    const bool has_classes = task_entry(config).labels == LabelKind::Classes;
    const QString ids = is_on_whole_graphs(config) ? "graph" : "node";
    return ExportDialog::tr(
               "One row for each node, edge, graph or shape, from the best weights, in these "
               "columns:") +
           "\n\n" + (is_on_pairs(config) ? "source, target" : ids) + ", prediction" +
           (has_classes ? ", confidence" : "");
}

}  // namespace

std::vector<ExportSubject::DataFormat> model_formats(Backend& backend, const RunRecord& run) {
    const auto command = [&](const std::vector<std::string>& words) {
        return command_ending_in_file(backend, words);
    };
    auto* actions = &backend.actions();
    return {
        {ExportDialog::tr("CSV: predictions"), "csv", describe_predictions(run.config),
         [=](const auto& file) { actions->predict(run, {.table = file}); },
         command({"predict", run.name, "--out"})},
        {ExportDialog::tr("NumPy: embeddings"), "npy",
         is_on_pairs(run.config)
             ? ExportDialog::tr("A row for each node, in the dataset's order.")
             : ExportDialog::tr(
                   "The last hidden layer's output, with the same rows as the predictions."),
         [=](const auto& file) { actions->predict(run, {.embeddings = file}); },
         command({"predict", run.name, "--embeddings"})},
        {ExportDialog::tr("CSV: embeddings"), "csv",
         ExportDialog::tr("The embeddings as a table, with an ID in each row."),
         [=](const auto& file) { actions->predict(run, {.embeddings = file}); },
         command({"predict", run.name, "--embeddings"})},
        {ExportDialog::tr("PyTorch: weights"), "pt",
         ExportDialog::tr("The best weights as a state dictionary. Export the PyG module too, "
                          "which loads them."),
         [=](const auto& file) { actions->export_weights(run, file); },
         command({"runs", "export", run.name, "--weights"})},
        {ExportDialog::tr("Python: the PyG module"), "py",
         ExportDialog::tr("The same network made of PyG's layers, for the exported weights."),
         [=](const auto& file) { actions->export_module(run, file); },
         command({"runs", "export", run.name, "--module"})},
    };
}

}  // namespace edgewise::ui
