#include "tests/app/workbench/inspection.h"

#include <qcustomplot.h>

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTest>

#include "tests/app/workbench/driver.h"
#include "widgets/support/theme.h"

namespace edgewise::test {
namespace {

bool is_cut_off(const QWidget& widget) {
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->horizontalScrollBar()->isVisible();
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    const bool has_text =
        label != nullptr || widget.inherits("QAbstractButton") || widget.inherits("QComboBox");
    // Those that ignore their hint shorten their text, and have it in a tool tip or a list.
    return has_text && widget.sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
           widget.width() < widget.minimumSizeHint().width();
}

bool lacks_name(QWidget& widget) {
    const bool is_control = (widget.focusPolicy() & Qt::TabFocus) != 0 &&
                            widget.focusProxy() == nullptr && !widget.inherits("QScrollArea");
    return is_control &&
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

}  // namespace

QStringList layout_faults(const QWidget& window) {
    QStringList faults;
    if (window.width() > 1280 || window.height() > 720)
        faults << QString("the window is %1×%2").arg(window.width()).arg(window.height());
    for (auto* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        const auto name = QString("%1 '%2' %3")
                              .arg(widget->metaObject()->className(), widget->objectName(),
                                   widget->property("text").toString().left(30));
        if (is_cut_off(*widget)) faults << name + " is cut off";
        if (lacks_name(*widget)) faults << name + " has no accessible name";
    }
    return faults;
}

void photograph(QWidget& window, const QString& name) {
    const auto folder = qEnvironmentVariable("EDGEWISE_SCREENSHOTS");
    if (folder.isEmpty()) return;
    for (const auto theme : {ui::Theme::Dark, ui::Theme::Light}) {
        ui::apply_theme(theme);
        Driver::wait_until_settled();
        // A plot only queues its redrawing in the new colours.
        for (auto* plot : window.findChildren<QCustomPlot*>()) {
            if (plot->isVisible()) plot->replot();
        }
        window.grab().save(folder + "/" + name + (theme == ui::Theme::Dark ? "-dark.png" : ".png"));
    }
}

}  // namespace edgewise::test
