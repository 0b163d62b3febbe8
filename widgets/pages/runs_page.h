#pragma once

#include <QStackedWidget>

#include "widgets/backend.h"
#include "widgets/models/tables.h"

class QTableView;

namespace edgewise::ui {

/// All runs, newest first, above the view of the selected one.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunsPage(Backend& backend);

signals:
    void experiment_wanted(const Settings& settings);

private:
    QWidget* make_content();
    void update_table();
    void show_selection();
    void take_selection();
    /// The settings that repeat the selected run, or none if there is no such run.
    Settings selected_settings() const;

    Backend& backend_;
    RunsModel* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* table_;
    /// While the table follows the backend, its selection changes are not the user's.
    bool updating_ = false;
};

}  // namespace edgewise::ui
