#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/base/stopwatch.h"
#include "core/data/partition/partition_writer.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/workspace/outputs.h"

namespace edgewise::cli {
namespace {

struct PartitionOptions {
    std::string dataset;
    std::string out;
    PartitionRequest request;
};

void partition_dataset(Context& context, const PartitionOptions& options) {
    if (options.request.method != "auto") partitioner_entry(options.request.method);
    check_outputs(context.workspace(), {{options.out}, {options.dataset}});
    if (!options.out.empty()) check_partition_destination(options.out);
    const auto store = context.workspace().datasets();
    const auto progress = console_progress();
    const Dataset dataset(store.folder(store.resolve(options.dataset, progress).name));
    const auto partitioning = [&] {
        // METIS cannot be cancelled, and nothing has been written yet, so let Ctrl+C end the
        // process.
        const AbruptInterrupts abrupt;
        return partition(dataset, options.request, progress);
    }();
    const Stopwatch writing;
    if (!options.out.empty()) write_partitions(dataset, partitioning, options.out, progress);
    for (const auto& warning : partitioning.quality.warnings)
        print_message(tr("Warning: %1", warning));

    Json result = partitioning.quality;
    result["out"] = text_or_null(options.out);
    result["write_seconds"] = options.out.empty() ? Json() : Json(writing.seconds());
    context.report(result, [&] {
        auto rows = summary_rows(partitioning.quality);
        rows.emplace_back(tr("Written"), options.out.empty()
                                             ? tr("nowhere, as there was no --out")
                                             : tr("to %1, in %2", options.out,
                                                  readable_duration(writing.seconds())));
        print_table(rows);
    });
}

}  // namespace

void add_partition_command(CLI::App& app, Context& context) {
    auto [command, options] = context.add_command(
        app, "partition", "Split a graph into parts, and write PyG's partition directory.",
        partition_dataset);
    auto& request = options.request;
    command.add_option("DATASET", options.dataset, "The dataset.")->required();
    command.add_option("--parts", request.parts, "How many parts.")->type_name("K")->required();
    command
        .add_option("--out", options.out,
                    "The directory to write. Without it, the parts are only measured.")
        ->type_name("DIR");
    command
        .add_option("--method", request.method,
                    "The partitioner. auto uses metis, or fennel if the graph is too large for it.")
        ->type_name("auto|" + join(names_in(partitioner_catalogue()), "|"));
    command.add_flag("--balance-training", request.balance_training,
                     "Also balance the training nodes across the parts.");
    command.add_flag("--balance-edges", request.balance_edges,
                     "Also balance the edges across the parts.");
    command.add_option("--split", request.split,
                       "The split whose training nodes are balanced and counted.");
    command.add_option("--seed", request.seed, "The seed for METIS and the random partitioner.")
        ->check(CLI::NonNegativeNumber);
    Context::add_memory_limit(command);
}

}  // namespace edgewise::cli
