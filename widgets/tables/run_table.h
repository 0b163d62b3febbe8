#pragma once

#include <QTableView>

#include "widgets/support/backend.h"
#include "widgets/tables/run_list_model.h"

namespace edgewise::ui {

/// A table of runs whose selection is the one that all pages share.
class RunTable : public QObject {
public:
    /// The view owns this and the model.
    RunTable(Backend& backend, const QString& name, const QString& accessible_name,
             RunListModel* model);

    QTableView* view() const { return view_; }
    RunListModel& model() const { return *model_; }
    /// Returns whether runs were added or removed.
    bool show_runs(std::vector<RunId> ids);
    /// The selected runs among those shown, from the top.
    std::vector<const RunRecord*> selected() const;

private:
    void show_selection();
    void take_selection();

    Backend& backend_;
    RunListModel* model_;
    QTableView* view_;
    /// Set while the table is updated from the backend, so that selection changes are not taken for
    /// the user's.
    bool updating_ = false;
};

/// Copies of those that meet the condition.
std::vector<RunRecord> runs_where(const std::vector<const RunRecord*>& runs,
                                  const std::function<bool(const RunRecord&)>& condition);

}  // namespace edgewise::ui
