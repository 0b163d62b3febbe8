#include "widgets/plots/panel_plot.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "widgets/plots/colors.h"

namespace edgewise::ui {
namespace {

constexpr int points_per_inch = 72;
constexpr int png_dots_per_inch = 300;

}  // namespace

PanelPlot::PanelPlot(const QString& accessible_name) {
    setAccessibleName(accessible_name);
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

QCPColorScale* PanelPlot::add_color_scale(const Panel& panel, const QString& label) {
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
    return scale;
}

QCPGraph* PanelPlot::add_curve(const Panel& panel, const QString& name, const QPen& pen,
                               QCPAxis* y) {
    auto* curve = addGraph(panel.x(), y != nullptr ? y : panel.y());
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
    const QColor ink = palette().color(QPalette::Text);
    setBackground(palette().brush(QPalette::Base));
    for (auto* entries : legends_) {
        entries->setTextColor(ink);
        entries->setFont(font());
    }
    for (auto* text : findChildren<QCPItemText*>()) {
        auto lettering = font();
        lettering.setBold(text->property(bold_property).toBool());
        text->setFont(lettering);
        text->setColor(ink);
        text->setBrush(palette().brush(QPalette::Base));
    }
    auto axes = color_axes_;
    for (const auto& panel : panels_)
        std::ranges::copy(panel.area->axes(), std::back_inserter(axes));
    for (auto* axis : axes) {
        axis->setBasePen(colors::faded(ink, 0.5));
        axis->setTickPen(colors::faded(ink, 0.5));
        axis->setLabelColor(ink);
        axis->setTickLabelColor(ink);
        axis->setLabelFont(font());
        axis->setTickLabelFont(font());
        axis->grid()->setPen(colors::faded(ink, 0.08));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

QByteArray PanelPlot::render_image(ImageFormat format, QSize size) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paint_vectors = [&](QPaintDevice* device) {
        QCPPainter painter(device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        painter.setWindow({{}, size});
        toPainter(&painter, size.width(), size.height());
    };
    if (format == ImageFormat::Png) {
        auto image =
            toPixmap(size.width(), size.height(), double{png_dots_per_inch} / points_per_inch)
                .toImage();
        const int dots_per_meter = qRound(png_dots_per_inch / 0.0254);
        image.setDotsPerMeterX(dots_per_meter);
        image.setDotsPerMeterY(dots_per_meter);
        image.save(&buffer, "PNG");
    } else if (format == ImageFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(points_per_inch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(accessibleName());
        paint_vectors(&svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(points_per_inch);
        pdf.setPageSize(QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(accessibleName());
        paint_vectors(&pdf);
    }
    return buffer.data();
}

}  // namespace edgewise::ui
