#pragma once

#include <QObject>

namespace edgewise::ui {

/// While it lives, the wheel changes only a list, spin box, slider or tab bar that has the focus.
/// Over any other it scrolls the page, so that scrolling through a form never edits it.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

    bool eventFilter(QObject* object, QEvent* event) override;
};

}  // namespace edgewise::ui
