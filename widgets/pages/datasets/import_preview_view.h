#pragma once

#include <QStackedWidget>

#include "widgets/pages/datasets/preview_model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTabBar;
class QTableView;

namespace edgewise::ui {

/// Shows what an import would make of each table and column, and passes on corrections.
class ImportPreviewView : public QStackedWidget {
    Q_OBJECT

public:
    ImportPreviewView();

    void show_message(const QString& text);
    void show_preview(const ImportPreview& preview);

signals:
    void table_corrected(const TableChoice& choice);
    void column_corrected(const ColumnChoice& choice);

private:
    void show_table();

    std::vector<TablePreview> tables_;
    QLabel* message_;
    QTabBar* tabs_;
    QComboBox* kind_;
    QCheckBox* header_;
    PreviewModel* model_;
    QTableView* view_;
};

}  // namespace edgewise::ui
