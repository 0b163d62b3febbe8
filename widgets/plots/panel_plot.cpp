#include "widgets/plots/panel_plot.h"

#include <numeric>

#include "widgets/plots/plot_table.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"

namespace edgewise::ui {

PanelPlot::PanelPlot(const QString& accessible_name) {
    setAccessibleName(accessible_name);
    setFocusPolicy(Qt::StrongFocus);
    setAutoAddPlottableToLegend(false);
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
}

QCPLegend* PanelPlot::add_legend_above(QCPLayoutGrid& grid, int column) {
    // Stretchable space on both sides keeps the entries together, in the middle.
    auto* strip = new QCPLayoutGrid;
    auto* entries = legends_.emplace_back(new QCPLegend);
    grid.addElement(0, column, strip);
    grid.setRowStretchFactor(0, 0.001);
    strip->addElement(0, 0, new QCPLayoutElement(this));
    strip->addElement(0, 1, entries);
    strip->addElement(0, 2, new QCPLayoutElement(this));
    strip->setColumnStretchFactor(1, 0.001);
    entries->setLayer("legend");
    entries->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    entries->setBorderPen(Qt::NoPen);
    entries->setBrush(Qt::NoBrush);
    entries->setIconSize(14, 10);
    entries->setIconTextPadding(4);
    entries->setMargins({0, 4, 0, 0});
    return entries;
}

PanelPlot::Panel PanelPlot::add_panel(int row, int column, const QString& y_label,
                                      Legend with_legend) {
    auto* cell = new QCPLayoutGrid;
    plotLayout()->addElement(row, column, cell);
    cell->setRowSpacing(0);
    Panel panel{new QCPAxisRect(this)};
    if (with_legend == Legend::Above) panel.legend = add_legend_above(*cell, 0);
    cell->addElement(cell->rowCount(), 0, panel.area);
    panel.area->setMinimumMargins({8, 6, 14, 4});
    auto& margins = column_margins_[column];
    if (margins == nullptr) margins = new QCPMarginGroup(this);
    panel.area->setMarginGroup(QCP::msLeft | QCP::msRight, margins);
    for (auto* axis : panel.area->axes()) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->setSubTicks(false);
        axis->setLabelPadding(2);
        axis->setTickLabelPadding(3);
        axis->ticker()->setTickCount(4);
    }
    panel.y()->setLabel(y_label);
    panels_.push_back(panel);
    apply_palette();
    return panel;
}

QCPColorMap* PanelPlot::add_heat_map(const Panel& panel, const QString& label) {
    auto* scale = new QCPColorScale(this);
    static_cast<QCPLayoutGrid*>(panel.area->layout())->addElement(0, 1, scale);
    auto* margins = new QCPMarginGroup(this);
    panel.area->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setBarWidth(12);
    scale->setLabel(label);
    scale->axis()->setSubTicks(false);
    color_axes_.push_back(scale->axis());
    apply_palette();
    auto* map = new QCPColorMap(panel.x(), panel.y());
    map->setInterpolate(false);
    map->setColorScale(scale);
    map->setGradient(heat_gradient());
    return map;
}

QCPColorGradient heat_gradient() {
    QCPColorGradient gradient;
    for (std::size_t stop = 0; stop < colors::viridis.size(); ++stop)
        gradient.setColorStopAt(double(stop) / (colors::viridis.size() - 1),
                                colors::viridis.at(stop));
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QSharedPointer<QCPAxisTickerText> name_the_ticks(QCPAxis* axis) {
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    axis->setTicker(ticker);
    return ticker;
}

QCPGraph* PanelPlot::add_curve(const Panel& panel, const QString& name, const QPen& pen) {
    auto* curve = addGraph(panel.x(), panel.y());
    curve->setName(name);
    curve->setPen(pen);
    if (!name.isEmpty()) curve->addToLegend(panel.legend);
    return curve;
}

void PanelPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        apply_palette();
        replot(rpQueuedReplot);
    }
    QCustomPlot::changeEvent(event);
}

void PanelPlot::apply_palette() {
    apply_colors(palette().color(QPalette::Text), palette().color(QPalette::Base), font());
}

void PanelPlot::apply_colors(const QColor& ink, const QColor& ground, const QFont& lettering) {
    setBackground(ground_ = ground);
    for (auto* entries : legends_) {
        entries->setTextColor(ink);
        entries->setFont(lettering);
    }
    for (auto* text : findChildren<QCPItemText*>()) {
        auto weighted = lettering;
        weighted.setBold(text->property(bold_property).toBool());
        text->setFont(weighted);
        text->setColor(ink);
        text->setBrush(ground);
    }
    auto axes = color_axes_;
    for (const auto& panel : panels_)
        std::ranges::copy(panel.area->axes(), std::back_inserter(axes));
    for (auto* axis : axes) {
        axis->setBasePen(colors::faded(ink, 0.5));
        axis->setTickPen(colors::faded(ink, 0.5));
        axis->setLabelColor(ink);
        axis->setTickLabelColor(ink);
        axis->setLabelFont(lettering);
        axis->setTickLabelFont(lettering);
        axis->grid()->setPen(colors::faded(ink, ground.lightnessF() > 0.5 ? 0.08 : 0.14));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void PanelPlot::with_look(const FigureLook& look, const std::function<void()>& draw) {
    auto lettering = font();
    lettering.setPixelSize(11);
    const auto colors = theme_palette(look.is_dark);
    const auto ink = look.is_dark ? colors.color(QPalette::Text) : Qt::black;
    apply_colors(ink, colors.color(QPalette::Base), lettering);
    layer("overlay")->setVisible(false);
    std::vector<std::pair<QCPAxis*, QString>> own_labels;
    const auto relabel = [&](QCPAxis* axis, const std::string& label) {
        if (label.empty()) return;
        own_labels.emplace_back(axis, axis->label());
        axis->setLabel(qt(label));
    };
    for (const auto& panel : panels_) {
        if (!panel.x()->label().isEmpty()) relabel(panel.x(), look.x_label);
    }
    if (!panels_.empty()) relabel(panels_.front().y(), look.y_label);
    QCPItemText* title = nullptr;
    const auto own_margins = plotLayout()->margins();
    if (!look.title.empty()) {
        lettering.setBold(true);
        title = new QCPItemText(this);
        title->setText(qt(look.title));
        title->setFont(lettering);
        title->setColor(ink);
        title->setClipToAxisRect(false);
        title->setPositionAlignment(Qt::AlignTop | Qt::AlignHCenter);
        title->position->setType(QCPItemPosition::ptViewportRatio);
        title->position->setCoords(0.5, 0.01);
        plotLayout()->setAutoMargins(QCP::msNone);
        plotLayout()->setMargins(own_margins + QMargins(0, 2 * lettering.pixelSize(), 0, 0));
    }

    draw();

    if (title != nullptr) removeItem(title);
    plotLayout()->setMargins(own_margins);
    for (const auto& [axis, label] : own_labels) axis->setLabel(label);
    layer("overlay")->setVisible(true);
    apply_palette();
    replot(rpQueuedReplot);
}

void PanelPlot::fill_menu(QMenu& menu, QPoint /*place*/) {
    menu.addAction(tr("Show as table"), this, [this] { show_plot_as_table(*this); });
    if (isSignalConnected(QMetaMethod::fromSignal(&PanelPlot::export_wanted)))
        menu.addAction(tr("Export…"), this, &PanelPlot::export_wanted);
}

void PanelPlot::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill_menu(*menu, event->pos());
    menu->popup(event->globalPos());
}

bool PanelPlot::toggle_entry_at(QPoint place) {
    auto* entry = qobject_cast<QCPPlottableLegendItem*>(layoutElementAt(place));
    if (entry == nullptr) return false;
    const auto name = entry->plottable()->name();
    if (!hidden_names_.remove(name)) hidden_names_.insert(name);
    hide_unwanted_curves();
    refit();
    replot(rpQueuedReplot);
    return true;
}

void PanelPlot::hide_unwanted_curves() {
    for (int at = 0; at < plottableCount(); ++at) {
        auto* curve = plottable(at);
        const bool is_hidden = hidden_names_.contains(curve->name()) ||
                               hidden_names_.contains(curve->property(follows_property).toString());
        // A curve that its plot has hidden for its own reasons stays so.
        if (is_hidden || curve->property("was_hidden").toBool()) curve->setVisible(!is_hidden);
        curve->setProperty("was_hidden", is_hidden);
        for (auto* entries : legends_) {
            auto* entry = entries->itemWithPlottable(curve);
            if (entry == nullptr) continue;
            auto lettering = entries->font();
            lettering.setStrikeOut(is_hidden);
            entry->setFont(lettering);
        }
    }
}

void PanelPlot::mouseReleaseEvent(QMouseEvent* event) {
    QCustomPlot::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !mMouseHasMoved) toggle_entry_at(event->pos());
}

void PanelPlot::paintEvent(QPaintEvent* event) {
    // QCustomPlot 2.1.0 does not notice being moved to a screen with another pixel ratio.
    if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
        setBufferDevicePixelRatio(devicePixelRatioF());
        replot(rpQueuedReplot);
    }
    QCustomPlot::paintEvent(event);
    if (!hasFocus()) return;
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void PanelPlot::updateLayout() {
    if (!hidden_names_.isEmpty()) hide_unwanted_curves();
    for (auto* entries : legends_) {
        const bool is_of_panel = std::ranges::count(panels_, entries, &Panel::legend) > 0;
        wrap_legend(*entries, viewport().width() / (is_of_panel ? plotLayout()->columnCount() : 1));
    }
    QCustomPlot::updateLayout();
}

/// Arranges the entries in as few rows as fit.
void PanelPlot::wrap_legend(QCPLegend& entries, int width) const {
    std::vector<int> widths;
    for (QCPLayoutElement* entry : entries.elements(false)) {
        if (entry == nullptr) continue;
        // Entries are clipped to their rectangle, which would cut descenders.
        entry->setMargins({0, 0, 0, 2});
        entry->setAutoMargins(QCP::msNone);
        widths.push_back(entry->minimumOuterSizeHint().width() + entries.columnSpacing());
    }
    auto columns = std::max<std::size_t>(widths.size(), 1);
    for (; columns > 1; --columns) {
        std::vector<int> widest(columns);
        for (std::size_t i = 0; i < widths.size(); ++i)
            widest[i % columns] = std::max(widest[i % columns], widths[i]);
        if (std::reduce(widest.begin(), widest.end()) <= width - fontMetrics().height()) break;
    }
    if (entries.columnCount() == int(columns) && entries.wrap() == int(columns)) return;
    entries.setWrap(int(columns));
    entries.setFillOrder(QCPLayoutGrid::foColumnsFirst, true);
}

}  // namespace edgewise::ui
