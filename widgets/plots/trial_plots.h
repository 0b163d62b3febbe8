#pragma once

#include <QThreadPool>

#include "widgets/plots/panel_plot.h"
#include "widgets/plots/trial_axes.h"

namespace edgewise::ui {

class ImportanceBars;

struct TrialChart {
    TrialMeasure measure;
    /// The settings that get an axis.
    std::vector<std::string> keys;
    /// Trials' numbers, or 0.
    std::int64_t best = 0;
    std::int64_t marked = 0;
    double last_moment = 0;
    std::vector<PlottedTrial> trials = {};
    /// Moments and outcomes. If it is empty or a filter is on, the trials give the line.
    std::vector<std::pair<double, double>> best_so_far = {};
};

/// The history of a tuning or a search, its trials in parallel coordinates, and the importance of
/// its settings. Dragging across the history or along an axis filters the trials, and a click there
/// clears that filter.
class TrialPlots : public PanelPlot {
    Q_OBJECT

public:
    using Shares = std::map<std::string, double>;

    TrialPlots();

    const TrialChart& chart() const { return chart_; }
    void show_chart(TrialChart chart);
    /// Shows `of_all` unless a filter is on. Then it calls `among_kept` on another thread, whenever
    /// other trials have ended and pass the filter. Call `show_chart` first.
    void show_importance(const Shares& of_all, const std::function<Shares()>& among_kept);

    const TrialFilter& filter() const { return filter_; }
    void clear_filter();
    /// Where a coordinate lies on the screen.
    QPoint place_of(const std::string& key, double coordinate) const;

signals:
    void filter_changed();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        std::string key;
        QPoint start;
    };

    double height_of_failure() const;
    double fit_history();
    void draw_history();
    void draw_best_so_far();
    void draw_line(const PlottedTrial& trial);
    void draw_axes();
    void draw_filter();
    int column_of(const std::string& key) const;
    double coordinate_at(const std::string& key, QPoint place) const;
    void drag_to(QPoint place);

    Panel history_;
    Panel parallel_;
    ImportanceBars* shares_;
    QCPGraph* best_so_far_;
    /// Indexed by TrialState.
    std::array<QCPGraph*, 4> points_ = {};
    QCPGraph* filtered_out_;
    QCPGraph* marked_;

    TrialChart chart_;
    std::vector<TrialAxis> axes_;
    TrialFilter filter_;
    std::optional<Drag> drag_;
    /// The numbers of the trials whose importance is shown, or is being computed.
    std::optional<std::vector<std::int64_t>> weighed_;
    /// One thread, so that stale requests can be dropped.
    QThreadPool weighing_pool_;
};

}  // namespace edgewise::ui
