#pragma once

#include <QFrame>
#include <QTimer>
#include <functional>
#include <vector>

class QHBoxLayout;
class QLabel;

namespace edgewise::ui {

/// A non-modal bar that reports failures and successes. An error stays until it is dismissed.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    struct Action {
        QString title;
        std::function<void()> perform;
    };

    void show_error(const QString& text, const std::vector<Action>& remedies = {});
    void show_notice(const QString& text, const std::vector<Action>& actions);
    void show_success(const QString& text, const std::vector<Action>& actions = {});

private:
    void show_message(const QString& text, const QColor& tint, const std::vector<Action>& actions);

    QLabel* text_;
    QHBoxLayout* buttons_;
    QTimer expiry_;
};

}  // namespace edgewise::ui
