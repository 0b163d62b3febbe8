#include "app/cli/console.h"
#include "app/cli/data_commands.h"
#include "app/cli/import_flags.h"
#include "app/cli/parameter_flags.h"
#include "core/data/formats/table.h"
#include "core/data/library/import_preview.h"

namespace edgewise::cli {
namespace {

using Texts = std::vector<std::string>;

struct ImportOptions {
    Texts paths;
    ImportFlags flags;
    std::string name;
    std::string task = "auto";
    bool preview = false;
};

void print_preview(const ImportPreview& preview) {
    if (!preview.format.empty()) print_result(tr("Format: %1", preview.format));
    for (const auto& table : preview.tables) {
        print_result("");
        print_result(table.file.filename().string() +
                     (table.section.empty() ? "" : ":" + table.section) + ": " +
                     name_of(table.kind).key);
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
    auto request = options.flags.request_for(options.paths);
    import_for_task(options.task, request);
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
    command.add_option("PATH", options.paths, "A file, folder or archive, and any further tables.");
    command.add_option("--name", options.name,
                       "The dataset's name. By default, it is named after the path.");
    command
        .add_option("--task", options.task,
                    "Classification or regression. With auto, the labels' values decide.")
        ->type_name(value_name(parameter("task")));
    command.add_flag("--preview", options.preview,
                     "Show how each file and column would be read, and import nothing.");
    Context::add_memory_limit(command);
    options.flags.add_to(command, command.get_option("--name")->get_group());
}

}  // namespace edgewise::cli
