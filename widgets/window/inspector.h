#pragma once

#include <QTimer>

#include "widgets/controls/controls.h"
#include "widgets/support/backend.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace edgewise::ui {

/// The selected run's tags, style and notes, above its configuration and hardware. A change of tags
/// or style goes to all selected runs.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Backend& backend);
    ~Inspector() override;

    QSize sizeHint() const override { return {lines(this, 15), lines(this, 20)}; }

private:
    void show_run();
    void save_tags();
    void save_notes();

    Backend& backend_;
    QLabel* several_;
    QLineEdit* tags_;
    QComboBox* style_;
    QPlainTextEdit* notes_;
    FactList* facts_;
    QTimer notes_timer_;
    /// The run that the fields show, and its annotations when the fields were filled.
    RunId shown_ = 0;
    Annotations stored_;
};

}  // namespace edgewise::ui
