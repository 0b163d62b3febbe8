#pragma once

#include "widgets/plots/series_plot.h"

namespace edgewise::ui {

/// Panels with a left and a right axis each, among which the user may rearrange the metrics: by
/// dragging one from a legend, or through the menu.
class MetricPanels : public SeriesPlot {
    Q_OBJECT

public:
    using SeriesPlot::SeriesPlot;

    /// For each axis in turn, its metric's number.
    const QList<int>& arrangement() const { return arrangement_; }
    /// Restores the default arrangement unless the list holds each metric exactly once.
    void arrange(const QList<int>& arrangement);

    void fill_menu(QMenu& menu, QPoint place) override;

signals:
    /// Emitted when the user has rearranged the metrics.
    void rearranged();

protected:
    /// Curves that share a unit, and so an axis.
    struct Metric {
        QString label;
        std::vector<SeriesGraph*> graphs = {};
        /// If false, the axis fits the values closely.
        bool starts_at_zero = true;
    };

    /// One for each axis. A metric without curves leaves its axis free.
    std::vector<Metric> metrics_;
    /// Marks along the bottom of the first panel.
    std::vector<SeriesGraph*> markers_;

    /// Lists the curves that have data, and shows their axes. Cheap if nothing has changed.
    void update_legends();

    QCPRange padded_range(const QCPAxis& axis, const QCPRange& values) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QCPAxis* axis_of_slot(qsizetype slot) const;
    /// The index of the axis whose half of a panel contains `place`, or -1.
    qsizetype slot_at(QPoint place) const;
    void swap_into(int metric, qsizetype slot);

    QList<int> arrangement_;
    std::vector<std::pair<SeriesGraph*, QCPLegend*>> listed_;
    std::optional<int> dragged_;
};

}  // namespace edgewise::ui
