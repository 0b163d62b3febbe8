#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace edgewise::ui {

/// Says what failed or succeeded without getting in the way. An error stays until it is dismissed.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void show_error(const QString& text);
    void show_success(const QString& text);

private:
    void show_message(const QString& text, const QColor& tint);

    QLabel* text_;
    QTimer expiry_;
};

}  // namespace edgewise::ui
