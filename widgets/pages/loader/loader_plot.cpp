#include "widgets/pages/loader/loader_plot.h"

#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

LoaderPlot::LoaderPlot()
    : PanelPlot(tr("Step time and cache misses by placement")),
      side_by_side_(new QCPBarsGroup(this)) {
    const auto times = add_panel(0, 0, {}, Legend::Above);
    times.x()->setLabel(tr("step (ms)"));
    waiting_ = add_bars(times, tr("waiting for data"), colors::vermilion);
    computing_ = add_bars(times, tr("compute and sync"), colors::blue);
    computing_->moveAbove(waiting_);

    const auto misses = add_panel(0, 1, {}, Legend::Above);
    misses.x()->setLabel(tr("misses (%)"));
    misses.x()->setRange(0, 100);
    misses.y()->setTickLabels(false);
    gpu_misses_ = add_bars(misses, tr("GPU cache"), colors::orange);
    cpu_misses_ = add_bars(misses, tr("CPU cache"), colors::green);
    side_by_side_->setSpacing(0);
    plotLayout()->setColumnStretchFactor(0, 2.5);
}

QCPBars* LoaderPlot::add_bars(const Panel& panel, const QString& name, const QColor& color) {
    auto* bars = new QCPBars(panel.y(), panel.x());
    bars->setName(name);
    bars->setPen(Qt::NoPen);
    bars->setBrush(color);
    bars->setWidth(0.7);
    bars->setStackingGap(0);
    bars->addToLegend(panel.legend);
    return bars;
}

void LoaderPlot::show_results(std::span<const LoaderResult> results) {
    for (auto* bars : {waiting_, computing_, gpu_misses_, cpu_misses_}) bars->data()->clear();
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    double longest = 0;
    int row = 0;
    for (const auto& result : results) {
        if (!result.step_ms || !result.wait_ms) continue;
        labels->addTick(row, qt(result.label()));
        waiting_->addData(row, *result.wait_ms);
        computing_->addData(row, *result.step_ms - *result.wait_ms);
        if (result.gpu_cache_miss_rate)
            gpu_misses_->addData(row, 100 * *result.gpu_cache_miss_rate);
        if (result.cpu_cache_miss_rate)
            cpu_misses_->addData(row, 100 * *result.cpu_cache_miss_rate);
        longest = std::max(longest, *result.step_ms);
        ++row;
    }
    for (const auto& panel : panels()) {
        panel.y()->setTicker(labels);
        panel.y()->setRangeReversed(true);
        panel.y()->setRange(-0.6, std::max(row, 1) - 0.4);
        panel.y()->grid()->setVisible(false);
    }
    waiting_->valueAxis()->setRange(0, longest > 0 ? 1.05 * longest : 1);
    arrange_miss_bars();
    replot(rpQueuedReplot);
}

/// Without a GPU cache, the CPU's bars have their rows to themselves.
void LoaderPlot::arrange_miss_bars() {
    const bool has_both = gpu_misses_->dataCount() > 0;
    for (auto* bars : {gpu_misses_, cpu_misses_}) {
        bars->setWidth(has_both ? 0.35 : 0.7);
        bars->setBarsGroup(has_both ? side_by_side_ : nullptr);
    }
    auto* entries = panels().back().legend;
    std::ignore =
        has_both ? gpu_misses_->addToLegend(entries) : gpu_misses_->removeFromLegend(entries);
    entries->simplify();
}

}  // namespace edgewise::ui
