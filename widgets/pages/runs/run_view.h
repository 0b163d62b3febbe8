#pragma once

#include <QWidget>

#include "core/runs/analysis/advice.h"
#include "core/runs/analysis/figure.h"
#include "widgets/support/backend.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace edgewise::ui {

class LearningPlots;
class RankBreakdown;
class RunPlots;
class SeriesPlot;

/// The selected run, live.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Backend& backend);

signals:
    void experiment_wanted(const Settings& settings);
    void search_wanted();

private:
    void lay_out();
    void connect_controls();
    void fill_view_menu(QMenu& menu);
    FigureContent content() const;
    void show_state();
    void list_ranks();
    void redraw();
    void take_history(const History& news);
    void recount_times();
    void show_advice();
    bool shows_machine() const;
    SeriesPlot* shown_plot() const;
    QString progress_text(const RunRecord& run) const;
    void stop();
    void try_advice();
    void open_export_dialog();

    Backend& backend_;
    QLabel* name_;
    QLabel* progress_;
    QLabel* error_;
    QPushButton* remedy_;
    QComboBox* x_axis_;
    QComboBox* rank_;
    QCheckBox* follow_;
    QPushButton* stop_;
    QPushButton* resume_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    LearningPlots* learning_;
    RunPlots* plots_;
    RankBreakdown* breakdown_;
    QLabel* advice_text_;
    QPushButton* try_advice_;
    /// One of these two is shown.
    QWidget* of_training_;
    QWidget* of_search_;

    std::int64_t smoothing_;
    /// The times in the brushed range, or else in the whole run.
    TimeBreakdown times_;
    Settings advised_change_;
    /// The run and its epoch length when the plots were last drawn afresh.
    std::pair<RunId, std::int64_t> drawn_;
};

}  // namespace edgewise::ui
