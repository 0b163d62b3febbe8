#pragma once

#include "core/base/progress.h"
#include "core/data/store/import_request.h"

namespace edgewise {

struct TablePreview {
    std::filesystem::path file;
    /// The key under which a JSON file has this table, if it has two.
    std::string section;
    TableKind kind = TableKind::Unused;
    bool has_header = false;
    /// False where the format settles it.
    bool header_is_a_choice = false;
    std::vector<std::string> headings;
    std::vector<ColumnRole> roles;
    /// The first rows, with long cells cut short.
    std::vector<std::vector<std::string>> rows;

    /// How a ColumnChoice names one of these columns.
    std::string selector(std::size_t column) const;
};

/// What an import would make of the files, judged by their first rows.
struct ImportPreview {
    std::string format;
    std::string suggested_name;
    std::vector<TablePreview> tables;
    /// Why the import would fail, with the remedy. The tables are still shown, to be corrected.
    std::string problem;
};

ImportPreview preview_import(const ImportRequest& request, const Progress& progress = {});

void to_json(nlohmann::json& json, const ImportPreview& preview);

}  // namespace edgewise
