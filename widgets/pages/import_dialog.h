#pragma once

#include <QDialog>

#include "widgets/backend.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace edgewise::ui {

class PathField;

/// Stays open until its import has succeeded, so that a mistake costs only its correction.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `paths` are files that were dropped on the window.
    ImportDialog(Backend& backend, const QStringList& paths, QWidget* parent);

    void reject() override;

private:
    void fill_in(QStringList paths);
    ImportRequest request() const;
    void start_import();
    void show_status(const QString& text, bool busy);

    Backend& backend_;
    PathField* source_;
    PathField* nodes_;
    QLineEdit* id_;
    QLineEdit* label_;
    QLineEdit* ignored_;
    QLineEdit* name_;
    QComboBox* direction_;
    QLabel* status_;
    QPushButton* import_;
    bool busy_ = false;
};

}  // namespace edgewise::ui
