#include "core/learning/tasks/prediction_table.h"

namespace edgewise {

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

namespace {

std::vector<ColumnHeading> label_headings(const DatasetInfo& info, bool is_number) {
    std::vector<ColumnHeading> headings;
    headings.reserve(info.targets.size() + 2);
    for (const auto& target : info.targets)
        headings.push_back(
            {info.targets.size() == 1 ? "label" : "label(" + target.name + ")", ColumnType::Float});
    if (info.targets.empty())
        headings.push_back({"label", is_number ? ColumnType::Integer : ColumnType::Text});
    headings.push_back({"split"});
    return headings;
}

}  // namespace

RowNames label_cells(const Dataset& dataset, std::int64_t split) {
    const auto& info = dataset.info();
    if (!info.has_labels())
        throw InputError(tr("'%1' has no labels.", info.name), tr("Leave --with-labels out."));
    const NameColumn classes(info.class_names);
    const bool is_number = !info.multi_label && classes.type() == ColumnType::Integer;
    RowNames cells;
    cells.headings = label_headings(info, is_number);

    const auto roles = dataset.split(split < std::ssize(info.splits) ? split : 0);
    cells.add_cells = [=, &dataset, width = cells.headings.size()](std::int64_t row,
                                                                   TableWriter& table) {
        const auto& labels = dataset.labels();
        const auto target = NodeId(row);
        if (row < 0 || !labels.has_label(target)) {
            for (std::size_t cell = 0; cell < width; ++cell) table.add({});
            return;
        }
        for (const float value : labels.quantities_of(target))
            table.add(std::isnan(value) ? CellValue() : CellValue(value));
        if (labels.multi_label) table.add(std::string_view(label_text(dataset, target)));
        if (labels.targets == 0 && !labels.multi_label) table.add(classes[labels.of(target)[0]]);
        table.add(roles[row] == 0 ? CellValue() : CellValue(role_name(roles[row])));
    };
    return cells;
}

RowNames labels_of_given(RowNames labels, const Dataset& dataset, std::span<const NodePair> given) {
    if (!labels.add_cells) return labels;
    std::map<NodePair, std::int64_t> rows;
    for (const auto& pair : given) rows[pair] = -1;
    for (auto row = std::ssize(dataset.pairs()) - 1; row >= 0; --row) {
        if (const auto found = rows.find(dataset.pairs()[row]); found != rows.end())
            found->second = row;
    }
    labels.add_cells = [rows = std::move(rows), given, add = labels.add_cells](std::int64_t line,
                                                                               TableWriter& table) {
        add(rows.at(given[line]), table);
    };
    return labels;
}

}  // namespace edgewise
