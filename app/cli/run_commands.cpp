#include <iostream>

#include "app/cli/console.h"
#include "app/cli/context.h"
#include "app/cli/training_report.h"
#include "core/results/pyg_module.h"
#include "core/results/pyg_weights.h"
#include "core/workspace/csv_export.h"
#include "core/workspace/runs.h"
#include "core/workspace/summaries.h"

namespace edgewise::cli {
namespace {

struct RunOptions {
    std::vector<std::string> names;
    std::string out;
    std::string weights;
    std::string module;
    bool kill = false;
};

/// All are looked up before anything is done to any.
std::vector<RunRecord> named_runs(Context& context, const RunOptions& options) {
    std::vector<RunRecord> runs;
    for (const auto& name : options.names) {
        auto run = find_run(context.workspace(), name);
        if (std::ranges::count(runs, run.id, &RunRecord::id) == 0) runs.push_back(std::move(run));
    }
    return runs;
}

void list_all_runs(Context& context) {
    Json result = Json::array();
    std::vector<Row> rows = {{"run", "state", "dataset", "sampler", "ranks", "seed", "epochs",
                              "metric", "valid", "test", "time"}};
    for (const auto& run : list_runs(context.workspace())) {
        const auto& config = run.config;
        result.push_back(run_brief_json(run));
        rows.push_back({run.name, state_name(run.state), config.dataset, config.sampler,
                        to_text(config.ranks), to_text(config.seed), epoch_progress_text(run),
                        config.metric, percent_text(run.best.valid), percent_text(run.best.test),
                        readable_duration(run.seconds)});
    }
    context.report(result, [&] { print_table(rows); });
}

void show_run(Context& context, const RunOptions& options) {
    const auto& workspace = context.workspace();
    const auto runs = named_runs(context, options);
    const auto& run = runs.front();
    const auto command = repeat_command(workspace, run);
    auto result = runs_json(workspace, runs);
    result["command"] = command;
    context.report(result, [&] {
        print_results(workspace, runs);
        print_result("");
        auto rows = provenance_rows(run);
        rows.emplace_back(tr("Repeat with"), command);
        print_table(rows);
        print_result("");
        HistoryCursor from_start;
        for (const auto& line : read_history(workspace, run.id, from_start).log) {
            print_result(tr("%1 s  %2: %3", fixed(line.time, 2), line.level, line.text));
        }
    });
}

void export_model(Context& context, const RunRecord& run, const RunOptions& options) {
    const auto model = trained_model(context.workspace(), run);
    const auto source = pyg_module_source(model);
    // Opened first, so that a bad name for either file leaves neither.
    std::optional<AtomicFile> module;
    if (!options.module.empty()) module.emplace(options.module);
    if (!options.weights.empty()) export_pyg_weights(model, options.weights, console_progress());
    if (module) {
        module->write(source);
        module->commit();
    }
    const auto or_null = [](const std::string& file) { return file.empty() ? Json() : Json(file); };
    const Json result{{"run", run.name},
                      {"epoch", model.weights.epoch()},
                      {"weights", or_null(options.weights)},
                      {"module", or_null(options.module)},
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
    const auto runs = named_runs(context, options);
    if (!options.weights.empty() || !options.module.empty()) {
        if (runs.size() > 1) throw InputError(tr("--weights and --module take one run."));
        export_model(context, runs.front(), options);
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

void stop_runs(Context& context, const RunOptions& options) {
    const auto runs = named_runs(context, options);
    for (const auto& run : runs) {
        if (!run.is_active()) throw InputError(tr("Run %1 has already ended.", run.name));
    }
    for (const auto& run : runs)
        request_stop(context.workspace(), run.id,
                     options.kill ? StopRequest::Kill : StopRequest::WithCheckpoint);
    context.report({{"stopping", options.names}},
                   [&] { print_result(tr("Asked %1 to stop.", join(options.names))); });
}

void delete_runs(Context& context, const RunOptions& options) {
    for (const auto& run : named_runs(context, options)) delete_run(context.workspace(), run);
    context.report({{"deleted", options.names}},
                   [&] { print_result(tr("Deleted %1.", join(options.names))); });
}

}  // namespace

void add_run_commands(CLI::App& app, Context& context) {
    auto& runs = *app.add_subcommand("runs", "List, inspect, export and stop runs.");
    runs.require_subcommand(1);
    context.add_shared_options(runs);
    context.add_action(runs, "list", "List the workspace's runs.", [&] { list_all_runs(context); });

    const auto add_run_command = [&](const char* name, const char* summary, auto action) {
        auto added = context.add_command(runs, name, summary, action);
        added.first.add_option("RUN", added.second.names, "A run's name or number.")->required();
        return added;
    };
    add_run_command("show", "Show a run's scores, hardware and log.", show_run)
        .first.get_option("RUN")
        ->expected(1)
        ->allow_extra_args(false);
    auto [exporter, export_options] = add_run_command(
        "export", "Write every recorded value as tidy CSV, or the weights for PyG.", export_runs);
    exporter
        .add_option("--out", export_options.out, "The file to write, instead of standard output.")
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
    auto [stopper, stop_options] =
        add_run_command("stop", "Stop runs with a checkpoint.", stop_runs);
    stopper.add_flag("--kill", stop_options.kill, "Stop at once, without a new checkpoint.");
    add_run_command("delete", "Delete runs that have ended, with their checkpoints.", delete_runs);
}

}  // namespace edgewise::cli
