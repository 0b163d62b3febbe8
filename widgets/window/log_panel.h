#pragma once

#include "widgets/controls/controls.h"
#include "widgets/support/backend.h"

class QLineEdit;
class QPlainTextEdit;

namespace edgewise::ui {

/// The selected run's log, which can be filtered by rank and by text.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(const Backend& backend);
    QSize sizeHint() const override { return {lines(this, 40), lines(this, 3.6)}; }

private:
    void refill();
    void append_lines(std::span<const LogRecord> log);

    const Backend& backend_;
    QComboBox* rank_;
    QLineEdit* filter_;
    QPlainTextEdit* text_;
};

}  // namespace edgewise::ui
