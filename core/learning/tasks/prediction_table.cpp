#include "core/learning/tasks/prediction_table.h"

namespace edgewise {

NodeCells::NodeCells(const Dataset& dataset)
    : ids_(dataset.node_names()),
      display_names_(dataset.display_names()),
      types_(dataset.info().node_types),
      ranges_(types_) {}

CellValue NodeCells::id(NodeId node) const {
    return ids_[ids_.has_names() ? node : node - ranges_.begin(ranges_.type_of(node))];
}

PredictionColumns embedding_columns(std::int64_t width) {
    PredictionColumns columns{{}, [](std::span<const float> values, TableWriter& table) {
                                  for (const float value : values) table.add(value);
                              }};
    for (std::int64_t at = 0; at < width; ++at)
        columns.headings.push_back({"embedding_" + to_text(at), ColumnType::Float});
    return columns;
}

void write_prediction_table(ConstMatrix outputs, const RowNames& ids,
                            const PredictionColumns& columns, const RowNames& names,
                            const TableOutput& output) {
    auto headings = ids.headings;
    headings.insert(headings.end(), columns.headings.begin(), columns.headings.end());
    headings.insert(headings.end(), names.headings.begin(), names.headings.end());
    const auto table = table_writer(output.format, headings, output.sink);
    for (std::int64_t row = 0; row < outputs.rows; ++row) {
        ids.add_cells(row, *table);
        columns.add_cells({outputs.row(row), std::size_t(outputs.columns)}, *table);
        if (names.add_cells) names.add_cells(row, *table);
    }
    table->finish();
}

}  // namespace edgewise
