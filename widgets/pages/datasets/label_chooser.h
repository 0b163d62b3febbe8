#pragma once

#include <QComboBox>

#include "widgets/pages/datasets/preview_model.h"

namespace edgewise::ui {

/// Shows which column an import would take the labels from, and offers those of all its tables.
class LabelChooser : public QComboBox {
    Q_OBJECT

public:
    LabelChooser();

    void show_tables(std::span<const TablePreview> tables);

signals:
    /// The column's selector, or an empty text to leave the choice to the import.
    void chosen(const std::string& column);
};

}  // namespace edgewise::ui
