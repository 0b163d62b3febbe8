#include "app/cli/console.h"
#include "app/cli/import_flags.h"
#include "app/cli/parameter_flags.h"
#include "core/lab/benchmarks/loader_report.h"
#include "core/lab/benchmarks/result_files.h"
#include "core/runs/workspace/outputs.h"

namespace edgewise::cli {
namespace {

struct LoaderCommandOptions {
    LoaderBench bench;
    std::vector<std::filesystem::path> files;
    ImportFlags import;
};

void print_loader_results(const LoaderBench& bench, std::span<const LoaderResult> results) {
    std::vector<Row> rows(1);
    for (const auto& column : loader_columns()) rows[0].push_back(column.title);
    for (const auto& result : results) {
        auto& row = rows.emplace_back();
        for (const auto& column : loader_columns()) row.push_back(column.cell(result).text);
    }
    print_table(rows);
    print_result(tr("Means of %1 steps, after %2 for warm-up.", bench.steps, bench.warmup));
    if (const auto* fastest = fastest_of(results))
        print_result(
            tr("Fastest: %1", shell_command(train_command(experiment_settings(bench, *fastest)))));
}

void bench_loader(Context& context, const LoaderCommandOptions& options) {
    for (const auto& file : options.files) check_results_file_name(file);
    auto bench = options.bench;
    bench.settings = options.import.with_dataset_imported(context.workspace(), bench.settings);
    check_outputs(context.workspace(), {options.files, {bench.settings["dataset"]}});
    const auto results = run_loader_bench(context.workspace(), bench, console_progress());
    context.report({{"cases", results}}, [&] { print_loader_results(options.bench, results); });
    for (const auto& file : options.files) write_loader_file(file, results);
    if (const auto failed = std::ranges::find(results, true, &LoaderResult::has_failed);
        failed != results.end())
        throw Error(tr("%1 failed. %2", failed->label(), failed->note));
}

bool bears_on_loading(const Parameter& entry) {
    const auto is_beside = [&](const char* key) { return entry.group == parameter(key).group; };
    return is_beside("dataset") || is_beside("model") || is_beside("sampler") ||
           is_one_of(entry.key, {"seed", "split", "ranks", "sampler_cores", "trainer_cores",
                                 "prefetch", "cpus", "mapping", "gpu_cache", "feature_cache"});
}

}  // namespace

void add_loader_command(CLI::App& bench, Context& context) {
    auto [command, options] = context.add_command(
        bench, "loader",
        "Time training with each placement, with and without overlap, and with each cache. A cache "
        "holds a quarter of the features unless you give its size.",
        bench_loader);
    command.add_option("--warmup", options.bench.warmup, "Steps before the timed ones.")
        ->capture_default_str();
    command.add_option("--steps", options.bench.steps, "Timed steps.")->capture_default_str();
    command
        .add_option("--out", options.files,
                    "Also write a .csv, .parquet, .json, .pdf, .svg or .png file.")
        ->type_name("FILE");
    options.import.add_to(command);
    add_parameter_flags(command, options.bench.settings, bears_on_loading);
}

}  // namespace edgewise::cli
