#include "app/cli/console.h"
#include "app/cli/data_commands.h"
#include "core/datasets/import_preview.h"
#include "core/formats/table.h"

namespace edgewise::cli {
namespace {

using Texts = std::vector<std::string>;

struct ImportOptions {
    ImportRequest request;
    Texts paths;
    Texts features;
    Texts labels;
    Texts tables;
    Texts with_header;
    Texts without_header;
    Texts columns;
    std::string format;
    std::string decimal_mark;
    std::string name;
    bool directed = false;
    bool undirected = false;
    bool preview = false;
};

template <typename Choice>
std::string keys_of() {
    Texts keys;
    for (const auto& name : choice_names<Choice>()) keys.push_back(name.key);
    return join(keys);
}

/// The user's own text, on the left, may have an equals sign too.
template <typename Choice>
std::pair<std::string, Choice> assignment(const std::string& text, const char* flag) {
    const auto equals = text.rfind('=');
    if (equals == std::string::npos)
        throw InputError(tr("%1 %2 lacks '=' and one of: %3.", flag, text, keys_of<Choice>()));
    return {text.substr(0, equals), choice_named<Choice>(text.substr(equals + 1))};
}

ImportRequest request_from(const ImportOptions& options) {
    auto request = options.request;
    for (const auto& path : options.paths) {
        if (request.path.empty()) {
            request.path = path;
        } else {
            request.tables.push_back({path});
        }
    }
    for (const auto& file : options.features) request.tables.push_back({file, TableKind::Features});
    for (const auto& file : options.labels) request.tables.push_back({file, TableKind::Labels});
    for (const auto& text : options.tables) {
        const auto [file, kind] = assignment<TableKind>(text, "--table");
        request.tables.push_back({file, kind});
    }
    for (const auto& file : options.with_header) request.tables.push_back({file, {}, true});
    for (const auto& file : options.without_header) request.tables.push_back({file, {}, false});
    for (const auto& text : options.columns) {
        const auto [column, role] = assignment<ColumnRole>(text, "--column");
        request.columns.push_back({column, role});
    }
    if (!options.format.empty()) request.format = choice_named<GraphFormat>(options.format);
    if (!options.decimal_mark.empty())
        request.decimal_mark = choice_named<DecimalMark>(options.decimal_mark);
    if (options.directed) request.direction = Direction::AsStored;
    if (options.undirected) request.direction = Direction::Undirected;
    return request;
}

void print_preview(const ImportPreview& preview) {
    if (!preview.format.empty()) print_result(tr("Format: %1", preview.format));
    for (const auto& table : preview.tables) {
        print_result("\n" + table.file.filename().string() + ": " + name_of(table.kind).key);
        if (table.kind == TableKind::Unused) continue;
        constexpr std::size_t most_columns = 40;
        std::vector<Row> rows = {{"", "column", "role", "first values"}};
        for (std::size_t at = 0; at < std::min(table.headings.size(), most_columns); ++at) {
            Texts values;
            for (std::size_t row = 0; row < std::min<std::size_t>(table.rows.size(), 4); ++row)
                values.push_back(table.rows[row][at]);
            rows.push_back({to_text(at + 1), shown_cell(table.headings[at]),
                            name_of(table.roles[at]).key, shown_cell(join(values, " | "))});
        }
        print_table(rows);
        if (table.headings.size() > most_columns)
            print_result(tr("and %1 more columns", table.headings.size() - most_columns));
    }
}

void import_dataset(Context& context, const ImportOptions& options) {
    const auto request = request_from(options);
    if (!options.preview) {
        report_dataset(context, context.workspace().datasets().import(request, options.name,
                                                                      console_progress()));
        return;
    }
    const auto preview = preview_import(request, console_progress());
    context.report(preview, [&] { print_preview(preview); });
    if (!preview.problem.empty()) throw InputError(preview.problem);
}

}  // namespace

void add_import_command(CLI::App& data, Context& context) {
    auto added = context.add_command(
        data, "import", "Import a graph or point clouds from files, a folder or an archive.",
        import_dataset);
    auto& command = added.first;
    auto& options = added.second;
    auto& request = options.request;
    const auto add = [&](const char* flag, auto& value, const char* type, const std::string& help) {
        command.add_option(flag, value, help)->type_name(type)->allow_extra_args(false);
    };
    command.add_option("PATH", options.paths,
                       "A file, folder or zip archive, and any further tables.");
    command.add_option("--name", options.name,
                       "The dataset's name. Otherwise it is named after the path.");
    command.add_flag("--preview", options.preview,
                     "Show what each file and column would be, and import nothing.");
    add("--edges", request.edges, "FILE", "A table with a row for each edge.");
    add("--nodes", request.nodes, "FILE", "A table with a row for each node.");
    add("--features", options.features, "FILE", "A table of features.");
    add("--labels", options.labels, "FILE", "A table of labels.");
    add("--table", options.tables, "FILE=KIND", "What a table is: " + keys_of<TableKind>() + ".");
    add("--header", options.with_header, "FILE", "This table's first row is a header.");
    add("--no-header", options.without_header, "FILE", "It is not.");
    add("--id", request.id_column, "COLUMN", "The column of node IDs.");
    add("--label", request.label_column, "COLUMN,...",
        "The label column, or several of 0 and 1 for multi-label.");
    add("--ignore", request.ignored_columns, "COLUMN,...", "Columns to leave out.");
    add("--column", options.columns, "COLUMN=ROLE",
        "What a column is: " + keys_of<ColumnRole>() +
            ". COLUMN is a heading, FILE:HEADING or FILE:NUMBER.");
    add("--decimal", options.decimal_mark, "MARK",
        "point or comma; the other then groups thousands.");
    add("--format", options.format, "FORMAT",
        "metis under any file name, or bipartite for a Matrix Market file.");
    command.add_flag("--undirected", options.undirected, "Add reverse edges and merge duplicates.")
        ->excludes(command.add_flag("--directed", options.directed, "Keep the edges as stored."));
}

}  // namespace edgewise::cli
