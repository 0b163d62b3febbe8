#pragma once

#include <QPlainTextEdit>

#include "widgets/backend.h"
#include "widgets/controls.h"

// The panels that stand beside the selected run.
namespace edgewise::ui {

/// Its configuration, hardware and build.
class Inspector : public FactList {
    Q_OBJECT

public:
    explicit Inspector(const Backend& backend);
    QSize sizeHint() const override { return {lines(this, 16), lines(this, 20)}; }

private:
    void show_run(const RunRecord* run);
};

class LogPanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LogPanel(const Backend& backend);
    QSize sizeHint() const override { return {lines(this, 40), lines(this, 4.5)}; }
    QSize minimumSizeHint() const override { return {lines(this, 10), lines(this, 2)}; }

private:
    void append_lines(const History& news);
};

}  // namespace edgewise::ui
