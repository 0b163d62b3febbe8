#pragma once

#include <QWidget>

#include "widgets/backend.h"
#include "widgets/pages/export_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace edgewise::ui {

class RankBreakdown;
class RunPlots;

/// The selected run, live.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Backend& backend);

private:
    void connect_controls();
    void show_state();
    void list_ranks();
    void redraw();
    QString progress_text(const RunRecord& run) const;
    void stop();
    void resume();
    std::vector<ExportSubject::DataFormat> model_formats(const RunRecord& run) const;
    void open_export_dialog();

    Backend& backend_;
    QLabel* name_;
    QLabel* progress_;
    QLabel* error_;
    QComboBox* x_axis_;
    QComboBox* rank_;
    QCheckBox* follow_;
    QPushButton* stop_;
    QPushButton* resume_;
    QPushButton* export_;
    RunPlots* plots_;
    RankBreakdown* breakdown_;
    /// The run and its epoch length when the plots were last drawn afresh.
    std::pair<RunId, std::int64_t> drawn_;
};

}  // namespace edgewise::ui
