#include "core/data/library/import_preview.h"

#include <algorithm>

#include "core/base/json.h"
#include "core/data/library/recognize.h"
#include "core/data/tables/feature_columns.h"

namespace edgewise {
namespace {

TablePreview preview_of(const PlannedTable& plan) {
    TablePreview preview;
    preview.file = plan.file.path();
    preview.section = plan.section;
    preview.kind = plan.kind;
    if (!plan.table) return preview;
    preview.has_header = plan.has_header;
    preview.header_is_a_choice = !plan.table->traits().has_header;
    preview.headings = plan.headings;
    preview.roles = FeatureColumns::likely_roles(plan);
    constexpr std::size_t rows_to_show = 30;
    for (const auto& row : plan.body().first(std::min(rows_to_show, plan.body().size())))
        std::ranges::transform(row.cells, std::back_inserter(preview.rows.emplace_back()),
                               shown_cell);
    return preview;
}

}  // namespace

std::string TablePreview::selector(std::size_t column) const {
    return column_selector(section.empty() ? file.filename().string() : section,
                           has_header ? std::span(headings) : std::span<const std::string>(),
                           column);
}

ImportPreview preview_import(const ImportRequest& request, const Progress& progress) {
    ImportPreview preview;
    try {
        const auto source = recognize(request);
        preview.format = source.format();
        preview.suggested_name = source.suggested_name;
        if (source.tables.empty()) return preview;
        const auto plan = plan_tables(source.tables, source.request, progress);
        std::ranges::transform(plan.tables, std::back_inserter(preview.tables), preview_of);
        // Sort by file, so that the tables keep their places when the user corrects one.
        std::ranges::stable_sort(preview.tables, {}, &TablePreview::file);
        if (plan.fault) preview.problem = describe(*plan.fault);
    } catch (const InputError& error) {
        preview.problem = describe(error);
    }
    return preview;
}

void to_json(Json& json, const ImportPreview& preview) {
    json = {{"format", preview.format},
            {"name", preview.suggested_name},
            {"tables", Json::array()},
            {"problem", text_or_null(preview.problem)}};
    for (const auto& table : preview.tables) {
        Json columns = Json::array();
        for (std::size_t column = 0; column < table.headings.size(); ++column)
            columns.push_back(
                {{"heading", table.headings[column]}, {"role", name_of(table.roles[column]).key}});
        json["tables"].push_back({{"file", table.file},
                                  {"section", table.section},
                                  {"kind", name_of(table.kind).key},
                                  {"has_header", table.has_header},
                                  {"columns", columns},
                                  {"rows", table.rows}});
    }
}

}  // namespace edgewise
