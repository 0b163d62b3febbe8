#pragma once

#include "widgets/pages/tuner/trial_axes.h"
#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// A search's history, its trials in parallel coordinates, and the importance of its axes. Dragging
/// across the history or along an axis filters the trials, and a click there clears that filter.
class TuningPlots : public PanelPlot {
    Q_OBJECT

public:
    TuningPlots();

    /// `marked` is a trial's number, or 0.
    void show_tuning(const Tuning& tuning, std::int64_t marked);
    void show_importance(const std::map<std::string, double>& shares);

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

    void draw_history(const Tuning& tuning, std::int64_t marked);
    void draw_line(const Trial& trial, const QPen& pen);
    void draw_axes();
    void draw_filter();
    int column_of(const std::string& key) const;
    double coordinate_at(const std::string& key, QPoint place) const;
    void drag_to(QPoint place);

    Panel history_;
    Panel parallel_;
    Panel importance_;
    QCPGraph* best_so_far_;
    /// Indexed by TrialState.
    std::array<QCPGraph*, 4> points_ = {};
    QCPGraph* filtered_out_;
    QCPGraph* marked_;
    QCPBars* shares_;

    std::vector<TrialAxis> axes_;
    TrialFilter filter_;
    std::optional<Drag> drag_;
};

}  // namespace edgewise::ui
