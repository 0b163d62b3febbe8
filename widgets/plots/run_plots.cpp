#include "widgets/plots/run_plots.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/resolve.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

constexpr std::size_t latency_window_steps = 100;
constexpr int most_points_of_wide_line = 1000;
constexpr std::int64_t most_ranks_in_legend = 3;

double mebibytes(std::int64_t bytes) {
    return static_cast<double>(bytes) / 0x1p20;
}

/// By nearest rank. It reorders the values.
double percentile(std::vector<double>& values, double share) {
    const auto nth =
        values.begin() + static_cast<std::ptrdiff_t>(std::ceil(share * double(values.size()))) - 1;
    std::ranges::nth_element(values, nth);
    return *nth;
}

}  // namespace

RunPlots::RunPlots() : PanelPlot(tr("Loss, latency, memory and time by phase")) {
    const auto loss = add_panel(0, 0, tr("loss"), Legend::Above);
    auto* score_axis = loss.area->axis(QCPAxis::atRight);
    score_axis->setVisible(true);
    step_loss_ = add_curve(loss, {}, colors::faded(colors::blue, 0.4));
    epoch_loss_ = add_curve(loss, tr("loss"), QPen(colors::blue, 2));
    valid_ = add_curve(loss, tr("valid"), QPen(colors::vermilion, 2), score_axis);
    test_ = add_curve(loss, tr("test"), QPen(colors::green, 2, Qt::DotLine), score_axis);
    checkpoints_ = add_curve(loss, tr("checkpoint"), QPen(Qt::gray));
    checkpoints_->setLineStyle(QCPGraph::lsNone);
    checkpoints_->setScatterStyle({QCPScatterStyle::ssTriangle, Qt::gray, Qt::gray, 8});

    const auto latency = add_panel(0, 1, tr("step latency (ms)"), Legend::Above);
    latency_ = add_curve(latency, tr("step"), colors::faded(colors::blue, 0.4));
    median_latency_ = add_curve(latency, tr("p50"), QPen(colors::blue, 2));
    tail_latency_ = add_curve(latency, tr("p99"), QPen(colors::vermilion, 2));
    switches_ = add_curve(latency, {}, QPen(Qt::gray));
    switches_->setName(tr("switch"));
    switches_->setLineStyle(QCPGraph::lsNone);
    switches_->setScatterStyle({QCPScatterStyle::ssDiamond, Qt::gray, Qt::gray, 8});
    exchanged_ =
        add_curve(latency, {}, QPen(colors::green, 1), latency.area->axis(QCPAxis::atRight));
    exchanged_->setName(tr("exchanged"));
    exchanged_->valueAxis()->setLabel(tr("exchanged (MiB)"));

    memory_panel_ = add_panel(1, 0, tr("memory (MiB)"), Legend::Above);
    total_memory_ = add_curve(memory_panel_, tr("all processes"), QPen(colors::blue, 2));
    auto* miss_axis = memory_panel_.area->axis(QCPAxis::atRight);
    miss_axis->setLabel(tr("cache misses (%)"));
    miss_axis->setRange(0, 102);
    gpu_memory_ = add_curve(memory_panel_, {}, QPen(colors::sky, 1));
    gpu_memory_->setName(tr("GPU"));
    gpu_misses_ = add_curve(memory_panel_, {}, QPen(colors::orange, 1), miss_axis);
    gpu_misses_->setName(tr("GPU misses"));
    cpu_misses_ = add_curve(memory_panel_, {}, QPen(colors::purple, 1), miss_axis);
    cpu_misses_->setName(tr("CPU misses"));

    const auto split = add_panel(1, 1, tr("phases (ms)"), Legend::Above);
    for (std::size_t i = 0; i < phases.size(); ++i) {
        phase_tops_[i] = add_curve(split, phases[i].name(), Qt::NoPen);
        phase_tops_[i]->setBrush(phases[i].color);
        if (i > 0) phase_tops_[i]->setChannelFillGraph(phase_tops_[i - 1]);
    }

    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    for (const auto& panel : panels()) {
        panel.area->setRangeDrag(Qt::Horizontal);
        panel.area->setRangeZoom(Qt::Horizontal);
        connect(panel.x(), qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                &RunPlots::set_x_range);
    }
}

void RunPlots::show_run(const RunRecord& run, const View& view, const History& history) {
    view_ = view;
    steps_per_epoch_ = std::max<std::int64_t>(run.steps_per_epoch, 1);
    x_end_ = 0;
    recent_latencies_.clear();
    for (auto* curve : std::exchange(rank_memory_, {})) {
        // removeGraph only clears up in the default legend.
        curve->removeFromLegend(memory_panel_.legend);
        removeGraph(curve);
    }
    for (auto* curve : {gpu_memory_, gpu_misses_, cpu_misses_})
        curve->removeFromLegend(memory_panel_.legend);
    cpu_misses_->valueAxis()->setVisible(false);
    memory_panel_.legend->simplify();
    for (int i = 0; i < graphCount(); ++i) graph(i)->data()->clear();

    const std::array x_labels{tr("step"), tr("epoch"), tr("time (s)")};
    for (const auto& panel : std::span(panels()).last(2))
        panel.x()->setLabel(x_labels.at(std::size_t(view.x_axis)));
    valid_->valueAxis()->setLabel(qt(metric_title(run.config.metric)) + " (%)");
    const bool on_parts = run.config.is_on_parts();
    auto* entries = panels().at(1).legend;
    exchanged_->setVisible(on_parts);
    exchanged_->valueAxis()->setVisible(on_parts);
    for (const auto& [curve, listed] :
         {std::pair(exchanged_, on_parts), {switches_, run.config.trials > 0}})
        std::ignore = listed ? curve->addToLegend(entries) : curve->removeFromLegend(entries);
    entries->simplify();
    set_following(true);
    append(history);
}

double RunPlots::x_of(const auto& record) const {
    if (view_.x_axis == XAxis::Time) return record.time;
    return double(record.step) / double(view_.x_axis == XAxis::Epoch ? steps_per_epoch_ : 1);
}

void RunPlots::append(const History& news) {
    for (const auto& step : news.steps) add_step(step);
    for (const auto& epoch : news.epochs) {
        epoch_loss_->addData(x_of(epoch), epoch.loss);
        if (epoch.valid) valid_->addData(x_of(epoch), 100 * *epoch.valid);
        if (epoch.test) test_->addData(x_of(epoch), 100 * *epoch.test);
        x_end_ = std::max(x_end_, x_of(epoch));
    }
    for (const auto& memory : news.memory)
        total_memory_->addData(x_of(memory), mebibytes(memory.bytes));
    for (const auto& marker : news.markers) {
        if (marker.kind == "checkpoint") checkpoints_->addData(x_of(marker), 0);
        if (marker.kind == "switch") switches_->addData(x_of(marker), 0);
    }
    // A line through one or two points is easily missed.
    for (auto* curve : {epoch_loss_, valid_, test_}) {
        curve->setScatterStyle(
            {curve->dataCount() <= 30 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
    }
    // Qt strokes a wide, jagged line far more slowly than a thin one.
    for (auto* curve :
         {epoch_loss_, valid_, test_, median_latency_, tail_latency_, total_memory_}) {
        auto pen = curve->pen();
        pen.setWidth(curve->dataCount() <= most_points_of_wide_line ? 2 : 1);
        curve->setPen(pen);
    }
    fit_and_replot();
}

void RunPlots::add_step(const StepRecord& step) {
    const double x = x_of(step);
    x_end_ = std::max(x_end_, x);
    memory_of_rank(step.rank)->addData(x, mebibytes(step.memory_bytes));
    if (step.rank == 0) step_loss_->addData(x, step.loss);
    if (step.rank != view_.rank) return;

    add_loading(step, x);
    double milliseconds = 0;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        milliseconds += 1000 * (step.*phases[i].seconds);
        phase_tops_[i]->addData(x, milliseconds);
    }
    latency_->addData(x, milliseconds);
    if (exchanged_->visible()) exchanged_->addData(x, mebibytes(step.exchanged_bytes));
    recent_latencies_.push_back(milliseconds);
    if (recent_latencies_.size() > latency_window_steps) recent_latencies_.pop_front();
    std::vector<double> window(recent_latencies_.begin(), recent_latencies_.end());
    median_latency_->addData(x, percentile(window, 0.5));
    tail_latency_->addData(x, percentile(window, 0.99));
}

void RunPlots::add_loading(const StepRecord& step, double x) {
    const auto add = [&](QCPGraph* curve, double value) {
        if (curve->dataCount() == 0) curve->addToLegend(memory_panel_.legend);
        curve->valueAxis()->setVisible(true);
        curve->addData(x, value);
    };
    if (step.gpu_memory_bytes > 0) add(gpu_memory_, mebibytes(step.gpu_memory_bytes));
    if (const auto rate = step.gpu_cache.miss_rate()) add(gpu_misses_, 100 * *rate);
    if (const auto rate = step.cpu_cache.miss_rate()) add(cpu_misses_, 100 * *rate);
}

QCPGraph* RunPlots::memory_of_rank(std::int64_t rank) {
    for (auto next = std::ssize(rank_memory_); next <= rank; ++next) {
        const QPen pen(colors::series.at(1 + next % (colors::series.size() - 1)), 1,
                       next % 2 == 0 ? Qt::SolidLine : Qt::DashLine);
        rank_memory_.push_back(add_curve(
            memory_panel_, next < most_ranks_in_legend ? tr("rank %1").arg(next) : QString(), pen));
    }
    return rank_memory_[rank];
}

void RunPlots::set_following(bool following) {
    if (std::exchange(following_, following) == following) return;
    emit following_changed(following);
    fit_and_replot();
}

void RunPlots::set_x_range(const QCPRange& range) {
    // Copied, since the argument may be one of the axes' own.
    const QCPRange chosen = range;
    following_ = false;
    for (const auto& panel : panels()) {
        const QSignalBlocker not_by_user(panel.x());
        panel.x()->setRange(chosen);
    }
    emit following_changed(false);
    fit_values();
}

void RunPlots::fit_and_replot() {
    for (const auto& panel : panels()) {
        const QSignalBlocker not_by_user(panel.x());
        if (following_) panel.x()->setRange(0, x_end_ > 0 ? 1.02 * x_end_ : 1);
    }
    fit_values();
    if (isVisible()) replot(rpQueuedReplot);
}

void RunPlots::fit_values() {
    const auto visible_values = [&](QCPAxis* axis) {
        std::optional<QCPRange> all;
        for (const auto* curve : axis->graphs()) {
            bool found = false;
            const auto range = curve->getValueRange(found, QCP::sdBoth, x_range());
            if (found) all = all ? all->expanded(range) : range;
        }
        return all;
    };
    const auto fit_from_zero = [&](QCPAxis* axis) {
        const double top = visible_values(axis).value_or(QCPRange()).upper;
        axis->setRange(0, top > 0 ? 1.08 * top : 1);
    };
    for (const auto& panel : panels()) fit_from_zero(panel.y());
    fit_from_zero(exchanged_->valueAxis());
    const auto scores = visible_values(valid_->valueAxis()).value_or(QCPRange(0, 100));
    const double margin = std::max(0.5, 0.08 * scores.size());
    valid_->valueAxis()->setRange(std::max(-0.5, scores.lower - margin),
                                  std::min(100.5, scores.upper + margin));
}

void RunPlots::showEvent(QShowEvent* event) {
    PanelPlot::showEvent(event);
    replot(rpQueuedReplot);
}

}  // namespace edgewise::ui
