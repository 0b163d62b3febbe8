#pragma once

#include <QCoreApplication>

#include "core/data/partition/partitioning.h"
#include "core/data/store/dataset_info.h"
#include "core/lab/benchmarks/comparison.h"
#include "core/runs/workspace/tunings.h"
#include "widgets/tables/record_table_model.h"

class QSortFilterProxyModel;

namespace edgewise::ui {

class DatasetsModel : public RecordTableModel<DatasetInfo, &DatasetInfo::name> {
    Q_DECLARE_TR_FUNCTIONS(DatasetsModel)

public:
    explicit DatasetsModel(QObject* parent);
};

class ResultsModel : public RecordTableModel<ComparedResult, &ComparedResult::id> {
    Q_DECLARE_TR_FUNCTIONS(ResultsModel)

public:
    static constexpr int workload_column = 0;

    explicit ResultsModel(QObject* parent);
};

class PartitionersModel : public RecordTableModel<PartitionQuality, &PartitionQuality::method> {
    Q_DECLARE_TR_FUNCTIONS(PartitionersModel)

public:
    explicit PartitionersModel(QObject* parent);
};

struct TrialRow : Trial {
    bool is_best = false;

    bool operator==(const TrialRow&) const = default;
};

/// Has a column for every axis that the tuner knows.
class TrialsModel : public RecordTableModel<TrialRow, &Trial::trial> {
    Q_DECLARE_TR_FUNCTIONS(TrialsModel)

public:
    static constexpr int first_axis_column = 3;

    explicit TrialsModel(QObject* parent);

private:
    static std::vector<Column> columns();
};

/// Lets a view sort the model on its numbers.
QSortFilterProxyModel* sortable(QAbstractItemModel* model);

}  // namespace edgewise::ui
