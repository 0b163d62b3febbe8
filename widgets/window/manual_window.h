#pragma once

#include <QDialog>
#include <QTextBrowser>

namespace edgewise::ui {

/// The manual, which is built into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `page` is a path below docs/, and may end in an anchor: "how-to/workbench.md#runs".
    void show_page(const QString& page);

private:
    QTextBrowser* text_;
};

}  // namespace edgewise::ui
