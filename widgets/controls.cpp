#include "widgets/controls.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

#include "widgets/text.h"

namespace edgewise::ui {

QPushButton* make_button(const QString& name, const QString& text, const QObject* receiver,
                         std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, std::move(action));
    return button;
}

QPushButton* make_copy_command_button(const QObject* receiver,
                                      std::function<std::string()> command) {
    return make_button(
        "copy_command", QCoreApplication::translate("Controls", "Copy as command"), receiver,
        [command = std::move(command)] { QGuiApplication::clipboard()->setText(qt(command())); });
}

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (auto* widget : widgets) widget != nullptr ? row->addWidget(widget) : row->addStretch();
    return row;
}

QTableView* make_table_view(const QString& name, const QString& accessible_name,
                            QAbstractItemModel* model) {
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(accessible_name);
    view->setModel(model);
    view->setItemDelegate(new PaddedDelegate(view));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(lines(view, 1.5));
    auto* header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setResizeContentsPrecision(100);
    // The header measures again when cells change, but not when rows arrive.
    QObject::connect(model, &QAbstractItemModel::rowsInserted, view,
                     &QTableView::resizeColumnsToContents, Qt::QueuedConnection);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    view->setSortingEnabled(true);
    return view;
}

QWidget* make_empty_page(const QString& text, std::initializer_list<QWidget*> buttons) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    auto* label = paragraph(text);
    label->setAlignment(Qt::AlignCenter);
    auto* row = row_of(buttons);
    row->insertStretch(0);
    row->addStretch();
    layout->addStretch(2);
    layout->addWidget(label);
    layout->addLayout(row);
    layout->addStretch(3);
    return page;
}

QStringList dropped_paths(const QDropEvent& event) {
    QStringList paths;
    for (const auto& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    return paths;
}

int lines(const QWidget* widget, double count) {
    return qRound(widget->fontMetrics().height() * count);
}

FactList::FactList(const QString& accessible_name) {
    setAccessibleName(accessible_name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void FactList::show_facts(const Facts& facts) {
    if (std::exchange(facts_, facts) == facts) return;
    clear();
    for (const auto& [label, value] : facts) {
        auto* item = new QTreeWidgetItem(this, {qt(label), qt(value)});
        item->setToolTip(1, "<qt>" + qt(value).toHtmlEscaped());
    }
}

}  // namespace edgewise::ui
