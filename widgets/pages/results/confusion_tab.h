#pragma once

#include <QTableWidget>

#include "widgets/pages/results/result_tab.h"

namespace edgewise::ui {

/// The confusion matrix. Choosing a cell narrows the table to its rows.
class ConfusionTab : public ResultTab {
    Q_OBJECT

public:
    explicit ConfusionTab(Backend& backend);

private:
    void refresh(bool is_new_run) override;
    QTableWidgetItem* make_cell(std::size_t truth, std::size_t prediction) const;
    void choose_cell();

    QLabel* caption_;
    QTableWidget* table_;
    ConfusionMatrix matrix_;
};

}  // namespace edgewise::ui
