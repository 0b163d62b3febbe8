#include "app/cli/import_flags.h"

#include "app/cli/console.h"
#include "core/data/store/dataset_splits.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/machine/memory.h"
#include "core/runs/launch/run_dataset.h"

namespace edgewise::cli {
namespace {

template <typename Choice>
std::string keys_of() {
    std::vector<std::string> keys;
    for (const auto& name : choice_names<Choice>()) keys.push_back(name.key);
    return join(keys);
}

/// Splits at the last "=", since a file name or heading may contain one too.
template <typename Choice>
std::pair<std::string, Choice> assignment(const std::string& text, const char* flag) {
    const auto equals = text.rfind('=');
    if (equals == std::string::npos)
        throw InputError(
            tr("%1 %2 must end with '=' and one of: %3.", flag, text, keys_of<Choice>()));
    return {text.substr(0, equals), choice_named<Choice>(text.substr(equals + 1))};
}

}  // namespace

void import_for_task(const std::string& text, ImportRequest& request) {
    Config config;
    parameter("task").set(config, text);
    if (config.task != "auto") task_entry(config).shape_import(request);
}

void ImportFlags::add_to(CLI::App& command, const std::string& group) {
    const auto add = [&](const char* flag, auto& value, const char* type, const std::string& help) {
        command.add_option(flag, value, help)
            ->type_name(type)
            ->allow_extra_args(false)
            ->group(group);
    };
    add("--edges", request_.edges, "FILE", "A table with a row for each edge.");
    add("--nodes", request_.nodes, "FILE", "A table with a row for each node.");
    add("--features", features_, "FILE", "A table of features.");
    add("--labels", labels_, "FILE", "A table of labels.");
    add("--table", tables_, "FILE=KIND", "What a table is: " + keys_of<TableKind>() + ".");
    add("--header", with_header_, "FILE", "This table's first row is a header.");
    add("--no-header", without_header_, "FILE", "This table's first row is data, not a header.");
    add("--id", request_.id_column, "COLUMN", "The column of node IDs.");
    add("--label", request_.label_column, "COLUMN,...",
        "The label column, of the nodes or the edges. Give several for multi-label data (columns "
        "of 0 and 1), or for several "
        "regression targets.");
    const auto name_unlabelled = [this](const std::string& values) {
        request_.unlabelled_values = values;
    };
    command
        .add_option_function<std::string>(
            "--unlabelled", name_unlabelled,
            "The labels that mean 'no label', such as -1 or unknown. With '', only empty ones do.")
        ->type_name("VALUES")
        ->group(group);
    add("--ignore", request_.ignored_columns, "COLUMN,...", "Columns to leave out.");
    add("--column", columns_, "COLUMN=ROLE",
        "What a column is: " + keys_of<ColumnRole>() +
            ". COLUMN is a heading, FILE:HEADING or FILE:NUMBER.");
    command
        .add_option("--folds", request_.folds,
                    "Cross-validate: draw this many stratified folds as the dataset's splits. "
                    "Training runs all of them, unless you give --split or --splits.")
        ->type_name("K")
        ->check(CLI::Range(std::int64_t{2}, most_folds))
        ->group(group);
    add("--split-by", request_.split_by, "COLUMN",
        "Split by this column of the nodes, edges or graphs. With dates or times, the earliest "
        "train, and a target sees only the edges up to its own time. With groups, such as "
        "customers, each group stays in one part.");
    add("--split-shares", shares_, "TRAIN/VALID/TEST",
        "Draw a split with these shares, such as 80/10/10, in place of any that the files give.");
    add("--where", request_.conditions, "CONDITION",
        "Keep only the rows that meet a condition, such as type=airport, type!=a,b or year>=2020. "
        "The edges of nodes that are left out go too. Repeat it for several conditions.");
    add("--display-name", display_name_, "COLUMN",
        "A column that names the nodes in predictions and exports, beside their IDs.");
    add("--decimal", decimal_mark_, "MARK",
        "The decimal mark: point or comma. The other then groups thousands.");
    add("--ids", id_spelling_, "SPELLING",
        "How to compare IDs: as numbers (7.0 is 7), or as text (they differ).");
    add("--format", format_, "FORMAT",
        "Use metis for a METIS file with any name, bipartite if the two ends of an edge are "
        "different types of node, or unipartite if they are not.");
    auto* undirected =
        command.add_flag("--undirected", undirected_, "Add reverse edges and merge duplicates.");
    auto* directed = command.add_flag("--directed", directed_, "Keep the edges as stored.");
    undirected->group(group)->excludes(directed->group(group));
}

ImportRequest ImportFlags::request_for(const std::vector<std::string>& paths) const {
    auto request = request_;
    for (const auto& path : paths) {
        if (request.path.empty()) {
            request.path = path;
        } else {
            request.tables.push_back({path});
        }
    }
    for (const auto& file : features_) request.tables.push_back({file, TableKind::Features});
    for (const auto& file : labels_) request.tables.push_back({file, TableKind::Labels});
    for (const auto& text : tables_) {
        const auto [file, kind] = assignment<TableKind>(text, "--table");
        request.tables.push_back({file, kind});
    }
    for (const auto& file : with_header_) request.tables.push_back({file, {}, true});
    for (const auto& file : without_header_) request.tables.push_back({file, {}, false});
    for (const auto& text : columns_) {
        const auto [column, role] = assignment<ColumnRole>(text, "--column");
        request.columns.push_back({column, role});
    }
    if (!display_name_.empty()) request.columns.push_back({display_name_, ColumnRole::Name});
    if (!shares_.empty()) request.shares = parse_shares(shares_);
    if (!format_.empty()) request.format = choice_named<GraphFormat>(format_);
    if (!decimal_mark_.empty()) request.decimal_mark = choice_named<DecimalMark>(decimal_mark_);
    if (!id_spelling_.empty()) request.id_spelling = choice_named<IdSpelling>(id_spelling_);
    if (directed_) request.direction = Direction::AsStored;
    if (undirected_) request.direction = Direction::Undirected;
    return request;
}

Grid ImportFlags::with_datasets_imported(const Workspace& workspace, Grid grid) const {
    if (!request_.edges.empty()) grid.try_emplace("dataset", Texts{request_.edges});
    if (!grid.contains("dataset")) return grid;
    if (request_.folds > 0 && !grid.contains("split"))
        grid.try_emplace("splits", Texts{to_text(request_.folds)});
    // The run's limit also holds for its import.
    if (grid.contains("memory_limit"))
        limit_memory(parse_bytes(grid.at("memory_limit").front()).value_or(0));
    for (auto& dataset : grid.at("dataset")) {
        if (dataset.empty()) continue;
        auto request = request_for({dataset});
        if (grid.contains("task") && grid.at("task").size() == 1)
            import_for_task(grid.at("task").front(), request);
        if (grid.contains("edge_type") && !grid.contains("task"))
            request.targets = TargetKind::Links;
        dataset = dataset_name_for(workspace, request, console_progress());
    }
    limit_memory(0);
    return grid;
}

Settings ImportFlags::with_dataset_imported(const Workspace& workspace, Settings settings) const {
    const auto grid = with_datasets_imported(workspace, grid_of(settings));
    for (const char* key : {"dataset", "splits"}) {
        if (grid.contains(key)) settings[key] = grid.at(key).front();
    }
    return settings;
}

}  // namespace edgewise::cli
