#include "widgets/plots/trial_plots.h"

#include <QApplication>

#include "widgets/plots/importance_bars.h"
#include "widgets/support/background.h"
#include "widgets/support/colors.h"

namespace edgewise::ui {
namespace {

/// A failed trial has no outcome, so it is drawn this far beyond the worst that has one.
constexpr double failure_margin = 0.14;
constexpr double height_margin = 0.09;

/// The more lines there are, the fainter each is.
QPen pen_of(const PlottedTrial& trial, const TrialChart& chart, bool is_kept) {
    if (!is_kept) return colors::faded(Qt::gray, 0.2);
    const bool is_marked = trial.trial == chart.marked;
    const double width = is_marked ? 3 : 1;
    if (trial.trial == chart.best) return {colors::green, std::max(width, 2.0)};
    if (trial.state == TrialState::Failed) return {colors::vermilion, width, Qt::DotLine};
    if (trial.state == TrialState::Running) return {colors::purple, width};
    const double opacity = std::clamp(14 / double(chart.trials.size()), 0.35, 0.7);
    // This blue shows on both grounds, however faint it is.
    return {colors::faded(colors::blue.lighter(120), is_marked ? 1 : opacity), width,
            trial.state == TrialState::Pruned ? Qt::DashLine : Qt::SolidLine};
}

}  // namespace

TrialPlots::TrialPlots()
    : PanelPlot(tr("The trials' outcomes, their settings, and each setting's importance")),
      history_(add_panel(0, 0, {}, Legend::Above)),
      parallel_(add_panel(0, 1, {}, Legend::None)),
      shares_(new ImportanceBars(add_panel(0, 2, {}, Legend::None))),
      best_so_far_(add_curve(history_, tr("best so far"), QPen(colors::green, 2))),
      filtered_out_(add_curve(history_, {}, QPen())),
      marked_(add_curve(history_, {}, QPen())) {
    weighing_pool_.setMaxThreadCount(1);
    plotLayout()->setColumnStretchFactors({3.1, 4.9, 2.2});
    setToolTip(tr("Drag across the history or along an axis to filter the trials."));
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
}

double TrialPlots::height_of_failure() const {
    return chart_.measure.is_lower_better ? 1 + failure_margin : -failure_margin;
}

void TrialPlots::show_chart(TrialChart chart) {
    // Each line costs time to draw, and this many already fill the panel.
    constexpr std::size_t most_lines = 300;
    chart_ = std::move(chart);
    clearItems();
    for (auto* line : parallel_.area->graphs()) removeGraph(line);
    axes_ = trial_axes(chart_.trials, chart_.keys, chart_.measure);
    draw_history();
    const auto is_on_top = [&](const PlottedTrial& trial) {
        return trial.trial == chart_.best || trial.trial == chart_.marked;
    };
    const auto stride = std::int64_t(chart_.trials.size() / most_lines + 1);
    for (const bool on_top : {false, true}) {
        for (const auto& trial : chart_.trials) {
            if (is_on_top(trial) == on_top && (on_top || trial.trial % stride == 0))
                draw_line(trial);
        }
    }
    draw_axes();
    draw_filter();
    apply_palette();
    replot(rpQueuedReplot);
}

/// Returns where failed trials are drawn.
double TrialPlots::fit_history() {
    const auto& measure = chart_.measure;
    auto [low, high] = axes_.back().tried;
    if (measure.is_time) low = 0;
    if (!chart_.best_so_far.empty()) {
        low = std::min(low, chart_.best_so_far.back().second);
        high = std::max(high, chart_.best_so_far.back().second);
    }
    const auto at_height = [&](double height) { return std::lerp(low, high, height); };
    history_.x()->setLabel(measure.moment_title);
    history_.y()->setLabel(measure.outcome_title);
    history_.x()->setRange(measure.is_time ? 0.5 : 0, std::max(chart_.last_moment, 4.0) + 0.5);
    const double bottom = std::min(height_of_failure(), 0.0) - height_margin;
    const double top = std::max(height_of_failure(), 1.0) + height_margin;
    history_.y()->setRange(measure.is_time ? 0 : at_height(bottom), at_height(top));
    parallel_.y()->setRange(bottom, top);
    return at_height(height_of_failure());
}

void TrialPlots::draw_history() {
    for (auto* curve : history_.area->graphs()) curve->data()->clear();
    const double failure = fit_history();
    for (const auto& trial : chart_.trials) {
        if (!trial.outcome && trial.state != TrialState::Failed) continue;
        const double y = trial.outcome.value_or(failure);
        (passes(trial, filter_) ? points_.at(std::size_t(trial.state)) : filtered_out_)
            ->addData(trial.moment, y);
        if (trial.trial == chart_.marked) marked_->addData(trial.moment, y);
    }
    draw_best_so_far();
}

void TrialPlots::draw_best_so_far() {
    auto points = chart_.best_so_far;
    if (points.empty() || !filter_.empty()) {
        points.clear();
        for (const auto& trial : chart_.trials) {
            if (trial.outcome && trial.state != TrialState::Running && passes(trial, filter_))
                points.emplace_back(trial.moment, *trial.outcome);
        }
        std::ranges::sort(points);
    }
    if (points.empty()) return;
    double best = points.front().second;
    for (const auto& [moment, outcome] : points) {
        best = chart_.measure.is_lower_better ? std::min(best, outcome) : std::max(best, outcome);
        best_so_far_->addData(moment, best);
    }
    if (chart_.last_moment > points.back().first) best_so_far_->addData(chart_.last_moment, best);
}

void TrialPlots::draw_line(const PlottedTrial& trial) {
    auto* line = add_curve(parallel_, {}, pen_of(trial, chart_, passes(trial, filter_)));
    for (std::size_t column = 0; column < axes_.size(); ++column) {
        const auto& axis = axes_[column];
        if (const auto coordinate = coordinate_of(trial, axis.key)) {
            line->addData(double(column), axis.height_of(*coordinate));
        } else if (axis.key == outcome_key && trial.state == TrialState::Failed) {
            line->addData(double(column), height_of_failure());
        }
    }
}

void TrialPlots::draw_axes() {
    const auto titles = name_the_ticks(parallel_.x());
    parallel_.x()->setRange(-0.6, double(axes_.size()) - 0.1);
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
        add_label(double(axes_.size() - 1), height_of_failure(), tr("failed"));
}

void TrialPlots::draw_filter() {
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
            band->bottomRight->setCoords(interval.high, panel.y()->range().lower);
        } else {
            band->topLeft->setCoords(column - 0.14, axes_[column].height_of(interval.high));
            band->bottomRight->setCoords(column + 0.14, axes_[column].height_of(interval.low));
        }
    }
}

void TrialPlots::show_importance(const Shares& of_all, const std::function<Shares()>& among_kept) {
    if (filter_.empty()) {
        weighed_.reset();
        shares_->show_shares(of_all);
        return;
    }
    std::vector<std::int64_t> kept;
    for (const auto& trial : chart_.trials) {
        if (trial.state != TrialState::Running && passes(trial, filter_))
            kept.push_back(trial.trial);
    }
    if (std::exchange(weighed_, kept) == kept) return;
    weighing_pool_.clear();
    run_in_background(
        weighing_pool_, this, among_kept,
        [this, kept](const Shares& shares) {
            if (weighed_ == kept) shares_->show_shares(shares);
        },
        [this](const std::exception&) { shares_->show_shares({}); });
}

void TrialPlots::clear_filter() {
    filter_.clear();
    emit filter_changed();
}

/// -1 for the history's axis.
int TrialPlots::column_of(const std::string& key) const {
    const auto found = std::ranges::find(axes_, key, &TrialAxis::key);
    return found == axes_.end() ? -1 : int(found - axes_.begin());
}

QPoint TrialPlots::place_of(const std::string& key, double coordinate) const {
    const int column = column_of(key);
    if (column < 0)
        return {qRound(history_.x()->coordToPixel(coordinate)), history_.area->center().y()};
    return {qRound(parallel_.x()->coordToPixel(column)),
            qRound(parallel_.y()->coordToPixel(axes_[column].height_of(coordinate)))};
}

double TrialPlots::coordinate_at(const std::string& key, QPoint place) const {
    const int column = column_of(key);
    return column < 0 ? history_.x()->pixelToCoord(place.x())
                      : axes_[column].coordinate_at(parallel_.y()->pixelToCoord(place.y()));
}

void TrialPlots::mousePressEvent(QMouseEvent* event) {
    const auto place = event->pos();
    if (event->button() != Qt::LeftButton || axes_.empty()) return;
    if (history_.area->outerRect().contains(place)) drag_ = {moment_key, place};
    if (parallel_.area->outerRect().contains(place)) {
        const int column = qRound(parallel_.x()->pixelToCoord(place.x()));
        drag_ = {axes_[std::clamp(column, 0, int(axes_.size()) - 1)].key, place};
    }
}

void TrialPlots::mouseMoveEvent(QMouseEvent* event) {
    drag_to(event->pos());
}

void TrialPlots::mouseReleaseEvent(QMouseEvent* event) {
    drag_to(event->pos());
    drag_.reset();
}

void TrialPlots::drag_to(QPoint place) {
    if (!drag_) return;
    const auto& [key, start] = *drag_;
    const auto [low, high] = std::minmax({coordinate_at(key, start), coordinate_at(key, place)});
    filter_[key] = {low, high};
    if ((place - start).manhattanLength() < QApplication::startDragDistance() / 2)
        filter_.erase(key);
    emit filter_changed();
}

}  // namespace edgewise::ui
