#include "widgets/support/remembered_layout.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMetaProperty>
#include <QSettings>
#include <QSplitter>
#include <QTableView>

namespace edgewise::ui {
namespace {

constexpr const char* remembered_property = "remembered";

void for_each_remembered(const QWidget& root, const auto& visit) {
    for (auto* widget : root.findChildren<QWidget*>()) {
        if (widget->property(remembered_property).toBool())
            visit(widget, "layout/" + widget->objectName());
    }
}

QVariant state_of(const QWidget* widget) {
    if (const auto* splitter = qobject_cast<const QSplitter*>(widget)) return splitter->saveState();
    // Store the index, since the text changes with the language.
    if (const auto* list = qobject_cast<const QComboBox*>(widget)) return list->currentIndex();
    if (const auto* table = qobject_cast<const QTableView*>(widget)) {
        const auto* header = table->horizontalHeader();
        return QPoint(header->sortIndicatorSection(), header->sortIndicatorOrder());
    }
    return widget->metaObject()->userProperty().read(widget);
}

void restore_state(QWidget* widget, const QVariant& state) {
    if (auto* splitter = qobject_cast<QSplitter*>(widget)) {
        splitter->restoreState(state.toByteArray());
    } else if (auto* list = qobject_cast<QComboBox*>(widget)) {
        list->setCurrentIndex(std::clamp(state.toInt(), 0, list->count() - 1));
    } else if (auto* table = qobject_cast<QTableView*>(widget)) {
        if (const auto order = state.toPoint(); order.x() < table->model()->columnCount())
            table->sortByColumn(order.x(),
                                order.y() == 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
    } else {
        widget->metaObject()->userProperty().write(widget, state);
    }
}

}  // namespace

void remember(QWidget* widget) {
    widget->setProperty(remembered_property, true);
}

void save_remembered(const QWidget& root) {
    QSettings saved;
    for_each_remembered(
        root, [&](QWidget* widget, const QString& key) { saved.setValue(key, state_of(widget)); });
}

void restore_remembered(const QWidget& root) {
    const QSettings saved;
    for_each_remembered(root, [&](QWidget* widget, const QString& key) {
        if (saved.contains(key)) restore_state(widget, saved.value(key));
    });
}

}  // namespace edgewise::ui
