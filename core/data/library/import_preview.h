#pragma once

#include "core/base/progress.h"
#include "core/data/store/import_request.h"

namespace edgewise {

struct TablePreview {
    std::filesystem::path file;
    /// The key of this table within a JSON file that holds two tables.
    std::string section;
    TableKind kind = TableKind::Unused;
    bool has_header = false;
    /// Whether the user can choose if there is a header. False if the format decides.
    bool header_is_a_choice = false;
    std::vector<std::string> headings;
    std::vector<ColumnRole> roles;
    /// The first rows, with long cells cut short.
    std::vector<std::vector<std::string>> rows;

    /// The text by which a ColumnChoice refers to this column.
    std::string selector(std::size_t column) const;
};

/// How an import would read the files, judged from their first rows.
struct ImportPreview {
    std::string format;
    std::string suggested_name;
    std::vector<TablePreview> tables;
    /// Why the import would fail, with the remedy. `tables` is still filled, for the user to
    /// correct.
    std::string problem;
};

ImportPreview preview_import(const ImportRequest& request, const Progress& progress = {});

void to_json(nlohmann::json& json, const ImportPreview& preview);

}  // namespace edgewise
