#include "widgets/support/theme_style.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

#include "widgets/support/colors.h"

namespace edgewise::ui {
namespace {

bool is_primary(const QStyleOption& option, const QWidget* widget) {
    return widget != nullptr && widget->property(primary_property).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

void draw_box(QPainter& painter, const QRect& area, const QBrush& fill, const QColor& outline,
              double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(outline);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor outline_of(const QStyleOption& option) {
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Link
                                                                              : QPalette::Mid);
}

void draw_button(const QStyleOption& option, QPainter& painter, const QWidget* widget) {
    auto fill =
        option.palette.color(is_primary(option, widget) ? QPalette::Highlight : QPalette::Button);
    if (!option.state.testFlag(QStyle::State_Enabled))
        fill = option.palette.color(QPalette::Window);
    if (option.state.testFlag(QStyle::State_MouseOver)) fill = fill.darker(106);
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)) fill = fill.darker(112);
    draw_box(painter, option.rect, fill, is_primary(option, widget) ? fill : outline_of(option));
}

void draw_line_below(QPainter& painter, const QRect& area, const QColor& color, int thickness = 1) {
    painter.fillRect(area.adjusted(0, area.height() - thickness, 0, 0), color);
}

QStyleOptionHeader aligned_with_cells(QStyleOptionHeader heading, const QHeaderView* header) {
    if (header == nullptr || heading.orientation != Qt::Horizontal) return heading;
    const auto of_cell = header->model()->index(0, heading.section).data(Qt::TextAlignmentRole);
    heading.textAlignment =
        of_cell.isValid() ? Qt::Alignment(of_cell.toInt()) : Qt::AlignLeft | Qt::AlignVCenter;
    // Cells are padded too.
    const int spare = heading.rect.width() - heading.fontMetrics.horizontalAdvance(heading.text);
    const int padding = std::clamp(spare / 2, 0, space::usual);
    heading.rect.adjust(padding, 0, -padding, 0);
    return heading;
}

}  // namespace

void ThemeStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                               QPainter* painter, const QWidget* widget) const {
    const auto& palette = option->palette;
    switch (element) {
        case PE_PanelButtonCommand:
            draw_button(*option, *painter, widget);
            return;
        case PE_FrameLineEdit:
            draw_box(*painter, option->rect, Qt::NoBrush, outline_of(*option), 3);
            return;
        case PE_Frame:
            draw_box(*painter, option->rect, Qt::NoBrush, palette.color(QPalette::Mid), 0);
            return;
        case PE_FrameTabWidget:
            painter->fillRect(option->rect.adjusted(0, 1, 0, 2 - option->rect.height()),
                              palette.color(QPalette::Mid));
            return;
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            return;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    // Fusion's own outline is invisible on a dark background.
    if (element == PE_IndicatorCheckBox && !option->state.testFlag(State_HasFocus))
        draw_box(*painter, option->rect, Qt::NoBrush,
                 palette.color(QPalette::Disabled, QPalette::Text), 0);
}

void ThemeStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    const auto& palette = option->palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_PushButtonLabel && button != nullptr && is_primary(*option, widget)) {
        auto on_accent = *button;
        on_accent.palette.setColor(QPalette::ButtonText, palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &on_accent, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.color(QPalette::AlternateBase));
        draw_line_below(*painter, option->rect, palette.color(QPalette::Mid));
    } else if (const auto* heading = qstyleoption_cast<const QStyleOptionHeader*>(option);
               element == CE_HeaderLabel && heading != nullptr) {
        const auto aligned = aligned_with_cells(*heading, qobject_cast<const QHeaderView*>(widget));
        QProxyStyle::drawControl(element, &aligned, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        if (option->state.testAnyFlags(State_Selected | State_MouseOver))
            draw_line_below(*painter, option->rect,
                            palette.color(option->state.testFlag(State_Selected) ? QPalette::Link
                                                                                 : QPalette::Mid),
                            3);
    } else if (element != CE_Splitter && element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ThemeStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                    QPainter* painter, const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.color(QPalette::Window));
    const auto ink = colors::faded(option->palette.color(QPalette::WindowText),
                                   option->state.testFlag(State_MouseOver) ? 0.5 : 0.3);
    draw_box(*painter,
             subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(1, 1, -1, -1),
             ink, Qt::transparent);
}

int ThemeStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                            const QWidget* widget) const {
    switch (metric) {
        case PM_LayoutLeftMargin:
        case PM_LayoutRightMargin:
            return space::page;
        case PM_LayoutTopMargin:
        case PM_LayoutBottomMargin:
        case PM_LayoutHorizontalSpacing:
        case PM_LayoutVerticalSpacing:
        case PM_SplitterWidth:
            return space::usual;
        case PM_ScrollBarExtent:
            return space::page - 2;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize ThemeStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                   const QSize& contents, const QWidget* widget) const {
    auto size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_ItemViewItem)
        size.setHeight(std::max(size.height(), option->fontMetrics.height() + space::tight));
    if (type == CT_PushButton)
        size.setWidth(std::max(size.width(), contents.width() + 2 * space::usual + 2));
    if (type == CT_PushButton || type == CT_ComboBox || type == CT_LineEdit || type == CT_SpinBox)
        size.setHeight(std::max(size.height(), option->fontMetrics.height() + space::page - 2));
    return size;
}

}  // namespace edgewise::ui
