#include "app/cli/data_commands.h"

#include "app/cli/console.h"
#include "core/data/exploration/column_profiles.h"
#include "core/data/exploration/graph_structure.h"
#include "core/data/library/dataset_export.h"
#include "core/data/partition/partitioner.h"
#include "core/data/partition/renumbering.h"
#include "core/data/store/dataset_summary.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/export/predict.h"
#include "core/runs/workspace/outputs.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"

namespace edgewise::cli {
namespace {

struct FetchCommandOptions {
    std::string name;
    bool list = false;
    FetchOptions fetch;
};

void list_standard_sets(const Context& context) {
    Json result = Json::array();
    std::vector<Row> rows = {{"name", "nodes", "download", "dataset", "contents"}};
    for (const auto& set : standard_sets()) {
        std::vector<std::string> urls;
        for (const auto& source : set.sources) {
            for (const auto& file : source.files) urls.push_back(source.url(file));
        }
        result.push_back({{"name", set.name},
                          {"summary", set.summary},
                          {"nodes", set.counts.nodes},
                          {"classes", set.counts.classes},
                          {"download_bytes", set.download_bytes},
                          {"dataset_bytes", set.dataset_bytes},
                          {"urls", urls}});
        rows.push_back({set.name, grouped(set.counts.nodes), readable_bytes(set.download_bytes),
                        readable_bytes(set.dataset_bytes), set.summary});
    }
    context.report(result, [&] {
        print_table(rows);
        print_result(tr("The sizes are estimates."));
    });
}

void fetch_dataset(Context& context, const FetchCommandOptions& options) {
    if (options.list || options.name.empty()) {
        list_standard_sets(context);
        return;
    }
    const auto& set = standard_set(options.name);
    report_dataset(context,
                   context.workspace().datasets().fetch(set, options.fetch, console_progress()));
}

void add_fetch_command(CLI::App& data, Context& context) {
    auto [command, options] = context.add_command(
        data, "fetch", "Download, import and verify a standard dataset.", fetch_dataset);
    auto* name = command.add_option("NAME", options.name, "Such as cora or ogbn-products.");
    command
        .add_flag("--list", options.list,
                  "List the standard datasets. This is the default without NAME.")
        ->excludes(name);
    command
        .add_option("--mirror", options.fetch.mirror,
                    "A folder on a server that has the datasets' files. By default, "
                    "$EDGEWISE_MIRROR, or else each dataset's publisher.")
        ->type_name("URL");
    command
        .add_option("--proxy", options.fetch.download.proxy,
                    "The proxy. By default, $https_proxy, $http_proxy or $all_proxy.")
        ->type_name("URL");
    command.add_flag("--keep-archive", options.fetch.keep_archive,
                     "Keep the download after it has been imported.");
}

struct GenerateOptions {
    std::string shape = "demo";
    std::string name;
    double scale = 1;
    std::int64_t seed = 0;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> edges;
    std::optional<std::int64_t> features;
    std::optional<std::int32_t> classes;
};

ShapeSet chosen_shape_set(const GenerateOptions& options) {
    if (options.edges || options.features || options.classes) {
        throw InputError(tr("--edges, --features and --classes go with graphs, not with shapes."),
                         tr("Set the number of shapes with --nodes or --scale."));
    }
    ShapeSet set;
    set.shapes = options.nodes.value_or(scaled_size(set.shapes, options.scale));
    return set;
}

GraphShape chosen_graph_shape(const GenerateOptions& options) {
    auto shape = graph_shape(options.shape, options.scale);
    if (options.nodes && shape.nodes > 0)
        shape.edges =
            std::clamp<std::int64_t>(*options.nodes, 0, INT32_MAX) * (shape.edges / shape.nodes);
    shape.nodes = options.nodes.value_or(shape.nodes);
    shape.edges = options.edges.value_or(shape.edges);
    shape.features = options.features.value_or(shape.features);
    shape.classes = options.classes.value_or(shape.classes);
    return shape;
}

void generate_dataset(Context& context, const GenerateOptions& options) {
    const auto generate = [&](const auto& recipe) {
        return context.workspace().datasets().generate(recipe, options.seed, options.name,
                                                       console_progress());
    };
    report_dataset(context, options.shape == "shapes" ? generate(chosen_shape_set(options))
                                                      : generate(chosen_graph_shape(options)));
}

void add_generate_command(CLI::App& data, Context& context) {
    auto [command, options] = context.add_command(
        data, "generate",
        "Generate a graph with power-law degrees and planted classes, or point clouds.",
        generate_dataset);
    command.add_option("SHAPE", options.shape,
                       "The dataset whose size to copy: " + join(names_in(graph_shapes())) +
                           ". For point clouds, use shapes.");
    command.add_option("--name", options.name, "The dataset's name. By default, generated-SHAPE.");
    command.add_option("--scale", options.scale,
                       "Multiplies the number of nodes and edges, or of shapes.");
    command.add_option("--seed", options.seed, "The random seed.");
    command.add_option("--nodes", options.nodes, "Overrides the number of nodes, or of shapes.");
    command.add_option("--edges", options.edges, "Overrides the number of directed edges.");
    command.add_option("--features", options.features, "Overrides the number of features.");
    command.add_option("--classes", options.classes, "Overrides the number of classes.");
}

struct DatasetOptions {
    std::string dataset;
    std::string file;
    std::optional<std::int64_t> split;
    std::string run;
    std::string name;
    std::string method = "auto";
};

void show_dataset(Context& context, const DatasetOptions& options) {
    report_dataset(context,
                   context.workspace().datasets().resolve(options.dataset, console_progress()));
}

void profile_dataset(Context& context, const DatasetOptions& options) {
    const auto store = context.workspace().datasets();
    const auto progress = console_progress();
    const Dataset dataset(store.folder(store.resolve(options.dataset, progress).name));
    const auto& info = dataset.info();
    const auto structure = structure_of(dataset, progress);
    const auto profiles = profile_columns(dataset, progress);
    Json result = structure;
    result.update({{"name", info.name},
                   {"columns", profiles.columns},
                   {"note", text_or_null(profiles.note)}});
    for (std::size_t label = 0; label < info.class_sizes.size(); ++label)
        result["class_sizes"][info.class_name(label)] = info.class_sizes[label];
    context.report(result, [&] {
        print_table(summary_rows(structure, info));
        if (profiles.columns.empty()) return;
        print_result("");
        print_table(profiles.table());
        if (!profiles.note.empty()) print_result(profiles.note);
    });
}

void export_to_file(Context& context, const DatasetOptions& options) {
    const auto& workspace = context.workspace();
    const auto files = exported_files(options.file);
    // Tables get names of their own, but naming a source file is still a mistake.
    check_outputs(workspace, {{options.file}, {options.dataset}});
    check_outputs(workspace, {files, {options.dataset}});
    const auto store = context.workspace().datasets();
    const auto info = store.resolve(options.dataset, console_progress());
    if (options.run.empty()) {
        export_dataset(Dataset(store.folder(info.name)), options.file, options.split.value_or(0),
                       console_progress());
    } else {
        export_with_predictions(workspace, trained_run(workspace, find_run(workspace, options.run)),
                                info, options.file, options.split, console_progress());
    }
    context.report({{"name", info.name}, {"file", files.front()}, {"files", files}},
                   [&] { print_result(tr("Wrote %1.", join(files))); });
}

void renumber(Context& context, const DatasetOptions& options) {
    report_dataset(context, renumber_dataset(context.workspace().datasets(), options.dataset,
                                             options.method, options.name, console_progress()));
}

void remove_dataset(Context& context, const DatasetOptions& options) {
    context.workspace().datasets().remove(options.dataset);
    context.report({{"removed", options.dataset}},
                   [&] { print_result(tr("Removed %1.", options.dataset)); });
}

void list_datasets(Context& context) {
    const auto listing = context.workspace().datasets().list();
    for (const auto& problem : listing.problems) print_message(tr("Warning: %1", problem));
    Json result = Json::array();
    std::vector<Row> rows = {{"name", "nodes", "edges", "features", "classes", "size"}};
    for (const auto& info : listing.datasets) {
        result.push_back(summary_json(info));
        const auto sizes = size_cells(info);
        rows.push_back({info.name, sizes.nodes, sizes.edges, sizes.features, classes_cell(info),
                        readable_bytes(info.bytes)});
    }
    context.report(result, [&] { print_table(rows); });
}

}  // namespace

void report_dataset(const Context& context, const DatasetInfo& info) {
    context.report(summary_json(info), [&] {
        auto rows = summary_rows(info);
        rows.insert(rows.begin(), {tr("Name"), info.name});
        for (const auto& note : info.notes) rows.emplace_back(tr("Note"), note);
        print_table(rows);
    });
}

void add_data_commands(CLI::App& app, Context& context) {
    auto& data = context.add_group(app, "data", "Import, fetch, generate and export datasets.");
    add_import_command(data, context);
    add_fetch_command(data, context);
    add_generate_command(data, context);
    context.add_action(data, "list", "List the workspace's datasets.",
                       [&] { list_datasets(context); });

    const auto add_dataset_command = [&](const char* name, const char* summary, auto action) {
        auto added = context.add_command(data, name, summary, action);
        added.first.add_option("DATASET", added.second.dataset, "The dataset.")->required();
        if (action != remove_dataset) Context::add_memory_limit(added.first);
        return added;
    };
    add_dataset_command("info", "Show counts and statistics.", show_dataset);
    add_dataset_command("profile",
                        "Show components, homophily, and each column's values and encoding.",
                        profile_dataset);
    auto [command, options] = add_dataset_command(
        "export", "Write a dataset for PyG, Gephi, NetworkX or pandas.", export_to_file);
    command
        .add_option("FILE", options.file,
                    "The file to write: .npz with PyG's keys, .graphml or .gexf. With .parquet or "
                    ".csv, two tables are written, whose names end in -nodes and -edges.")
        ->required();
    command.add_option("--predictions", options.run, "Add this run's predictions as attributes.")
        ->type_name("RUN");
    command.add_option("--split", options.split,
                       "The split to write. By default, the first, or that of the run.");
    auto [renumberer, renumber_options] = add_dataset_command(
        "renumber", "Add a copy whose nodes are reordered by cluster, which trains faster.",
        renumber);
    renumberer.add_option("--name", renumber_options.name,
                          "The copy's name. By default, DATASET-local.");
    renumberer
        .add_option("--method", renumber_options.method, "The partitioner that finds the clusters.")
        ->type_name("auto|" + join(names_in(partitioner_catalogue()), "|"));
    add_dataset_command("remove", "Remove a dataset from the workspace. Its source files stay.",
                        remove_dataset);
}

}  // namespace edgewise::cli
