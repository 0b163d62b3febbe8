#include "widgets/plots/metric_panels.h"

#include <QMenu>
#include <numeric>

namespace edgewise::ui {

QCPAxis* MetricPanels::axis_of_slot(qsizetype slot) const {
    return panels().at(slot / 2).area->axis(slot % 2 == 0 ? QCPAxis::atLeft : QCPAxis::atRight);
}

qsizetype MetricPanels::slot_at(QPoint place) const {
    for (qsizetype index = 0; const auto& panel : panels()) {
        if (panel.area->outerRect().contains(place))
            return 2 * index + (place.x() > panel.area->center().x() ? 1 : 0);
        ++index;
    }
    return -1;
}

void MetricPanels::arrange(const QList<int>& arrangement) {
    QList<int> usual(std::ssize(metrics_));
    std::iota(usual.begin(), usual.end(), 0);
    arrangement_ = std::ranges::is_permutation(arrangement, usual) ? arrangement : usual;
    update_legends();
    fit_values();
    replot(rpQueuedReplot);
}

void MetricPanels::update_legends() {
    std::vector<std::pair<SeriesGraph*, QCPLegend*>> listed;
    const auto list = [&](SeriesGraph* graph, const Panel& panel) {
        if (graph->dataCount() > 0 && !graph->name().isEmpty())
            listed.emplace_back(graph, panel.legend);
    };
    for (qsizetype slot = 0; slot < arrangement_.size(); ++slot) {
        const auto& metric = metrics_.at(arrangement_[slot]);
        const auto& panel = panels().at(slot / 2);
        auto* axis = axis_of_slot(slot);
        const bool has_data =
            std::ranges::any_of(metric.graphs, [](auto* graph) { return graph->dataCount() > 0; });
        axis->setLabel(metric.label);
        axis->setVisible(has_data || (slot % 2 == 0 && !metric.graphs.empty()));
        for (auto* graph : metric.graphs) {
            graph->setKeyAxis(panel.x());
            graph->setValueAxis(axis);
            list(graph, panel);
        }
    }
    for (auto* graph : markers_) list(graph, panels().front());
    if (std::exchange(listed_, listed) == listed) return;
    for (const auto& panel : panels()) panel.legend->clearItems();
    for (const auto& [graph, entries] : listed) graph->addToLegend(entries);
}

QCPRange MetricPanels::padded_range(const QCPAxis& axis, const QCPRange& values) const {
    for (qsizetype slot = 0; slot < arrangement_.size(); ++slot) {
        if (axis_of_slot(slot) == &axis && metrics_.at(arrangement_[slot]).starts_at_zero)
            return {0, values.upper > 0 ? 1.08 * values.upper : 1};
    }
    return SeriesPlot::padded_range(axis, values);
}

void MetricPanels::swap_into(int metric, qsizetype slot) {
    auto swapped = arrangement_;
    swapped.swapItemsAt(swapped.indexOf(metric), slot);
    arrange(swapped);
    emit rearranged();
}

void MetricPanels::fill_menu(QMenu& menu, QPoint place) {
    if (const auto slot = slot_at(place); slot >= 0) {
        auto* choices =
            menu.addMenu(slot % 2 == 0 ? tr("On the left axis") : tr("On the right axis"));
        for (int metric = 0; metric < std::ssize(metrics_); ++metric) {
            if (!metrics_[metric].graphs.empty())
                choices->addAction(metrics_[metric].label, this,
                                   [=, this] { swap_into(metric, slot); });
        }
    }
    menu.addAction(tr("Reset the panels"), this,
                   [this] {
                       arrange({});
                       emit rearranged();
                   })
        ->setEnabled(!std::ranges::is_sorted(arrangement_));
    SeriesPlot::fill_menu(menu, place);
}

void MetricPanels::mousePressEvent(QMouseEvent* event) {
    auto* entry = qobject_cast<QCPPlottableLegendItem*>(layoutElementAt(event->position()));
    for (int metric = 0;
         entry != nullptr && event->button() == Qt::LeftButton && metric < std::ssize(metrics_);
         ++metric) {
        if (std::ranges::count(metrics_[metric].graphs, entry->plottable()) == 0) continue;
        dragged_ = metric;
        setCursor(Qt::ClosedHandCursor);
        return;
    }
    SeriesPlot::mousePressEvent(event);
}

void MetricPanels::mouseReleaseEvent(QMouseEvent* event) {
    const auto metric = std::exchange(dragged_, std::nullopt);
    if (!metric) {
        SeriesPlot::mouseReleaseEvent(event);
        return;
    }
    unsetCursor();
    if (toggle_entry_at(event->pos())) return;
    if (const auto slot = slot_at(event->pos()); slot >= 0) swap_into(*metric, slot);
}

}  // namespace edgewise::ui
