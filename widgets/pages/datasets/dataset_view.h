#pragma once

#include <QLabel>
#include <QTabWidget>
#include <set>

#include "core/data/exploration/column_profiles.h"
#include "core/data/exploration/graph_explorer.h"
#include "widgets/support/latest_task.h"

namespace edgewise::ui {

class ChartRow;
class DatasetPlots;
class FactList;
class GraphTab;
class LongTable;
class SortedTable;

/// One dataset: its facts, a drawing, its nodes and its columns. A tab does no work until it is
/// shown.
class DatasetView : public QTabWidget {
    Q_OBJECT

public:
    explicit DatasetView(Backend& backend);

    void show_dataset(const DatasetInfo& info);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* make_overview();
    QWidget* make_columns_tab();
    void show_facts(const std::vector<std::pair<std::string, std::string>>& measured);
    void fill_current_tab();
    void stop_filling();
    /// `work` gets the dataset's folder and a Progress, on a worker thread.
    void fill_with(const auto& work, const auto& done);
    void measure_structure();
    void list_nodes();
    void list_columns();
    /// Calls `then` on the GUI thread, once the dataset has been opened.
    void with_explorer(const std::function<void()>& then);

    Backend& backend_;
    DatasetInfo info_;
    std::filesystem::path folder_;
    Shared<GraphExplorer> explorer_;
    /// The tabs that have been filled for this dataset, or are being filled.
    std::set<int> filled_;
    LatestTask task_;
    /// The tab that `task_` works for.
    std::optional<int> filling_;

    FactList* facts_;
    QLabel* notes_;
    DatasetPlots* plots_;
    GraphTab* graph_;
    LongTable* nodes_;
    SortedTable* columns_;
    QLabel* columns_note_;
    ChartRow* distribution_;
    Shared<ColumnProfiles> profiles_;
};

}  // namespace edgewise::ui
