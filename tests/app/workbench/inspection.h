#pragma once

#include <QStringList>
#include <QWidget>

namespace edgewise::test {

/// What is too large for 1280×720, cut off, or nameless to a screen reader. Empty if all is well.
QStringList layout_faults(const QWidget& window);

/// If $EDGEWISE_SCREENSHOTS names a folder, saves NAME.png and NAME-dark.png there.
void photograph(QWidget& window, const QString& name);

}  // namespace edgewise::test
