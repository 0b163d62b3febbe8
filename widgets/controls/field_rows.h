#pragma once

#include <QGridLayout>

class QLabel;

namespace edgewise::ui {

/// A form layout whose rows can be hidden. Qt 6.4's QFormLayout writes beyond an array when it lays
/// out hidden rows, so its setRowVisible must not be used.
class FieldRows : public QGridLayout {
public:
    explicit FieldRows(QWidget* parent = nullptr);

    /// The label stays beside the field's first line.
    void add_row(QLabel* label, QWidget* field);
    void add_row(const QString& label, QWidget* field);
    void show_row(QWidget* field, bool shown);
};

}  // namespace edgewise::ui
