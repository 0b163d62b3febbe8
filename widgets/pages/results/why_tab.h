#pragma once

#include "core/runs/results/explanation.h"
#include "widgets/pages/results/result_tab.h"
#include "widgets/plots/drawing_view.h"
#include "widgets/tables/sorted_table.h"

namespace edgewise::ui {

/// One answer's explanation: the neighbourhood, and the columns and nodes that mattered most.
class WhyTab : public ResultTab {
    Q_OBJECT

public:
    explicit WhyTab(Backend& backend);

    /// The tab must be shown.
    void explain_row(NodeId row);
    std::optional<NodeId> row() const { return row_; }

private:
    void refresh(bool is_new_run) override;
    void show_only(const QString& message);
    void show_explanation(const Shared<Explanation>& explanation);

    QLabel* headline_;
    QLabel* summary_;
    DrawingView* view_;
    SortedTable* columns_;
    SortedTable* neighbors_;
    std::optional<NodeId> row_;
    Shared<Explanation> shown_;
};

}  // namespace edgewise::ui
