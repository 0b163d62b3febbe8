#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/runs/export/predict.h"
#include "core/runs/workspace/outputs.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"

namespace edgewise::cli {
namespace {

struct PredictOptions {
    std::string run;
    std::string dataset;
    std::string out;
    std::string embeddings;
    bool probabilities = false;
    std::string device = "auto";
    std::string pairs;
    std::optional<std::int64_t> top_k;
    bool with_labels = false;
};

void write_predictions(Context& context, const PredictOptions& options) {
    if (options.out.empty() && options.embeddings.empty()) {
        throw InputError(tr("There is nowhere to write the predictions."),
                         tr("Add --out FILE.csv, --embeddings FILE.npy or both."));
    }
    const auto run = trained_run(context.workspace(), find_run(context.workspace(), options.run));
    check_outputs(context.workspace(), {{options.out, options.embeddings},
                                        {options.dataset, run.config.dataset, options.pairs}});
    const auto predicted =
        predict(context.workspace(), run,
                {options.dataset, options.out, options.embeddings, options.probabilities,
                 options.device, options.pairs, options.top_k, options.with_labels},
                console_progress());
    for (const auto& warning : predicted.warnings) print_message(tr("Warning: %1", warning));

    Json result = predicted;
    result["run"] = run.name;
    result["file"] = text_or_null(options.out);
    result["embeddings"] = text_or_null(options.embeddings);
    context.report(result, [&] {
        if (!options.out.empty()) {
            print_result(tr("Wrote %1: %2 predictions for %3, with the weights of epoch %4.",
                            options.out, grouped(predicted.rows), predicted.dataset,
                            predicted.epoch));
        }
        if (!options.embeddings.empty()) {
            print_result(tr("Wrote %1: %2 embeddings of width %3.", options.embeddings,
                            grouped(predicted.embedding_rows), predicted.embedding_width));
        }
    });
}

}  // namespace

void add_predict_command(CLI::App& app, Context& context) {
    auto [command, options] = context.add_command(
        app, "predict",
        "Predict for nodes, links, edges, graphs or shapes with a run's best weights.",
        write_predictions);
    command.add_option("RUN", options.run, "The run's name or number.")->required();
    command
        .add_option("--out", options.out,
                    "The table of predictions, as CSV, or as Parquet or Arrow if the name ends in "
                    ".parquet or .arrow.")
        ->type_name("FILE.csv");
    command
        .add_flag("--probabilities", options.probabilities,
                  "Add a column with each class's probability.")
        ->needs("--out");
    command
        .add_flag("--with-labels", options.with_labels,
                  "Add the columns label, with the truth, and split.")
        ->needs("--out");
    command
        .add_option(
            "--embeddings", options.embeddings,
            "Write the last hidden layer's output, in the table's row order. For links and edges, "
            "write each node's embedding. A name that ends in .csv or .parquet gives a table with "
            "IDs.")
        ->type_name("FILE.npy");
    auto* pairs =
        command
            .add_option("--pairs", options.pairs,
                        "For links and edges: a table of the sources and targets to predict for.")
            ->type_name("FILE.csv")
            ->needs("--out");
    command
        .add_option("--top-k", options.top_k,
                    "For links: how many of each node's best new links to list. Unless set, " +
                        to_text(usual_top_k) + ".")
        ->type_name("K")
        ->check(CLI::PositiveNumber)
        ->needs("--out")
        ->excludes(pairs);
    command
        .add_option("--dataset", options.dataset,
                    "Another dataset with the same features, by name or path. It needs no labels.")
        ->type_name("DATASET");
    command
        .add_option("--device", options.device,
                    "Where to compute. With auto, a GPU is used if the dataset is large enough to "
                    "gain from it.")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    Context::add_memory_limit(command);
}

}  // namespace edgewise::cli
