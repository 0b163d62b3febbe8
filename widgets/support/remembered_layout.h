#pragma once

class QWidget;

// What the user has set up in a page survives a restart. Widgets are known by their object names.
namespace edgewise::ui {

/// Works for a splitter, a table's sort order, a drop-down list, a check box or a line edit.
void remember(QWidget* widget);

void save_remembered(const QWidget& root);
void restore_remembered(const QWidget& root);

}  // namespace edgewise::ui
