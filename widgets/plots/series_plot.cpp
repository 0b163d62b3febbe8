#include "widgets/plots/series_plot.h"

#include <QMenu>

namespace edgewise::ui {
namespace {

/// Live plots pause for this many times their drawing time, to leave the cores to training.
constexpr double pause_per_replot_time = 60;
constexpr int longest_pause_milliseconds = 2000;
constexpr int gesture_pause_milliseconds = 400;

/// Steps and epochs are whole numbers, so avoid tick steps such as 0.5 or 2.5.
class CountTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        const double step = QCPAxisTicker::getTickStep(range);
        if (range.size() >= 2 && step < 1) return 1;
        return qFuzzyCompare(step, 2.5) ? 2 : step;
    }
};

bool has_fill_to_zero(const QCPAxis& axis) {
    return std::ranges::any_of(axis.graphs(), [](const QCPGraph* graph) {
        return graph->dataCount() > 0 && graph->brush().style() != Qt::NoBrush &&
               graph->channelFillGraph() == nullptr;
    });
}

}  // namespace

void SeriesPlot::link_panels() {
    crosshair_ = std::make_unique<Crosshair>(*this);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    for (const auto& panel : panels()) {
        panel.area->setRangeDrag(Qt::Horizontal);
        panel.area->setRangeZoom(Qt::Horizontal);
        panel.x()->setNumberPrecision(10);
        panel.x()->setTicker(QSharedPointer<CountTicker>::create());
        connect(panel.x(), qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                &SeriesPlot::set_x_range);
    }
    replot_timer_.setSingleShot(true);
    connect(&replot_timer_, &QTimer::timeout, this, [this] { replot(rpQueuedRefresh); });
    apply_palette();
}

SeriesGraph* SeriesPlot::add_series(const Panel& panel, const QString& name, const QPen& pen,
                                    QCPAxis* y) {
    auto* graph = new SeriesGraph(panel.x(), y != nullptr ? y : panel.y());
    graph->setName(name);
    graph->setPen(pen);
    graph->setAntialiasedFill(false);
    graph->setSelectable(QCP::stNone);
    return graph;
}

void SeriesPlot::set_following(bool following) {
    if (following != view_.is_following) change_view({view_.x, following, view_.is_logarithmic});
}

void SeriesPlot::set_x_range(const QCPRange& range) {
    change_view({range, false, view_.is_logarithmic});
}

void SeriesPlot::set_logarithmic(bool logarithmic) {
    change_view({view_.x, view_.is_following, logarithmic});
}

FigureContent SeriesPlot::with_view(FigureContent content) const {
    content.is_logarithmic = view_.is_logarithmic;
    if (!view_.is_following) content.x_range = {view_.x.lower, view_.x.upper};
    return content;
}

void SeriesPlot::change_view(const View& view) {
    const bool goes_on =
        since_change_.isValid() && since_change_.elapsed() < gesture_pause_milliseconds &&
        !view.is_following && !view_.is_following && view.is_logarithmic == view_.is_logarithmic;
    if (!goes_on) earlier_views_.push_back(view_);
    since_change_.start();
    view_ = view;
    apply_view();
    replot(rpQueuedReplot);
}

void SeriesPlot::undo_view() {
    if (earlier_views_.empty()) return;
    view_ = earlier_views_.back();
    earlier_views_.pop_back();
    since_change_.invalidate();
    apply_view();
    replot(rpQueuedReplot);
}

void SeriesPlot::reset_view() {
    earlier_views_.clear();
    view_.is_following = true;
    brush(std::nullopt);
    crosshair_->move_to(std::nullopt);
    replot_timer_.start(0);
}

void SeriesPlot::apply_view() {
    if (view_.is_following) view_.x = {0, x_end_ > 0 ? 1.02 * x_end_ : 1};
    for (const auto& panel : panels()) {
        const QSignalBlocker not_by_user(panel.x());
        panel.x()->setRange(view_.x);
    }
    fit_values();
    emit following_changed(view_.is_following);
}

void SeriesPlot::show_new_data(double x_end) {
    const bool is_first = std::exchange(x_end_, x_end) == 0;
    apply_view();
    if (!isVisible() || (replot_timer_.isActive() && !is_first)) return;
    replot_timer_.start(is_first ? 0
                                 : std::min(int(pause_per_replot_time * replotTime(true)),
                                            longest_pause_milliseconds));
}

void SeriesPlot::fit_values() {
    for (const auto& panel : panels()) {
        fit_axis(*panel.y());
        fit_axis(*panel.area->axis(QCPAxis::atRight));
    }
}

void SeriesPlot::fit_axis(QCPAxis& axis) const {
    const bool is_log =
        view_.is_logarithmic && axis.axisType() == QCPAxis::atLeft && !has_fill_to_zero(axis);
    if (is_log != (axis.scaleType() == QCPAxis::stLogarithmic))
        axis.setScaleType(is_log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    std::optional<QCPRange> all;
    for (const auto* graph : axis.graphs()) {
        bool found = false;
        const auto range =
            graph->getValueRange(found, is_log ? QCP::sdPositive : QCP::sdBoth, view_.x);
        if (found && graph->visible()) all = all ? all->expanded(range) : range;
    }
    const auto values = all.value_or(QCPRange(is_log ? 1 : 0, 1));
    axis.setRange(is_log ? QCPRange(values.lower / 1.1, values.upper * 1.1)
                         : padded_range(axis, values));
    // Powers of ten alone would leave a narrow range without labels.
    const bool has_decades = is_log && values.upper > 100 * values.lower;
    if (has_decades == !axis.ticker().dynamicCast<QCPAxisTickerLog>().isNull()) return;
    axis.setTicker(
        QSharedPointer<QCPAxisTicker>(has_decades ? new QCPAxisTickerLog : new QCPAxisTicker));
    axis.ticker()->setTickCount(4);
}

QCPRange SeriesPlot::padded_range(const QCPAxis& /*axis*/, const QCPRange& values) const {
    const double margin =
        values.size() > 0 ? 0.06 * values.size() : std::max(0.05 * values.upper, 0.5);
    return {values.lower - margin, values.upper + margin};
}

void SeriesPlot::zoom(double factor) {
    const double centre = crosshair_->position().value_or(view_.x.center());
    set_x_range(
        {centre + factor * (view_.x.lower - centre), centre + factor * (view_.x.upper - centre)});
}

void SeriesPlot::step_crosshair(int direction) {
    const double x =
        crosshair_->position().value_or(view_.x.center()) + direction * view_.x.size() / 100;
    if (!view_.x.contains(x)) set_x_range(view_.x + direction * view_.x.size() / 4);
    crosshair_->move_to(x);
}

void SeriesPlot::brush(std::optional<QCPRange> range) {
    if (std::exchange(brushed_, range) == range) return;
    crosshair_->shade(range);
    emit brushed_changed();
}

void SeriesPlot::fill_menu(QMenu& menu, QPoint place) {
    const auto add = [&](const QString& text, const char* key, const auto& action) {
        return menu.addAction(text + "\t" + QKeySequence(key).toString(QKeySequence::NativeText),
                              this, action);
    };
    add(tr("Show all"), "Home", [this] { set_following(true); });
    add(tr("Undo the last zoom"), "Ctrl+Z", [this] {
        undo_view();
    })->setEnabled(!earlier_views_.empty());
    auto* scale = add(tr("Logarithmic"), "L", [this] { set_logarithmic(!view_.is_logarithmic); });
    scale->setCheckable(true);
    scale->setChecked(view_.is_logarithmic);
    menu.addSeparator();
    PanelPlot::fill_menu(menu, place);
}

bool SeriesPlot::event(QEvent* event) {
    // While the plot has a view to go back to, it handles Ctrl+Z instead of the window.
    if (event->type() == QEvent::ShortcutOverride && !earlier_views_.empty() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
        event->accept();
        return true;
    }
    return PanelPlot::event(event);
}

void SeriesPlot::keyPressEvent(QKeyEvent* event) {
    constexpr double zoom_step = 1.5;
    const std::map<int, std::function<void()>> actions = {
        {Qt::Key_Left, [this] { step_crosshair(-1); }},
        {Qt::Key_Right, [this] { step_crosshair(1); }},
        {Qt::Key_Plus, [this] { zoom(1 / zoom_step); }},
        {Qt::Key_Equal, [this] { zoom(1 / zoom_step); }},
        {Qt::Key_Minus, [this] { zoom(zoom_step); }},
        {Qt::Key_Home, [this] { set_following(true); }},
        {Qt::Key_F, [this] { set_following(!view_.is_following); }},
        {Qt::Key_L, [this] { set_logarithmic(!view_.is_logarithmic); }},
        {Qt::Key_Escape, [this] { brush(std::nullopt); }}};
    if (event->matches(QKeySequence::Undo)) {
        undo_view();
    } else if (const auto action = actions.find(event->key()); action != actions.end()) {
        action->second();
    } else {
        PanelPlot::keyPressEvent(event);
    }
}

void SeriesPlot::mousePressEvent(QMouseEvent* event) {
    const auto* area = axisRectAt(event->position());
    if (area == nullptr || !event->modifiers().testFlag(Qt::ShiftModifier)) {
        PanelPlot::mousePressEvent(event);
        return;
    }
    auto* axis = area->axis(QCPAxis::atBottom);
    brush_start_ = {axis, axis->pixelToCoord(event->position().x())};
}

void SeriesPlot::mouseMoveEvent(QMouseEvent* event) {
    if (brush_start_) {
        const auto [axis, start] = *brush_start_;
        crosshair_->shade(QCPRange(start, axis->pixelToCoord(event->position().x())));
        return;
    }
    const auto* area = event->buttons() == Qt::NoButton ? axisRectAt(event->position()) : nullptr;
    crosshair_->move_to(
        area != nullptr && area->rect().contains(event->pos())
            ? std::optional(area->axis(QCPAxis::atBottom)->pixelToCoord(event->position().x()))
            : std::nullopt);
    PanelPlot::mouseMoveEvent(event);
}

void SeriesPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto started = std::exchange(brush_start_, std::nullopt)) {
        const QCPRange range(started->second, started->first->pixelToCoord(event->position().x()));
        brush(range.size() > 0 ? std::optional(range) : std::nullopt);
    } else {
        PanelPlot::mouseReleaseEvent(event);
    }
}

void SeriesPlot::leaveEvent(QEvent* event) {
    crosshair_->move_to(std::nullopt);
    PanelPlot::leaveEvent(event);
}

void SeriesPlot::showEvent(QShowEvent* event) {
    PanelPlot::showEvent(event);
    replot(rpQueuedReplot);
}

}  // namespace edgewise::ui
