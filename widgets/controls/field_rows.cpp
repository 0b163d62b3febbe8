#include "widgets/controls/field_rows.h"

#include <QLabel>
#include <QLineEdit>

#include "widgets/controls/controls.h"

namespace edgewise::ui {

FieldRows::FieldRows(QWidget* parent) : QGridLayout(parent) {
    setColumnStretch(1, 1);
}

void FieldRows::add_row(QLabel* label, QWidget* field) {
    const int row = count() / 2;
    label->setMinimumHeight(QLineEdit().sizeHint().height());
    addWidget(label, row, 0, Qt::AlignTop);
    addWidget(field, row, 1);
}

void FieldRows::add_row(const QString& label, QWidget* field) {
    auto* caption = plain_label(label);
    caption->setBuddy(field);
    add_row(caption, field);
}

void FieldRows::show_row(QWidget* field, bool shown) {
    itemAt(indexOf(field) - 1)->widget()->setVisible(shown);
    field->setVisible(shown);
}

}  // namespace edgewise::ui
