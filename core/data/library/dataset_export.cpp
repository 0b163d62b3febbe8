#include "core/data/library/dataset_export.h"

#include <deque>

#include "core/data/library/dataset_tables.h"
#include "core/data/library/npz_export.h"

namespace edgewise {

std::vector<std::filesystem::path> exported_files(const std::filesystem::path& file) {
    if (!table_format_of(file)) return {file};
    const auto named = [&](const char* part) {
        return file.parent_path() / (file.stem().string() + part + file.extension().string());
    };
    return {named("-nodes"), named("-edges")};
}

bool has_attributes(const std::filesystem::path& file) {
    return table_format_of(file) ||
           is_one_of(lowercase(file.extension().string()), {".graphml", ".gexf"});
}

void export_dataset(const Dataset& dataset, const std::filesystem::path& file, std::int64_t split,
                    const Progress& progress, const std::filesystem::path& predictions) {
    if (!has_attributes(file)) {
        export_npz(dataset, file, split, progress);
        return;
    }
    auto graph = tables_of(dataset, split, predictions, progress);
    std::deque<AtomicFile> outputs;
    const ByteSink sink = [&](std::string_view bytes) { outputs.back().write(bytes); };
    const auto format = table_format_of(file);
    for (const auto& path : exported_files(file)) {
        outputs.emplace_back(path);
        if (!format) {
            (lowercase(file.extension().string()) == ".gexf" ? write_gexf : write_graphml)(graph,
                                                                                           sink);
            continue;
        }
        auto& table = outputs.size() == 1 ? graph.nodes : graph.edges;
        // In a table, "label" would be taken for the class.
        if (table.columns.size() > 1 && table.columns[1].name == "label")
            table.columns[1].name = "display_name";
        const auto writer = table_writer(*format, table.columns, sink);
        table.add_rows(*writer);
        writer->finish();
    }
    for (auto& output : outputs) output.commit();
}

}  // namespace edgewise
