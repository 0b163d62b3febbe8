#include "widgets/pages/kernels/roofline_plot.h"

#include "core/lab/benchmarks/roofline.h"
#include "widgets/pages/kernels/bench_plots.h"
#include "widgets/plots/markers.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

RooflinePlot::RooflinePlot()
    : PanelPlot(tr("Each variant against the machine's limits")),
      panel_(add_panel(0, 0, "GFLOP/s", Legend::Above)) {
    panel_.x()->setLabel(tr("operations per byte"));
    for (auto* axis : {panel_.x(), panel_.y()}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
}

bool RooflinePlot::show_results(std::span<const ComparedResult> results) {
    panel_.legend->clearItems();
    clearPlottables();
    std::map<std::string, QCPGraph*> points_of_label;
    // A sweep's points have different bandwidth limits, and the highest one is drawn.
    RooflinePoint best;
    QCPRange intensities(0.1, 10);
    for (const auto& result : results) {
        const auto point = roofline_point(result);
        if (!point) continue;
        auto*& points = points_of_label[result.label];
        if (points == nullptr) {
            const auto color = color_of(result);
            points = add_curve(panel_, qt(result.label), color);
            points->setLineStyle(QCPGraph::lsNone);
            points->setScatterStyle({style_marker(std::ssize(points_of_label) - 1, 9).shape(),
                                     color.darker(130), color, 9});
        }
        points->addData(point->intensity(), point->rate() / 1e9);
        best.peak_flops = std::max(best.peak_flops, point->peak_flops);
        best.bandwidth = std::max(best.bandwidth, point->bandwidth);
        intensities.expand({point->intensity() / 2, point->intensity() * 2});
    }
    if (points_of_label.empty()) return false;

    const double ridge = best.peak_flops / best.bandwidth;
    intensities.expand({ridge / 2, ridge * 4});
    auto* roof = add_curve(panel_, tr("limit"), QPen(Qt::gray, 2));
    for (const double x : {intensities.lower, ridge, intensities.upper})
        roof->addData(x, best.roof_at(x) / 1e9);
    rescaleAxes();
    panel_.y()->scaleRange(1.2);
    replot(rpQueuedReplot);
    return true;
}

}  // namespace edgewise::ui
