#pragma once

#include <QObject>

namespace edgewise::ui {

/// While this object lives, the wheel changes a list, spin box, slider or tab bar only if it has
/// the focus. Otherwise the wheel scrolls the page, so that scrolling through a form never edits
/// it.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

    bool eventFilter(QObject* object, QEvent* event) override;
};

}  // namespace edgewise::ui
