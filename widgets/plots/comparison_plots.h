#pragma once

#include "widgets/plots/series_plot.h"

namespace edgewise::ui {

/// A comparison with its curves ready to draw. Making one is slow, and touches no widget.
struct PreparedComparison {
    struct Curves {
        std::shared_ptr<Series> mean;
        std::shared_ptr<Series> low;
        std::shared_ptr<Series> high;
        std::shared_ptr<Series> endings;
        std::vector<std::shared_ptr<Series>> faint;
        std::int64_t count = 0;
    };

    RunComparison comparison;
    FigureContent content;
    /// The curves of the first groups, up to the number of styles.
    std::vector<Curves> curves;
};

PreparedComparison prepare_comparison(RunComparison comparison, const FigureContent& content,
                                      const std::function<Curve(const RunRecord&)>& curve_of);

/// Each group's mean over its seeds, within a band.
class CurvesPlot : public SeriesPlot {
    Q_OBJECT

public:
    CurvesPlot();

    /// The zoom stays unless the horizontal axis has changed.
    void show_comparison(const PreparedComparison& prepared);
    QSize paper_size() const override { return {720, 330}; }

private:
    void add_group(const RunGroup& group, const PreparedComparison::Curves& curves);

    Panel panel_;
    XAxis x_axis_ = XAxis::Epoch;
};

/// Each group's test score against its cost, with the Pareto front.
class ParetoPlot : public PanelPlot {
    Q_OBJECT

public:
    ParetoPlot();

    void show_comparison(const RunComparison& comparison, const CostAxis& axis);
    QSize paper_size() const override { return {720, 330}; }

private:
    Panel panel_;
};

}  // namespace edgewise::ui
