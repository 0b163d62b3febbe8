#include "widgets/pages/tuner/tuning_plots.h"

#include <QApplication>

#include "core/experiment/settings/parameter.h"
#include "core/runs/tuner/search_axes.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// A failed trial has no time, so it is drawn above all that have one.
constexpr double height_of_failure = 1.14;
constexpr double height_margin = 0.09;

QSharedPointer<QCPAxisTickerText> name_the_ticks(QCPAxis* axis) {
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    axis->setTicker(ticker);
    return ticker;
}

QPen pen_of(const Trial& trial, bool is_best, bool is_marked, bool is_kept) {
    if (!is_kept) return colors::faded(Qt::gray, 0.2);
    const double width = is_marked ? 3 : 1;
    if (is_best) return {colors::green, std::max(width, 2.0)};
    if (trial.state == TrialState::Failed) return {colors::vermilion, width, Qt::DotLine};
    if (trial.state == TrialState::Running) return {colors::purple, width};
    return {colors::faded(colors::blue, 0.7), width,
            trial.state == TrialState::Pruned ? Qt::DashLine : Qt::SolidLine};
}

}  // namespace

TuningPlots::TuningPlots()
    : PanelPlot(tr("The trials' times, their settings, and each setting's importance")),
      history_(add_panel(0, 0, tr("per step (ms)"), Legend::Above)),
      parallel_(add_panel(0, 1, {}, Legend::None)),
      importance_(add_panel(0, 2, {}, Legend::None)),
      best_so_far_(add_curve(history_, tr("best so far"), QPen(colors::green, 2))),
      filtered_out_(add_curve(history_, {}, QPen())),
      marked_(add_curve(history_, {}, QPen())),
      shares_(new QCPBars(importance_.y(), importance_.x())) {
    plotLayout()->setColumnStretchFactors({3.6, 4.4, 2.2});
    setToolTip(tr("Drag across the history or along an axis to filter the trials."));
    history_.x()->setLabel(tr("trial"));
    const auto whole_numbers = QSharedPointer<QCPAxisTickerFixed>::create();
    whole_numbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    history_.x()->setTicker(whole_numbers);
    best_so_far_->setLineStyle(QCPGraph::lsStepLeft);

    const auto scatter = [](QCPGraph* curve, const QCPScatterStyle& style) {
        curve->setLineStyle(QCPGraph::lsNone);
        curve->setScatterStyle(style);
        return curve;
    };
    const auto add_points = [&](const QString& name, const QColor& color,
                                QCPScatterStyle::ScatterShape shape) {
        return scatter(add_curve(history_, name, QPen(color, 1.5)), {shape, 7});
    };
    points_ = {add_points({}, colors::purple, QCPScatterStyle::ssDiamond),
               add_points({}, colors::blue, QCPScatterStyle::ssDisc),
               add_points(tr("pruned"), colors::blue, QCPScatterStyle::ssCircle),
               add_points(tr("failed"), colors::vermilion, QCPScatterStyle::ssCross)};
    scatter(filtered_out_, {QCPScatterStyle::ssDisc, colors::faded(Qt::gray, 0.3), 5});
    scatter(marked_, {QCPScatterStyle::ssCircle, Qt::gray, 15});

    parallel_.y()->setVisible(false);
    parallel_.y()->setRange(-height_margin, height_of_failure + height_margin);
    importance_.x()->setLabel(tr("importance (%)"));
    importance_.x()->setRange(0, 100);
    importance_.x()->ticker()->setTickCount(2);
    importance_.y()->setRangeReversed(true);
    importance_.y()->grid()->setVisible(false);
    shares_->setPen(Qt::NoPen);
    shares_->setBrush(colors::blue);
    shares_->setWidth(0.5);
}

void TuningPlots::show_tuning(const Tuning& tuning, std::int64_t marked) {
    clearItems();
    for (auto* line : parallel_.area->graphs()) removeGraph(line);
    axes_ = trial_axes(tuning.trials);
    draw_history(tuning, marked);
    for (const auto& trial : tuning.trials) {
        if (trial.trial != tuning.best)
            draw_line(trial, pen_of(trial, false, trial.trial == marked, passes(trial, filter_)));
    }
    if (const auto* best = tuning.best_trial())
        draw_line(*best, pen_of(*best, true, best->trial == marked, passes(*best, filter_)));
    draw_axes();
    draw_filter();
    apply_palette();
    replot(rpQueuedReplot);
}

void TuningPlots::draw_history(const Tuning& tuning, std::int64_t marked) {
    for (auto* curve : history_.area->graphs()) curve->data()->clear();
    double slowest = 0;
    for (const auto& trial : tuning.trials)
        slowest = std::max(slowest, trial.step_seconds.value_or(0));
    const double top = slowest > 0 ? 1000 * height_of_failure * slowest : 1;
    double lowest = INFINITY;
    for (const auto& trial : tuning.trials) {
        if (!trial.step_seconds && trial.state != TrialState::Failed) continue;
        const auto x = double(trial.trial);
        const double y = trial.step_seconds ? 1000 * *trial.step_seconds : top;
        const bool is_kept = passes(trial, filter_);
        (is_kept ? points_.at(std::size_t(trial.state)) : filtered_out_)->addData(x, y);
        if (trial.trial == marked) marked_->addData(x, y);
        if (is_kept && trial.step_seconds && trial.state != TrialState::Running)
            lowest = std::min(lowest, y);
        if (std::isfinite(lowest)) best_so_far_->addData(x, lowest);
    }
    history_.x()->setRange(0.5, std::max(double(tuning.trials.size()), 4.0) + 0.5);
    history_.y()->setRange(0, (1 + height_margin) * top);
}

void TuningPlots::draw_line(const Trial& trial, const QPen& pen) {
    auto* line = add_curve(parallel_, {}, pen);
    for (std::size_t column = 0; column < axes_.size(); ++column) {
        const auto& axis = axes_[column];
        if (const auto coordinate = coordinate_of(trial, axis.key)) {
            line->addData(double(column), axis.height_of(*coordinate));
        } else if (axis.key == step_time_key && trial.state == TrialState::Failed) {
            line->addData(double(column), height_of_failure);
        }
    }
}

void TuningPlots::draw_axes() {
    const auto titles = name_the_ticks(parallel_.x());
    parallel_.x()->setRange(-0.45, double(axes_.size()) - 0.1);
    const auto add_label = [&](double column, double height, const QString& text) {
        const bool is_last = column + 1 == double(axes_.size());
        auto* label = new QCPItemText(this);
        label->setClipAxisRect(parallel_.area);
        label->position->setAxes(parallel_.x(), parallel_.y());
        label->position->setCoords(is_last ? column + 0.05 : column, height);
        label->setPositionAlignment(is_last ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        label->setPadding({2, 0, 2, 0});
        label->setText(text);
    };
    for (int column = 0; column < std::ssize(axes_); ++column) {
        const auto& axis = axes_[column];
        titles->addTick(column, QString(axis.title).replace(' ', '\n').replace('-', "-\n"));
        for (const auto& [coordinate, text] : axis.labels)
            add_label(column, axis.height_of(coordinate), text);
    }
    if (points_[std::size_t(TrialState::Failed)]->dataCount() > 0)
        add_label(double(axes_.size() - 1), height_of_failure, tr("failed"));
}

void TuningPlots::draw_filter() {
    for (const auto& [key, interval] : filter_) {
        const int column = column_of(key);
        const auto& panel = column < 0 ? history_ : parallel_;
        auto* band = new QCPItemRect(this);
        band->setClipAxisRect(panel.area);
        band->setPen(QPen(colors::orange));
        band->setBrush(colors::faded(colors::orange, 0.2));
        for (auto* corner : band->positions()) corner->setAxes(panel.x(), panel.y());
        if (column < 0) {
            band->topLeft->setCoords(interval.low, panel.y()->range().upper);
            band->bottomRight->setCoords(interval.high, 0);
        } else {
            band->topLeft->setCoords(column - 0.14, axes_[column].height_of(interval.high));
            band->bottomRight->setCoords(column + 0.14, axes_[column].height_of(interval.low));
        }
    }
}

void TuningPlots::show_importance(const std::map<std::string, double>& shares) {
    const auto titles = name_the_ticks(importance_.y());
    shares_->data()->clear();
    for (const auto& entry : axis_catalogue()) {
        if (!shares.contains(entry.key)) continue;
        titles->addTick(shares_->dataCount(), qt(parameter(entry.key).label));
        shares_->addData(shares_->dataCount(), 100 * shares.at(entry.key));
    }
    importance_.y()->setRange(-0.5, std::max(shares_->dataCount(), 1) - 0.5);
    replot(rpQueuedReplot);
}

void TuningPlots::clear_filter() {
    filter_.clear();
    emit filter_changed();
}

/// -1 for the history's axis.
int TuningPlots::column_of(const std::string& key) const {
    const auto found = std::ranges::find(axes_, key, &TrialAxis::key);
    return found == axes_.end() ? -1 : int(found - axes_.begin());
}

QPoint TuningPlots::place_of(const std::string& key, double coordinate) const {
    const int column = column_of(key);
    if (column < 0)
        return {qRound(history_.x()->coordToPixel(coordinate)), history_.area->center().y()};
    return {qRound(parallel_.x()->coordToPixel(column)),
            qRound(parallel_.y()->coordToPixel(axes_[column].height_of(coordinate)))};
}

double TuningPlots::coordinate_at(const std::string& key, QPoint place) const {
    const int column = column_of(key);
    return column < 0 ? history_.x()->pixelToCoord(place.x())
                      : axes_[column].coordinate_at(parallel_.y()->pixelToCoord(place.y()));
}

void TuningPlots::mousePressEvent(QMouseEvent* event) {
    const auto place = event->pos();
    if (event->button() != Qt::LeftButton || axes_.empty()) return;
    if (history_.area->outerRect().contains(place)) drag_ = {trial_number_key, place};
    if (parallel_.area->outerRect().contains(place)) {
        const int column = qRound(parallel_.x()->pixelToCoord(place.x()));
        drag_ = {axes_[std::clamp(column, 0, int(axes_.size()) - 1)].key, place};
    }
}

void TuningPlots::mouseMoveEvent(QMouseEvent* event) {
    drag_to(event->pos());
}

void TuningPlots::mouseReleaseEvent(QMouseEvent* event) {
    drag_to(event->pos());
    drag_.reset();
}

void TuningPlots::drag_to(QPoint place) {
    if (!drag_) return;
    const auto& [key, start] = *drag_;
    const auto [low, high] = std::minmax({coordinate_at(key, start), coordinate_at(key, place)});
    filter_[key] = {low, high};
    if ((place - start).manhattanLength() < QApplication::startDragDistance() / 2)
        filter_.erase(key);
    emit filter_changed();
}

}  // namespace edgewise::ui
