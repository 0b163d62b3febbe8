#include "core/learning/tasks/prediction_table.h"

#include <cmath>

#include "core/data/formats/table.h"

namespace edgewise {

std::string name_cell(const std::string& name) {
    // A number such as -5 is not a formula, and marking it as text would break a join on it.
    const auto number = parse_real(name);
    return number && std::isfinite(*number) ? name : csv_text_cell(name);
}

NodeCells::NodeCells(const Dataset& dataset)
    : names_(dataset.node_names()), ranges_(dataset.info().node_types) {
    for (const auto& type : dataset.info().node_types) types_.push_back(name_cell(type.name));
}

std::string NodeCells::id(NodeId node) const {
    return names_.empty() ? to_text(node - ranges_.begin(ranges_.type_of(node)))
                          : name_cell(names_[node]);
}

PredictionColumns embedding_columns(std::int64_t width) {
    PredictionColumns columns{{}, [](std::span<const float> values, std::string& line) {
                                  for (const float value : values) line += "," + to_text(value);
                              }};
    for (std::int64_t at = 0; at < width; ++at)
        columns.headings.push_back("embedding_" + to_text(at));
    return columns;
}

void write_prediction_table(ConstMatrix outputs, const RowNames& names,
                            const PredictionColumns& columns, const ByteSink& sink) {
    constexpr std::size_t piece_bytes = 1U << 16U;
    auto text = names.headings;
    for (const auto& heading : columns.headings) text += "," + csv_text_cell(heading);
    text += '\n';
    for (std::int64_t node = 0; node < outputs.rows; ++node) {
        text += names.cells(node);
        columns.append_cells({outputs.row(node), std::size_t(outputs.columns)}, text);
        text += '\n';
        if (text.size() >= piece_bytes) sink(std::exchange(text, {}));
    }
    sink(text);
}

}  // namespace edgewise
