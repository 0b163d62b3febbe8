#include <algorithm>

#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/base/atomic_file.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/lab/benchmarks/result_files.h"
#include "core/lab/benchmarks/study_files.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/workspace/benchmarks.h"
#include "core/runs/workspace/outputs.h"

namespace edgewise::cli {
namespace {

using Compared = std::vector<ComparedResult>;

/// One line, or one for each set of results that ran under the same conditions.
void print_conditions(std::span<const ComparedResult> results) {
    std::map<std::string, std::vector<std::string>> labels;
    for (const auto& result : results) {
        if (result.measured.is_timed()) labels[conditions_text(result)].push_back(result.label);
    }
    for (const auto& [conditions, names] : labels)
        print_result(labels.size() == 1 ? conditions : tr("%1 – %2", join(names), conditions));
}

/// A table for each workload.
void print_comparison(const Compared& results) {
    for (const auto same : by_workload(results)) {
        if (same.data() != results.data()) print_result("");
        std::vector<Row> rows{{tr("No.")}};
        for (const auto& column : result_columns()) rows[0].push_back(column.title);
        for (const auto& result : same) {
            auto& row = rows.emplace_back(Row{to_text(result.id)});
            for (const auto& column : result_columns()) row.push_back(column.cell(result).text);
        }
        print_result(workload_title(same.front().workload));
        print_table(rows);
        print_conditions(same);
    }
}

Json comparison_json(const Compared& results) {
    Json variants = Json::array();
    for (const auto& result : results) variants.push_back(compared_json(result));
    return {{"variants", variants}};
}

/// Running out of memory is a result. A wrong answer or a crash is a failure.
void fail_if_any_did(std::span<const BenchResult> results) {
    for (const auto& result : results) {
        const auto status = result.measured.status;
        if (status != BenchStatus::Wrong && status != BenchStatus::Failed) continue;
        throw Error(
            tr("%1, %2: %3", workload_title(result.workload), result.name(), result.measured.note));
    }
}

void add_limit_options(CLI::App& command, BenchLimits& limits) {
    command.add_option("--warmup", limits.warmup, "Repetitions before the timed ones.")
        ->capture_default_str();
    command.add_option("--repeats", limits.repeats, "Timed repetitions.")->capture_default_str();
    command
        .add_option("--seconds", limits.seconds,
                    "Stop repeating after this many seconds, once 3 repetitions have been timed.")
        ->capture_default_str();
    command.add_option("--threads", limits.threads,
                       "The number of threads. By default, one for each permitted core.");
    command
        .add_option("--memory-limit", limits.memory_bytes,
                    "A limit such as 4GiB. By default, 90% of the available memory.")
        ->transform([](const std::string& text) {
            const auto bytes = parse_bytes(text);
            return bytes ? to_text(*bytes) : text;
        })
        ->type_name("SIZE");
}

struct LayerOptions {
    LayerBench bench;
    std::string baseline;
    std::vector<std::filesystem::path> files;
};

/// The stored result that `--baseline` names, if it is a number.
std::vector<BenchResult> stored_baseline(const Workspace& workspace, const LayerOptions& options) {
    const auto id = parse_integer(options.baseline);
    if (!id) {
        const auto& asked = options.bench.variants;
        const auto names = asked.empty() ? names_in(variant_catalogue()) : asked;
        if (options.baseline.empty() || std::ranges::count(names, options.baseline) > 0) return {};
        throw InputError(tr("--baseline must be one of %1, or a stored result's number, not '%2'.",
                            join(names), options.baseline));
    }
    for (const auto& result : list_results(workspace)) {
        if (result.id == *id && result.measured.is_timed()) return {result};
    }
    throw InputError(tr("There is no timed result %1.", *id),
                     tr("'edgewise bench list' shows them."));
}

void bench_layer(Context& context, const LayerOptions& options) {
    for (const auto& file : options.files) check_results_file_name(file);
    check_outputs(context.workspace(), {options.files, {options.bench.workload.dataset}});
    auto results = stored_baseline(context.workspace(), options);
    const auto fresh = run_layer_bench(context.workspace(), options.bench, console_progress());
    results.insert(results.end(), fresh.begin(), fresh.end());
    const auto compared = compare_results(results, options.baseline);
    context.report(comparison_json(compared), [&] { print_comparison(compared); });
    for (const auto& file : options.files) write_results_file(file, compared);
    fail_if_any_did(fresh);
}

void add_layer_command(CLI::App& bench, Context& context) {
    auto [command, options] = context.add_command(
        bench, "layer", "Check and time each variant of one layer.", bench_layer);
    auto& workload = options.bench.workload;
    command.add_option("--model", workload.model, "The layer.")
        ->type_name(join(benchmark_models(), "|"))
        ->required();
    command
        .add_option("--dataset", workload.dataset,
                    "The dataset whose graph to run on: a name or a path.")
        ->required();
    command
        .add_option("--variant", options.bench.variants,
                    "The variants to run, from: " + join(names_in(variant_catalogue())) +
                        ". By default, all.")
        ->delimiter(',')
        ->type_name("NAME,...");
    for (const auto& field : shape_fields())
        command.add_option(field.flag(), workload.*field.member, field.help)->capture_default_str();
    command
        .add_option("--direction", workload.direction,
                    "Time the forward and backward passes, or only the forward pass.")
        ->type_name("both|forward");
    command.add_option("--dtype", workload.dtype, "The floating-point type.")
        ->type_name("float32|float64");
    command
        .add_option("--device", workload.device,
                    "Where to run. On a GPU, each variant runs with both mappings.")
        ->type_name("cpu|cuda");
    command
        .add_option("--sweep", options.bench.sweep, "Repeat for several widths or mean degrees.")
        ->type_name("width|degree");
    command.add_option("--values", options.bench.values, "The widths or degrees of a sweep.")
        ->delimiter(',')
        ->type_name("N,...");
    command.add_option("--baseline", options.baseline,
                       "What to compare with: a variant, or the number of a stored result.");
    command
        .add_option("--out", options.files,
                    "Also write a .csv, .parquet, .json, .pdf, .svg or .png file.")
        ->type_name("FILE");
    add_limit_options(command, options.bench.limits);
}

struct FigureOptions {
    int figure = 0;
    StudyOptions study;
    std::filesystem::path folder = ".";
    std::string plot = "pdf";
    bool headerless = false;
    bool redraw = false;
};

void bench_figure(Context& context, const FigureOptions& options) {
    const auto& study = study_of_figure(options.figure);
    const auto& workspace = context.workspace();
    const auto plot =
        options.folder / substitute("figure%1.%2", {to_text(study.figure), options.plot});
    check_outputs(workspace, {{plot}});
    std::error_code error;
    std::filesystem::create_directories(options.folder, error);
    if (error)
        throw InputError(tr("Cannot make the folder %1: %2.", options.folder, error.message()));
    std::vector<BenchResult> fresh;
    if (!options.redraw) fresh = run_study(workspace, study, options.study, console_progress());
    const auto compared = compare_results(
        results_of_study(list_results(workspace), study, Hardware::detect(), options.study.device));
    if (compared.empty())
        throw InputError(tr("No results of figure %1 are stored.", study.figure),
                         tr("Run it without --redraw."));

    std::vector<std::filesystem::path> files;
    const auto form = options.headerless ? CsvForm::Headerless : CsvForm::WithHeaders;
    const auto tables = study_csv_files(study, compared, form);
    files.reserve(tables.size() + 1);
    for (const auto& [name, text] : tables) files.push_back(options.folder / name);
    check_outputs(workspace, {files});
    for (const auto& [name, text] : tables) write_file(options.folder / name, text);
    try {
        write_results_file(plot, compared);
        files.push_back(plot);
    } catch (const Error& no_plot) {
        print_message(tr("Warning: %1", describe(no_plot)));
    }
    auto json = comparison_json(compared);
    json.update({{"figure", study.figure}, {"files", files}});
    context.report(json, [&] {
        print_result(tr("Figure %1. %2", study.figure, study.title));
        print_result("");
        print_comparison(compared);
        print_result("");
        print_result(tr("Wrote %1.", join(files)));
    });
    fail_if_any_did(fresh);
}

void add_figure_command(CLI::App& bench, Context& context) {
    auto [command, options] = context.add_command(
        bench, "figure", "Run one of the five kernel studies, and write its CSV files and plot.",
        bench_figure);
    std::vector<std::string> titles;
    for (const auto& study : study_catalogue())
        titles.push_back(tr("%1. %2", study.figure, study.title));
    command.add_option("FIGURE", options.figure, join(titles, "\n"))->required();
    command
        .add_option("--out", options.folder,
                    "The folder to write to. By default, the working folder.")
        ->type_name("DIR");
    command.add_option("--plot", options.plot, "The plot's format.")
        ->check(CLI::IsMember({"pdf", "svg", "png"}))
        ->capture_default_str();
    command.add_flag("--headerless", options.headerless,
                     "Write the CSV files as the paper's artifact does.");
    command.add_flag("--redraw", options.redraw,
                     "Run nothing: use the stored and imported results.");
    command.add_option("--scale", options.study.scale,
                       "The scale of the generated graphs that stand in for datasets. By default, "
                       "the largest that fits in memory.");
    command.add_option("--model", options.study.models, "Run only these layers' cases.")
        ->delimiter(',')
        ->check(CLI::IsMember(benchmark_models()))
        ->excludes("--redraw");
    command.add_option("--device", options.study.device, "Where to run.")
        ->check(CLI::IsMember({"cpu", "cuda"}));
    add_limit_options(command, options.study.limits);
}

struct StoredOptions {
    std::vector<std::filesystem::path> files;
    std::vector<std::int64_t> ids;
    std::optional<int> figure;
    std::string baseline;
};

std::vector<BenchResult> chosen_results(Context& context, const StoredOptions& options) {
    auto results = list_results(context.workspace());
    for (const auto id : options.ids) {
        if (std::ranges::count(results, id, &BenchResult::id) == 0)
            throw InputError(tr("There is no result %1.", id),
                             tr("'edgewise bench list' shows them."));
    }
    if (options.figure)
        results = results_of_study(results, study_of_figure(*options.figure), Hardware::detect());
    std::erase_if(results, [&](const BenchResult& result) {
        return !options.ids.empty() && std::ranges::count(options.ids, result.id) == 0;
    });
    return results;
}

Compared compared_choice(Context& context, const StoredOptions& options) {
    auto compared = compare_results(chosen_results(context, options), options.baseline);
    const auto is_named = [&](const ComparedResult& result) {
        return is_one_of(options.baseline, {result.label, result.variant, to_text(result.id)});
    };
    if (!options.baseline.empty() && std::ranges::none_of(compared, is_named))
        throw InputError(tr("The baseline '%1' is not among these results.", options.baseline));
    return compared;
}

void list_bench_results(Context& context, const StoredOptions& options) {
    const auto compared = compared_choice(context, options);
    context.report(comparison_json(compared), [&] { print_comparison(compared); });
}

void export_bench_results(Context& context, const StoredOptions& options) {
    const auto results = compared_choice(context, options);
    if (results.empty()) throw InputError(tr("There are no results to export."));
    check_outputs(context.workspace(), {options.files});
    write_results_file(options.files.front(), results);
    context.report({{"file", options.files.front()}, {"results", results.size()}}, [&] {
        print_result(tr("Wrote %1, with %2 results.", options.files.front(), results.size()));
    });
}

void import_bench_results(Context& context, const StoredOptions& options) {
    std::vector<BenchResult> results;
    for (const auto& file : options.files)
        std::ranges::move(read_results_file(file), std::back_inserter(results));
    const auto added = store_results(context.workspace(), results);
    context.report({{"results", results.size()}, {"new", added}}, [&] {
        print_result(tr("Imported %1 results, of which %2 were new.", results.size(), added));
    });
}

void delete_bench_results(Context& context, const StoredOptions& options) {
    delete_results(context.workspace(), options.ids);
    context.report({{"deleted", options.ids}},
                   [&] { print_result(tr("Deleted %1.", join(options.ids))); });
}

void add_stored_commands(CLI::App& bench, Context& context) {
    const auto add_choice = [](CLI::App& command, StoredOptions& options) {
        command.add_option("NUMBER", options.ids, "Only these results.");
        command.add_option("--figure", options.figure, "Only the results that this figure shows.");
        command.add_option(
            "--baseline", options.baseline,
            "What to compare with: a variant, another framework, or a result's number.");
    };
    auto [list, listed] =
        context.add_command(bench, "list", "Show stored results.", list_bench_results);
    add_choice(list, listed);

    auto [out, exported] = context.add_command(bench, "export", "Write stored results to a file.",
                                               export_bench_results);
    exported.files.resize(1);
    out.add_option("FILE", exported.files.front(),
                   "A .json file to import elsewhere, or .csv, .parquet, .pdf, .svg or .png.")
        ->required();
    add_choice(out, exported);

    auto [in, imported] = context.add_command(
        bench, "import", "Add results from another machine, or from DGL or PyG.",
        import_bench_results);
    in.add_option("FILE", imported.files, "A .json file.")->required();

    auto [remove, removed] =
        context.add_command(bench, "delete", "Delete stored results.", delete_bench_results);
    remove.add_option("NUMBER", removed.ids, "A result's number, as 'bench list' shows it.")
        ->required();
}

}  // namespace

void add_bench_commands(CLI::App& app, Context& context) {
    auto& bench =
        context.add_group(app, "bench", "Compare kernel variants, or placements and caches.");
    add_layer_command(bench, context);
    add_figure_command(bench, context);
    add_loader_command(bench, context);
    add_stored_commands(bench, context);
}

}  // namespace edgewise::cli
