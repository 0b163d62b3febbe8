#include "widgets/controls/message_bar.h"

#include <QAccessible>
#include <QLabel>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

MessageBar::MessageBar() : text_(plain_label()), buttons_(new QHBoxLayout) {
    setObjectName("message_bar");
    text_->setObjectName("message");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setAutoFillBackground(true);
    auto* layout = row_of({text_, make_button("dismiss", tr("Dismiss"), this, [this] { hide(); })});
    layout->setStretch(0, 1);
    layout->insertLayout(1, buttons_);
    layout->setContentsMargins(lines(this, 0.6), lines(this, 0.3), lines(this, 0.6),
                               lines(this, 0.3));
    setLayout(layout);
    expiry_.setSingleShot(true);
    // Stay while hovered, or the page's buttons would move under a pointer that aims for Dismiss.
    connect(&expiry_, &QTimer::timeout, this, [this] { underMouse() ? expiry_.start() : hide(); });
    hide();
}

void MessageBar::show_error(const QString& text, const std::vector<Action>& remedies) {
    show_message("✕  " + text, colors::vermilion, remedies);
}

void MessageBar::show_notice(const QString& text, const std::vector<Action>& actions) {
    show_message("⚠  " + text, colors::orange, actions);
}

void MessageBar::show_success(const QString& text, const std::vector<Action>& actions) {
    show_message("✓  " + text, colors::green, actions);
    expiry_.start(std::chrono::seconds(actions.empty() ? 6 : 15));
}

void MessageBar::show_message(const QString& text, const QColor& tint,
                              const std::vector<Action>& actions) {
    expiry_.stop();
    QPalette tinted;
    tinted.setColor(QPalette::Window, colors::faded(tint, 0.2));
    setPalette(tinted);
    text_->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const auto& [title, perform] : actions) {
        buttons_->addWidget(make_button(QString("message_action_%1").arg(buttons_->count()), title,
                                        this, [this, action = perform] {
                                            hide();
                                            action();
                                        }));
    }
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    setAccessibleName(text);
    QAccessible::updateAccessibility(&alert);
}

}  // namespace edgewise::ui
