#pragma once

#include <QCoreApplication>

#include "core/runs/workspace/searches.h"
#include "widgets/tables/record_table_model.h"

namespace edgewise::ui {

struct SearchTrialRow : SearchTrial {
    const MetricEntry* metric = nullptr;
    bool is_finalist = false;
    bool is_winner = false;

    bool operator==(const SearchTrialRow&) const = default;
};

/// Has a column for every parameter.
class SearchTrialsModel : public RecordTableModel<SearchTrialRow, &SearchTrial::trial> {
    Q_DECLARE_TR_FUNCTIONS(SearchTrialsModel)

public:
    static constexpr int score_column = 2;
    static constexpr int first_setting_column = 5;

    explicit SearchTrialsModel(QObject* parent) : RecordTableModel(columns(), parent) {}

private:
    static std::vector<Column> columns();
};

}  // namespace edgewise::ui
