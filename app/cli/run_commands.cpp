#include <iostream>

#include "app/cli/console.h"
#include "app/cli/run_choice.h"
#include "app/cli/search_command.h"
#include "app/cli/training_report.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/table_cells.h"
#include "core/experiment/settings/parameter.h"
#include "core/job/run_inputs.h"
#include "core/runs/analysis/advice.h"
#include "core/runs/export/csv_export.h"
#include "core/runs/export/pyg_module.h"
#include "core/runs/export/pyg_weights.h"
#include "core/runs/export/tensorboard_export.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/workspace/outputs.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise::cli {
namespace {

struct RunOptions {
    RunChoice choice;
    std::string out;
    std::string weights;
    std::string module;
    std::string tensorboard;
    std::string graph;
    bool kill = false;

    std::vector<std::filesystem::path> files_for(std::span<const RunRecord> runs) const {
        if (!tensorboard.empty()) return tensorboard_files(runs, tensorboard);
        return {out, weights, module, graph};
    }
};

void list_all_runs(Context& context, const RunOptions& options) {
    Json result = Json::array();
    std::vector<Row> rows = {{"run", "state", "dataset", "sampler", "ranks", "seed", "epochs",
                              "metric", "valid", "test", "time", "tags"}};
    for (const auto& run : filtered_runs(context, options.choice.filter)) {
        const auto& config = run.config;
        result.push_back(run_brief_json(run));
        rows.push_back({run.name, state_name(run.state), config.dataset, config.sampler,
                        to_text(config.ranks), to_text(config.seed), epoch_progress_text(run),
                        config.metric, run.metric().text(run.best.valid),
                        run.metric().text(run.best.test), readable_duration(run.seconds),
                        join(run.annotations.tags)});
    }
    context.report(result, [&] { print_table(rows); });
}

/// The settings that affect this run, including those left at their defaults.
std::vector<Row> settings_rows(const Config& config) {
    std::vector<Row> rows{{tr("Setting"), tr("Flag"), tr("Value")}};
    for (const auto& entry : parameters()) {
        if (!entry.matters_in(config)) continue;
        const auto value = entry.text(config);
        rows.push_back({entry.label, entry.flag(), value.empty() ? "–" : value});
    }
    return rows;
}

void show_run(Context& context, const RunOptions& options) {
    const auto& workspace = context.workspace();
    const auto runs = options.choice.runs(context);
    const auto& run = runs.front();
    if (run.is_search) {
        report_search(context, run, Trials::Listed);
        return;
    }
    const auto command = repeat_command(workspace, run);
    auto result = runs_json(workspace, runs);
    result["command"] = command;
    HistoryCursor from_start;
    const auto history = read_history(workspace, run.id, from_start);
    TimeBreakdown breakdown;
    for (const auto& step : history.steps) breakdown.add(step);
    const auto advice = find_bottleneck(run, breakdown);
    result["advice"] =
        advice ? Json{{"finding", advice->finding}, {"change", advice->change}} : Json();
    const auto on_score = advise_on_score(run, history.epochs);
    result["score_advice"] =
        on_score ? Json{{"finding", on_score->finding}, {"change", on_score->change}} : Json();

    context.report(result, [&] {
        print_results(workspace, runs);
        print_result("");
        print_table(settings_rows(run.config));
        print_result("");
        auto rows = provenance_rows(run);
        if (const auto file = workspace.schema_file(run.id); std::filesystem::exists(file)) {
            const auto schema = read_schema(file);
            if (!schema.encoding.types.empty())
                rows.emplace_back(tr("Encoding"),
                                  describe_encoding(schema.encoding, schema.input_names));
        }
        if (const auto thresholds = score_report(run).thresholds; !thresholds.empty()) {
            std::vector<std::string> entries;
            entries.reserve(thresholds.size());
            for (const auto& [name, threshold] : thresholds)
                entries.push_back(name + " " + fixed(threshold, 3));
            rows.emplace_back(tr("Thresholds"), heading_list(entries));
        }
        const auto& [tags, notes, style] = run.annotations;
        if (!tags.empty()) rows.emplace_back(tr("Tags"), join(tags));
        if (!notes.empty()) rows.emplace_back(tr("Notes"), notes);
        if (on_score)
            rows.emplace_back(tr("Score"), on_score->finding + " " + on_score->suggestion);
        if (advice) rows.emplace_back(tr("Bottleneck"), advice->finding + " " + advice->suggestion);
        rows.emplace_back(tr("Repeat with"), command);
        print_table(rows);
        print_result("");
        for (const auto& line : history.log) {
            print_result(tr("%1 s  %2: %3", fixed(line.time, 2), line.level, line.text));
        }
    });
}

void export_model(Context& context, const RunRecord& run, const RunOptions& options) {
    const auto model = trained_model(context.workspace(), run);
    const auto source = pyg_module_source(model);
    // Opened first, so that neither file is written if either path is bad.
    std::optional<AtomicFile> module;
    if (!options.module.empty()) module.emplace(options.module);
    if (!options.weights.empty()) export_pyg_weights(model, options.weights, console_progress());
    if (module) {
        module->write(source);
        module->commit();
    }
    const Json result{{"run", run.name},
                      {"epoch", model.weights.epoch()},
                      {"weights", text_or_null(options.weights)},
                      {"module", text_or_null(options.module)},
                      {"source", source}};
    context.report(result, [&] {
        if (!options.weights.empty()) {
            print_result(tr("Wrote %1, with the weights of epoch %2.", options.weights,
                            model.weights.epoch()));
        }
        if (module) {
            print_result(tr("Wrote %1.", options.module));
        } else {
            print_result(tr("This module loads them. --module FILE.py saves it."));
            std::cout << '\n' << source;
        }
    });
}

void export_runs(Context& context, const RunOptions& options) {
    const auto chosen = options.choice.runs(context);
    const auto runs = with_winners_for_searches(context.workspace(), chosen);
    check_outputs(context.workspace(), {options.files_for(runs), {runs.front().config.dataset}});
    if (!options.weights.empty() || !options.module.empty()) {
        if (chosen.size() > 1) throw InputError(tr("--weights and --module take one run."));
        export_model(context, runs.front(), options);
    } else if (!options.graph.empty()) {
        if (chosen.size() > 1) throw InputError(tr("--graph takes one run."));
        export_graph_of_run(context.workspace(), runs.front(), options.graph, console_progress());
        context.report({{"file", options.graph}},
                       [&] { print_result(tr("Wrote %1.", options.graph)); });
    } else if (!options.tensorboard.empty()) {
        export_tensorboard(context.workspace(), runs, options.tensorboard);
        context.report({{"folder", options.tensorboard}},
                       [&] { print_result(tr("Wrote %1.", options.tensorboard)); });
    } else if (!options.out.empty()) {
        export_metrics_csv(context.workspace(), runs, options.out);
        context.report({{"file", options.out}},
                       [&] { print_result(tr("Wrote %1.", options.out)); });
    } else if (context.wants_json()) {
        throw InputError(tr("The CSV and the JSON cannot both go to standard output."),
                         tr("Add --out FILE."));
    } else {
        write_metrics_csv(context.workspace(), runs,
                          [](std::string_view text) { std::cout << text; });
    }
}

void stop(Context& context, const RunOptions& options) {
    const auto runs = options.choice.runs(context);
    stop_runs(context.workspace(), runs,
              options.kill ? StopRequest::Kill : StopRequest::WithCheckpoint);
    context.report({{"stopping", names_of(runs)}},
                   [&] { print_result(tr("Asked %1 to stop.", join(names_of(runs)))); });
}

}  // namespace

void add_run_commands(CLI::App& app, Context& context) {
    auto& runs = context.add_group(app, "runs", "List, compare, export, annotate and delete runs.");
    auto [lister, list_options] =
        context.add_command(runs, "list", "List the workspace's runs.", list_all_runs);
    add_filter_option(lister, list_options.choice.filter);
    auto [shower, show_options] = context.add_command(
        runs, "show", "Show a run's scores, settings, bottleneck, hardware and log.", show_run);
    shower.add_option("RUN", show_options.choice.names, "A run's name or number.")
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    add_compare_commands(app, runs, context);

    auto [exporter, export_options] = add_run_command(
        context, runs, "export",
        "Write every recorded value as tidy CSV or for TensorBoard, or the weights for PyG.",
        export_runs);
    exporter
        .add_option("--out", export_options.out,
                    "The file to write, instead of standard output. A name that ends in .parquet "
                    "gives Parquet.")
        ->type_name("FILE");
    exporter
        .add_option("--weights", export_options.weights,
                    "Write the best weights instead, as a state dictionary for torch.load.")
        ->type_name("FILE.pt")
        ->excludes("--out");
    exporter
        .add_option("--module", export_options.module,
                    "Write the Python source of the PyG module that loads those weights.")
        ->type_name("FILE.py")
        ->excludes("--out");
    exporter
        .add_option("--tensorboard", export_options.tensorboard,
                    "Write TensorBoard's event files instead, in a folder for each run.")
        ->type_name("DIR")
        ->excludes("--out", "--weights", "--module");
    exporter
        .add_option("--graph", export_options.graph,
                    "Write the graph that the run trained on instead. For links and edges, it "
                    "lacks the held-out edges, and comes with the pairs and their split.")
        ->type_name("FILE.npz")
        ->excludes("--out", "--weights", "--module", "--tensorboard");
    auto [stopper, stop_options] =
        add_run_command(context, runs, "stop", "Stop runs with a checkpoint.", stop);
    stopper.add_flag("--kill", stop_options.kill, "Stop at once, without a new checkpoint.");
    add_housekeeping_commands(runs, context);
}

}  // namespace edgewise::cli
