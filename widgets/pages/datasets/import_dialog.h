#pragma once

#include <QDialog>
#include <QTimer>

#include "widgets/support/backend.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSpinBox;

namespace edgewise::ui {

class ImportPreviewView;
class LabelChooser;
class PathField;

/// The dialog stays open until the import succeeds, so that the user can correct a mistake and
/// retry.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `paths` are files that were dropped on the window.
    ImportDialog(Backend& backend, const QStringList& paths, QWidget* parent);

    void reject() override;

signals:
    void cancel_wanted();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void lay_out();
    void follow_previews();
    /// The first path becomes the graph's file, if none has been chosen yet.
    void add_files(QStringList paths);
    void correct_table(const TableChoice& choice);
    void correct_column(const ColumnChoice& choice);
    void choose_label(const std::string& column);
    /// Throws InputError if the shares cannot be read.
    ImportRequest request() const;
    /// Shows that error instead.
    std::optional<ImportRequest> checked_request();

    void refresh_preview();
    void start_import();
    void show_status(const QString& text, bool busy);

    Backend& backend_;
    PathField* source_;
    LabelChooser* label_;
    ImportPreviewView* preview_;
    QLineEdit* name_;
    QComboBox* direction_;
    QComboBox* decimal_mark_;
    QComboBox* format_;
    QComboBox* id_spelling_;
    QComboBox* task_;
    QComboBox* unlabelled_;
    QSpinBox* folds_;
    QLineEdit* shares_;
    QLineEdit* conditions_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* import_;
    QTimer typing_pause_;
    std::vector<TableChoice> tables_;
    std::vector<ColumnChoice> columns_;
    bool busy_ = false;
};

}  // namespace edgewise::ui
