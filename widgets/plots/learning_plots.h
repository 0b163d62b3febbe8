#pragma once

#include "core/runs/workspace/history.h"
#include "widgets/plots/series_plot.h"

namespace edgewise::ui {

/// A run's losses beside its scores, epoch by epoch.
class LearningPlots : public SeriesPlot {
    Q_OBJECT

public:
    LearningPlots();

    QSize paper_size() const override { return {720, 280}; }

    /// Starts afresh.
    void show_run(const RunRecord& run, XAxis axis);
    void append(const History& news);

private:
    XAxis axis_ = XAxis::Epoch;
    std::int64_t steps_per_epoch_ = 1;
    double score_scale_ = 1;
    double last_x_ = 0;

    SeriesGraph* step_loss_;
    SeriesGraph* loss_;
    SeriesGraph* valid_loss_;
    SeriesGraph* train_;
    SeriesGraph* valid_;
    SeriesGraph* test_;
};

}  // namespace edgewise::ui
