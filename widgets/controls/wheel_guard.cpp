#include "widgets/controls/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QScrollBar>
#include <QTabBar>

namespace edgewise::ui {
namespace {

bool is_changed_by_wheel(const QObject* object) {
    const bool is_slider = qobject_cast<const QAbstractSlider*>(object) != nullptr &&
                           qobject_cast<const QScrollBar*>(object) == nullptr;
    return is_slider || qobject_cast<const QComboBox*>(object) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(object) != nullptr ||
           qobject_cast<const QTabBar*>(object) != nullptr;
}

}  // namespace

WheelGuard::WheelGuard(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject* object, QEvent* event) {
    const auto type = event->type();
    if ((type != QEvent::Show && type != QEvent::Wheel) || !is_changed_by_wheel(object))
        return false;
    auto* control = static_cast<QWidget*>(object);
    // Otherwise Qt focuses the control before any filter sees the wheel event.
    if (control->focusPolicy() == Qt::WheelFocus) control->setFocusPolicy(Qt::StrongFocus);
    if (type != QEvent::Wheel || control->hasFocus()) return false;
    // An ignored event goes on to the widgets around the control.
    event->ignore();
    return true;
}

}  // namespace edgewise::ui
