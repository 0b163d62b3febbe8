#include "widgets/message_bar.h"

#include <QLabel>

#include "widgets/controls.h"
#include "widgets/plots/colors.h"
#include "widgets/text.h"

namespace edgewise::ui {

MessageBar::MessageBar() : text_(paragraph()) {
    setObjectName("message_bar");
    text_->setObjectName("message");
    setAutoFillBackground(true);
    auto* layout = row_of({text_, make_button("dismiss", tr("Dismiss"), this, [this] { hide(); })});
    layout->setStretch(0, 1);
    setLayout(layout);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::show_error(const QString& text) {
    expiry_.stop();
    show_message("✕  " + text, colors::vermilion);
}

void MessageBar::show_success(const QString& text) {
    expiry_.start(std::chrono::seconds(6));
    show_message("✓  " + text, colors::green);
}

void MessageBar::show_message(const QString& text, const QColor& tint) {
    QPalette tinted;
    tinted.setColor(QPalette::Window, colors::faded(tint, 0.2));
    setPalette(tinted);
    text_->setText(text);
    show();
}

}  // namespace edgewise::ui
