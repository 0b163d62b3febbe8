#include "widgets/plots/crosshair.h"

#include "widgets/support/colors.h"

namespace edgewise::ui {

namespace {

/// The values take the place of the axis's numbers, so that they cover no curve. Those that have no
/// room there are left out.
QString fitted_below(const QCPAxisRect& area, const QStringList& values, const QFontMetrics& font) {
    const int room = area.width() - 8;
    const int most_lines = std::max((area.outerRect().bottom() - area.bottom()) / font.height(), 1);
    QStringList lines{{}};
    for (const auto& value : values) {
        if (font.horizontalAdvance(lines.back() + value) > room && lines.size() < most_lines)
            lines << QString();
        lines.back() += value + "    ";
    }
    for (auto& line : lines) line = font.elidedText(line.trimmed(), Qt::ElideRight, room);
    return lines.join('\n');
}

}  // namespace

QString Crosshair::position_text(double x) const {
    const auto* axis = items_.back().area->axis(QCPAxis::atBottom);
    // Steps and epochs are whole numbers, unless the view is narrower than a few of them.
    const int decimals =
        std::clamp(1 - int(std::floor(std::log10(axis->range().size() * 2))), 0, 6);
    return axis->label() + " " + QString::number(x, 'f', decimals);
}

Crosshair::Crosshair(PanelPlot& plot) : plot_(plot) {
    for (const auto& panel : plot.panels()) {
        auto* cover = new QCPItemRect(&plot);
        cover->setLayer("overlay");
        cover->setVisible(false);
        cover->setClipToAxisRect(false);
        cover->setPen(Qt::NoPen);
        for (auto* corner : cover->positions()) corner->setType(QCPItemPosition::ptAbsolute);
        auto* line = new QCPItemStraightLine(&plot);
        auto* values = new QCPItemText(&plot);
        auto* shade = new QCPItemRect(&plot);
        auto* area = panel.area;
        items_.push_back({area, line, values, shade, cover});
        for (QCPAbstractItem* item : std::initializer_list<QCPAbstractItem*>{shade, line, values}) {
            item->setLayer("overlay");
            item->setVisible(false);
            item->setClipAxisRect(area);
            item->setClipToAxisRect(item != values);
            for (auto* position : item->positions()) {
                position->setAxes(panel.x(), panel.y());
                position->setAxisRect(area);
                position->setTypeX(QCPItemPosition::ptPlotCoords);
                position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            }
        }
        line->setPen(QPen(Qt::gray));
        values->setPadding({4, 2, 4, 2});
        values->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        values->position->setCoords(0, 1.015);
        values->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
        values->setTextAlignment(Qt::AlignLeft);
        shade->setPen(Qt::NoPen);
        shade->setBrush(colors::faded(colors::sky, 0.25));
    }
}

QStringList Crosshair::values_at(const QCPAxisRect& area, double x) {
    constexpr qsizetype most_lines = 12;
    QStringList lines;
    for (const auto* graph : area.graphs()) {
        const bool is_line =
            graph->lineStyle() != QCPGraph::lsNone && graph->pen().style() != Qt::NoPen;
        if (graph->name().isEmpty() || !is_line || !graph->visible() || graph->dataCount() == 0)
            continue;
        const int last = graph->dataCount() - 1;
        if (x > graph->dataMainKey(last) + 0.02 * graph->keyAxis()->range().size()) continue;
        int nearest = graph->findBegin(x);
        if (nearest < last && graph->dataMainKey(nearest + 1) - x < x - graph->dataMainKey(nearest))
            ++nearest;
        const double value = graph->dataMainValue(nearest);
        lines << graph->name() + " " + QString::number(value, 'g', value < 1000 ? 4 : 7);
    }
    return lines.mid(0, most_lines);
}

void Crosshair::move_to(std::optional<double> x) {
    if (!std::exchange(x_, x) && !x) return;
    QStringList spoken;
    for (const auto& [area, line, values, shade, cover] : items_) {
        auto lines = x ? values_at(*area, *x) : QStringList();
        if (x) lines.prepend(position_text(*x));
        line->setVisible(x.has_value());
        values->setVisible(!lines.isEmpty());
        cover->setVisible(x.has_value());
        if (!x) continue;
        cover->setBrush(values->brush());
        cover->topLeft->setCoords(area->left() - 8, area->bottom() + 3);
        cover->bottomRight->setCoords(area->outerRect().bottomRight());
        line->point1->setCoords(*x, 0);
        line->point2->setCoords(*x, 1);
        values->setText(fitted_below(*area, lines, QFontMetrics(values->font())));
        spoken << lines;
    }
    plot_.setAccessibleDescription(spoken.join("; "));
    plot_.layer("overlay")->replot();
}

void Crosshair::shade(std::optional<QCPRange> range) {
    for (const auto& items : items_) {
        items.shade->setVisible(range.has_value());
        items.shade->topLeft->setCoords(range.value_or(QCPRange()).lower, 0);
        items.shade->bottomRight->setCoords(range.value_or(QCPRange()).upper, 1);
    }
    plot_.layer("overlay")->replot();
}

}  // namespace edgewise::ui
