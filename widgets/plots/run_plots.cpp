#include "widgets/plots/run_plots.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/settings/description.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

constexpr std::size_t latency_window_steps = 100;
constexpr std::int64_t most_ranks_in_legend = 3;
constexpr std::size_t score_metric = 1;
constexpr std::size_t memory_metric = 4;

double mebibytes(std::int64_t bytes) {
    return static_cast<double>(bytes) / 0x1p20;
}

/// Uses the nearest-rank method.
double percentile(std::span<const double> sorted, double share) {
    return sorted[static_cast<std::size_t>(std::ceil(share * double(sorted.size()))) - 1];
}

}  // namespace

QString x_axis_label(XAxis axis) {
    return std::array{RunPlots::tr("step"), RunPlots::tr("epoch"), RunPlots::tr("time (s)")}.at(
        std::size_t(axis));
}

RunPlots::RunPlots() : MetricPanels(tr("Loss, latency, memory and time by phase")) {
    for (int index = 0; index < 4; ++index) add_panel(index / 2, index % 2, {}, Legend::Above);
    const auto first = panels().front();
    const auto curve = [&](const QString& name, const QPen& pen) {
        return add_series(first, name, pen);
    };
    step_loss_ = curve({}, colors::faded(colors::blue, 0.4));
    smoothed_loss_ = curve(tr("smoothed"), QPen(colors::purple, 2));
    epoch_loss_ = curve(tr("loss"), QPen(colors::blue, 2));
    valid_ = curve(tr("valid"), QPen(colors::vermilion, 2));
    test_ = curve(tr("test"), QPen(colors::green, 2, Qt::DotLine));
    latency_ = curve(tr("each step"), colors::faded(colors::blue, 0.4));
    median_latency_ = curve(tr("p50"), QPen(colors::blue, 2));
    tail_latency_ = curve(tr("p99"), QPen(colors::vermilion, 2));
    exchanged_ = curve(tr("exchanged"), QPen(colors::green, 1));
    total_memory_ = curve(tr("all processes"), QPen(colors::blue, 2));
    gpu_memory_ = curve(tr("GPU"), QPen(colors::sky, 1));
    gpu_misses_ = curve(tr("GPU misses"), QPen(colors::orange, 1));
    cpu_misses_ = curve(tr("CPU misses"), QPen(colors::purple, 1));
    for (std::size_t i = 0; i < phases.size(); ++i) {
        phase_tops_[i] = curve(phases[i].name(), Qt::NoPen);
        phase_tops_[i]->setBrush(phases[i].color);
        phase_tops_[i]->set_envelope(Series::Envelope::Highs);
        if (i > 0) phase_tops_[i]->setChannelFillGraph(phase_tops_[i - 1]);
    }
    metrics_ = {{tr("loss"), {step_loss_, epoch_loss_, smoothed_loss_}},
                {{}, {valid_, test_}, false},
                {tr("step latency (ms)"), {latency_, median_latency_, tail_latency_}},
                {tr("exchanged (MiB)"), {exchanged_}},
                {tr("memory (MiB)"), {total_memory_, gpu_memory_}},
                {tr("cache misses (%)"), {gpu_misses_, cpu_misses_}},
                {tr("phases (ms)"), {phase_tops_.begin(), phase_tops_.end()}},
                {}};

    auto* floor = first.area->addAxis(QCPAxis::atRight);
    floor->setVisible(false);
    floor->setRange(-0.04, 1);
    const auto marker = [&](const char* kind, const QString& name, const QCPScatterStyle& style) {
        auto* graph = marker_of_kind_[kind] =
            markers_.emplace_back(add_series(first, name, Qt::NoPen, floor));
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(style);
    };
    marker("checkpoint", tr("checkpoint"), {QCPScatterStyle::ssTriangle, Qt::gray, Qt::gray, 8});
    marker("resume", tr("resume"), {QCPScatterStyle::ssSquare, colors::green, colors::green, 7});
    marker("switch", tr("switch"), {QCPScatterStyle::ssDiamond, colors::purple, colors::purple, 8});
    marker("non-finite", tr("not finite"),
           {QCPScatterStyle::ssCross, QPen(colors::vermilion, 2), Qt::NoBrush, 9});
    link_panels();
    arrange({});
}

void RunPlots::show_run(const RunRecord& run, const FigureContent& content) {
    content_ = content;
    steps_per_epoch_ = std::max<std::int64_t>(run.steps_per_epoch, 1);
    is_on_parts_ = run.config.is_on_parts();
    last_x_ = recent_loss_sum_ = 0;
    recent_losses_.clear();
    recent_latencies_.clear();
    sorted_latencies_.clear();
    warm_up_steps_ = {1};
    for (int i = 0; i < graphCount(); ++i) static_cast<SeriesGraph*>(graph(i))->set_series({});
    for (const auto& panel : std::span(panels()).last(2))
        panel.x()->setLabel(x_axis_label(content.x_axis));
    metrics_[score_metric].label = qt(run.metric().with_unit(run.metric().title));
    score_scale_ = run.metric().scale();
    reset_view();
    append({});
}

double RunPlots::x_of(std::int64_t step, double time) const {
    return place_on_axis(content_.x_axis, step, time, steps_per_epoch_);
}

void RunPlots::append(const History& news) {
    const auto x = [this](const auto& record) {
        const double place = x_of(record.step, record.time);
        last_x_ = std::max(last_x_, place);
        return place;
    };
    for (const auto& marker : news.markers) {
        if (marker.kind == "resume" || marker.kind == "switch")
            warm_up_steps_.insert(marker.step + 1);
    }
    for (const auto& step : news.steps) {
        memory_of_rank(step.rank)->add(x(step), mebibytes(step.memory_bytes));
        if (step.rank == 0) add_loss(x(step), step.loss);
        if (step.rank == content_.rank) add_step(step);
    }
    for (const auto& epoch : news.epochs) {
        epoch_loss_->add(x(epoch), epoch.loss);
        if (epoch.valid) valid_->add(x(epoch), score_scale_ * *epoch.valid);
        if (epoch.test) test_->add(x(epoch), score_scale_ * *epoch.test);
    }
    for (const auto& memory : news.memory) total_memory_->add(x(memory), mebibytes(memory.bytes));
    for (const auto& marker : news.markers) {
        if (marker_of_kind_.contains(marker.kind)) marker_of_kind_[marker.kind]->add(x(marker), 0);
    }
    // A line through one or two points is easily missed.
    for (auto* curve : {epoch_loss_, valid_, test_}) {
        curve->setScatterStyle(
            {curve->dataCount() <= 30 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
    }
    update_legends();
    show_new_data(last_x_);
}

void RunPlots::add_loss(double x, double loss) {
    step_loss_->add(x, loss);
    if (content_.smoothing == 1 || !std::isfinite(loss)) return;
    recent_loss_sum_ += recent_losses_.emplace_back(loss);
    if (std::ssize(recent_losses_) > content_.smoothing) {
        recent_loss_sum_ -= recent_losses_.front();
        recent_losses_.pop_front();
    }
    smoothed_loss_->add(x, recent_loss_sum_ / double(recent_losses_.size()));
}

void RunPlots::add_step(const StepRecord& step) {
    const double x = x_of(step.step, step.time);
    double milliseconds = 0;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        milliseconds += 1000 * (step.*phases[i].seconds);
        phase_tops_[i]->add(x, milliseconds);
    }
    latency_->add(x, milliseconds);
    if (!warm_up_steps_.contains(step.step)) add_latency(x, milliseconds);
    if (is_on_parts_) exchanged_->add(x, mebibytes(step.exchanged_bytes));
    if (step.gpu_memory_bytes > 0) gpu_memory_->add(x, mebibytes(step.gpu_memory_bytes));
    if (const auto rate = step.gpu_cache.miss_rate()) gpu_misses_->add(x, 100 * *rate);
    if (const auto rate = step.cpu_cache.miss_rate()) cpu_misses_->add(x, 100 * *rate);
}

void RunPlots::add_latency(double x, double milliseconds) {
    recent_latencies_.push_back(milliseconds);
    sorted_latencies_.insert(std::ranges::upper_bound(sorted_latencies_, milliseconds),
                             milliseconds);
    if (recent_latencies_.size() > latency_window_steps) {
        sorted_latencies_.erase(
            std::ranges::lower_bound(sorted_latencies_, recent_latencies_.front()));
        recent_latencies_.pop_front();
    }
    median_latency_->add(x, percentile(sorted_latencies_, 0.5));
    tail_latency_->add(x, percentile(sorted_latencies_, 0.99));
}

SeriesGraph* RunPlots::memory_of_rank(std::int64_t rank) {
    for (auto next = std::ssize(rank_memory_); next <= rank; ++next) {
        const QPen pen(colors::series.at(1 + next % (colors::series.size() - 1)), 1,
                       next % 2 == 0 ? Qt::SolidLine : Qt::DashLine);
        rank_memory_.push_back(
            add_series(panels().front(),
                       next < most_ranks_in_legend ? tr("rank %1").arg(next) : QString(), pen));
        metrics_[memory_metric].graphs.push_back(rank_memory_.back());
    }
    return rank_memory_[rank];
}

}  // namespace edgewise::ui
