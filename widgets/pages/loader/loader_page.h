#pragma once

#include <QStackedWidget>

#include "widgets/controls/parameter_fields.h"
#include "widgets/support/backend.h"
#include "widgets/tables/record_table_model.h"

class QLabel;
class QPushButton;
class QTableView;

namespace edgewise::ui {

class LoaderPlot;
class PipelineView;

/// Placements, overlap and caches side by side, on a few steps of one training.
class LoaderPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit LoaderPage(Backend& backend);

signals:
    void import_wanted();
    void experiment_wanted(const Settings& settings);

private:
    using Model = RecordTableModel<LoaderResult, &LoaderResult::number>;

    QWidget* make_content();
    QWidget* make_results();

    void update_datasets();
    void validate();
    void compare();
    void add_result(const LoaderResult& result);
    /// Null if no row is selected.
    const LoaderResult* selected() const;
    void show_selected();
    void open_export_dialog();

    Backend& backend_;
    ParameterFields fields_{this, [this] { validate(); }};
    /// The benchmark when the form was last valid, and the benchmark that produced the results.
    LoaderBench bench_;
    LoaderBench compared_;
    std::vector<LoaderResult> results_;

    QLabel* plan_;
    QPushButton* copy_;
    QPushButton* compare_;
    QPushButton* use_;
    Model* model_;
    QTableView* table_;
    PipelineView* pipeline_;
    LoaderPlot* plot_;
    QStackedWidget* lower_;
};

}  // namespace edgewise::ui
