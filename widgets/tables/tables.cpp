#include "widgets/tables/tables.h"

#include <QSortFilterProxyModel>

#include "core/data/store/dataset_summary.h"
#include "core/experiment/settings/parameter.h"
#include "core/runs/tuner/search_axes.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// In a column with both, texts such as a dash come before all numbers.
class NumbersAndTexts : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const auto is_text = [](const QModelIndex& cell) {
            return cell.data(sort_role).typeId() == QMetaType::QString;
        };
        return is_text(left) != is_text(right) ? is_text(left)
                                               : QSortFilterProxyModel::lessThan(left, right);
    }
};

std::vector<ResultsModel::Column> results_columns() {
    std::vector<ResultsModel::Column> columns = {
        {ResultsModel::tr("Work"),
         [](const ComparedResult& result) { return Cell{qt(result.work)}; }}};
    for (const auto& column : result_columns()) {
        columns.push_back({qt(column.title), [&column](const ComparedResult& result) {
                               const auto [text, number] = column.cell(result);
                               return text_or_number_cell(text, number);
                           }});
    }
    return columns;
}

}  // namespace

DatasetsModel::DatasetsModel(QObject* parent)
    : RecordTableModel(
          {
              {tr("Name"), [](const DatasetInfo& info) { return Cell{qt(info.name)}; }},
              {tr("Nodes"),
               [](const DatasetInfo& info) {
                   return number_cell(size_cells(info).nodes, info.nodes);
               }},
              {tr("Edges"),
               [](const DatasetInfo& info) {
                   return number_cell(size_cells(info).edges, info.edges);
               }},
              {tr("Features"),
               [](const DatasetInfo& info) {
                   return number_cell(size_cells(info).features, info.features);
               }},
              {tr("Classes"),
               [](const DatasetInfo& info) {
                   return number_cell(classes_cell(info), info.outputs());
               }},
              {tr("Size"), [](const DatasetInfo& info) { return bytes_cell(info.bytes); }},
              {tr("Source", "of a dataset"),
               [](const DatasetInfo& info) {
                   return Cell{info.source.path.empty() ? tr("generated") : qt(info.source.path)};
               }},
          },
          parent) {}

ResultsModel::ResultsModel(QObject* parent) : RecordTableModel(results_columns(), parent) {}

PartitionersModel::PartitionersModel(QObject* parent)
    : RecordTableModel(
          {{tr("Partitioner"),
            [](const auto& row) { return Cell{qt(partitioner_entry(row.method).title)}; }},
           {tr("Edge cut"),
            [](const auto& row) {
                return Cell{
                    qt(grouped(row.edge_cut) + " (" + fixed(100 * row.cut_share(), 1) + "%)"),
                    double(row.edge_cut)};
            }},
           {tr("Imbalance"),
            [](const auto& row) { return Cell{qt(fixed(row.imbalance(), 3)), row.imbalance()}; }},
           {tr("Halo nodes"),
            [](const auto& row) { return count_cell(row.total(&PartSizes::halo)); }},
           {tr("Halo's features (calculated)"),
            [](const auto& row) { return bytes_cell(row.halo_bytes); }},
           {tr("Time"),
            [](const auto& row) { return Cell{qt(readable_duration(row.seconds)), row.seconds}; }}},
          parent) {}

TrialsModel::TrialsModel(QObject* parent) : RecordTableModel(columns(), parent) {}

std::vector<TrialsModel::Column> TrialsModel::columns() {
    const auto time = [](std::optional<double> seconds) {
        return Cell{seconds ? qt(readable_duration(*seconds)) : "–", seconds.value_or(INFINITY)};
    };
    std::vector<Column> all = {
        {tr("Trial"), [](const auto& row) { return count_cell(row.trial); }},
        {tr("State"),
         [](const auto& row) {
             return Cell{row.is_best ? "★ " + tr("Best") : state_text(row.state)};
         }},
        {tr("Per step"), [=](const auto& row) { return time(row.step_seconds); }}};
    for (const auto& axis : axis_catalogue()) {
        all.push_back({qt(parameter(axis.key).label), [key = axis.key](const TrialRow& row) {
                           const auto value = row.choice.contains(key) ? row.choice.at(key) : "";
                           const auto number = parse_integer(value);
                           return number ? count_cell(*number) : Cell{qt(value)};
                       }});
    }
    all.insert(
        all.end(),
        {{tr("Peak memory"), [](const auto& row) { return bytes_cell(row.peak_memory_bytes); }},
         {tr("Steps"), [](const auto& row) { return count_cell(row.steps); }},
         {tr("Switch"), [=](const auto& row) {
              return time(row.step_seconds ? std::optional(row.switch_seconds()) : std::nullopt);
          }}});
    return all;
}

QSortFilterProxyModel* sortable(QAbstractItemModel* model) {
    auto* proxy = new NumbersAndTexts(model);
    proxy->setSourceModel(model);
    proxy->setSortRole(sort_role);
    return proxy;
}

}  // namespace edgewise::ui
