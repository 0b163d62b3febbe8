#include "widgets/plots/chart_plot.h"

#include <QGridLayout>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ChartPlot::ChartPlot(const QString& accessible_name)
    : PanelPlot(accessible_name), panel_(add_panel(0, 0, {}, Legend::Above)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(lines(this, 10), lines(this, 8));
}

void ChartPlot::add(const ChartSeries& series) {
    using enum ChartSeries::Kind;
    const auto color =
        series.color == blue_color ? colors::blue.lighter(112) : QColor(series.color);
    QVector<double> x;
    QVector<double> y;
    for (const auto& point : series.points) {
        if (!std::isfinite(point.y)) continue;
        x << point.x;
        y << point.y;
    }
    if (series.kind == Bars) {
        auto* bars = new QCPBars(panel_.x(), panel_.y());
        bars->setPen(Qt::NoPen);
        bars->setBrush(color);
        bars->setWidth(series.bar_width());
        bars->setData(x, y);
        return;
    }
    auto* curve = new QCPCurve(panel_.x(), panel_.y());
    curve->setPen(series.kind == Dashes ? QPen(color, 1, Qt::DashLine) : QPen(color, 2));
    curve->setData(x, y);
    curve->setName(qt(series.name));
    if (!series.name.empty()) curve->addToLegend(panel_.legend);
    if (series.kind != Points) return;
    const bool are_many = x.size() > 50;
    curve->setLineStyle(QCPCurve::lsNone);
    curve->setScatterStyle({QCPScatterStyle::ssCircle, Qt::transparent,
                            colors::faded(color, are_many ? 0.45 : 1), are_many ? 4.0 : 8.0});
}

void ChartPlot::show_chart(const Chart& chart) {
    panel_.legend->clearItems();
    clearPlottables();
    for (const auto& series : chart.series) add(series);
    const auto [low, high] = chart.extent();
    panel_.x()->setRange(low.x, high.x);
    panel_.y()->setRange(low.y, high.y);
    panel_.x()->setLabel(qt(chart.x_label));
    panel_.y()->setLabel(qt(chart.y_label));
    panel_.x()->setTicker(QSharedPointer<QCPAxisTicker>::create());
    panel_.x()->ticker()->setTickCount(4);
    panel_.x()->grid()->setVisible(chart.categories.empty());
    names_.clear();
    if (!chart.categories.empty()) {
        const auto ticks = name_the_ticks(panel_.x());
        for (double at = 0; const auto& name : chart.categories)
            ticks->addTick(at++, names_.emplace_back(qt(abridged(name, 14))));
    }
    slant_crowded_names();
    if (!chart.title.empty()) setAccessibleName(qt(chart.title));
    replot(rpQueuedReplot);
}

void ChartPlot::resizeEvent(QResizeEvent* event) {
    slant_crowded_names();
    PanelPlot::resizeEvent(event);
}

void ChartPlot::slant_crowded_names() {
    const bool is_crowded = std::ranges::any_of(names_, [&](const QString& name) {
        return fontMetrics().horizontalAdvance(name + ' ') * names_.size() >
               width() - lines(this, 4);
    });
    panel_.x()->setTickLabelRotation(is_crowded ? 45 : 0);
}

ChartRow::ChartRow(const QString& name) {
    setObjectName(name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setRowStretch(1, 1);
    for (int column = 0; column < 3; ++column) {
        const auto& [title, plot] =
            places_.emplace_back(new ElidingLabel(name + "_title_" + QString::number(column)),
                                 new ChartPlot(tr("Chart")));
        title->setFont(std::unique_ptr<QLabel>(heading({}, TextSize::Body))->font());
        grid->addWidget(title, 0, column);
        grid->addWidget(plot, 1, column);
    }
    show_charts({});
}

void ChartRow::show_charts(const std::vector<Chart>& charts) {
    for (std::size_t at = 0; const auto& [title, plot] : places_) {
        const auto chart = at < charts.size() ? charts[at] : Chart();
        plot->setVisible(at++ < charts.size());
        title->setText(qt(chart.title));
        title->setVisible(!chart.title.empty());
        layout()->activate();
        plot->show_chart(chart);
    }
}

}  // namespace edgewise::ui
