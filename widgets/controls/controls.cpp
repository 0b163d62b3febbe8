#include "widgets/controls/controls.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

#include "widgets/support/remembered_layout.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

class CopyingTableView : public QTableView {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!event->matches(QKeySequence::Copy)) {
            QTableView::keyPressEvent(event);
            return;
        }
        auto cells = selectedIndexes();
        std::ranges::sort(cells, std::less());
        QString text;
        for (int row = -1; const auto& cell : cells) {
            if (row >= 0) text += cell.row() == row ? '\t' : '\n';
            text += cell.data().toString().simplified();
            row = cell.row();
        }
        QGuiApplication::clipboard()->setText(text);
    }
};

}  // namespace

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* paragraph(const QString& text) {
    auto* label = plain_label(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* heading(const QString& text, double scale) {
    auto* label = plain_label(text);
    auto font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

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

QPushButton* make_export_button(const QString& name, const QObject* receiver,
                                std::function<void()> action) {
    auto* button = make_button(name, QCoreApplication::translate("Controls", "Export…"), receiver,
                               std::move(action));
    set_shortcut(button, QKeySequence("Ctrl+E"));
    return button;
}

QComboBox* make_list(const QString& name, const QString& accessible_name,
                     const QStringList& options) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(accessible_name);
    list->setToolTip(accessible_name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->addItems(options);
    return list;
}

QCheckBox* make_check_box(const QString& name, const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(checked);
    return box;
}

void set_shortcut(QAbstractButton* button, const QKeySequence& key) {
    new QShortcut(key, button, button, &QAbstractButton::click);
    button->setToolTip(key.toString(QKeySequence::NativeText));
}

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (auto* widget : widgets) widget != nullptr ? row->addWidget(widget) : row->addStretch();
    return row;
}

QHBoxLayout* title_row(const QWidget* page, const QString& title, QWidget* summary,
                       std::initializer_list<QWidget*> controls) {
    auto* row = row_of({heading(title)});
    row->addSpacing(lines(page, 1));
    row->addWidget(summary, 1);
    for (auto* control : controls) row->addWidget(control);
    return row;
}

QTableView* make_table_view(const QString& name, const QString& accessible_name,
                            QAbstractItemModel* model) {
    auto* view = new CopyingTableView;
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
    header->setResizeContentsPrecision(20);
    // The header measures again when cells change, but not when rows arrive.
    QObject::connect(model, &QAbstractItemModel::rowsInserted, view,
                     &QTableView::resizeColumnsToContents, Qt::QueuedConnection);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    view->setSortingEnabled(true);
    return view;
}

QSplitter* make_splitter(const QString& name, Qt::Orientation orientation,
                         std::initializer_list<std::pair<QWidget*, double>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [part, size] : parts) {
        splitter->addWidget(part);
        sizes << lines(splitter, size);
    }
    splitter->setSizes(sizes);
    remember(splitter);
    return splitter;
}

QWidget* form_above(QWidget* form, QWidget* results) {
    auto* rule = new QFrame;
    rule->setFrameStyle(int{QFrame::HLine} | QFrame::Sunken);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(form);
    layout->addWidget(rule);
    layout->addWidget(results, 1);
    return page;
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

bool confirm_removal(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox question(QMessageBox::Question, title, text, QMessageBox::Yes | QMessageBox::Cancel,
                         parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Yes;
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

ElidingLabel::ElidingLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidingLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) setToolTip(plain_tip(text()));
    return QLabel::event(event);
}

void ElidingLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

FactList::FactList(const QString& accessible_name) {
    setAccessibleName(accessible_name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void FactList::show_facts(const Facts& facts) {
    if (std::exchange(facts_, facts) == facts) return;
    clear();
    for (const auto& [label, value] : facts) {
        auto* item = new QTreeWidgetItem(this, {qt(label), qt(value)});
        item->setToolTip(1, plain_tip(qt(value)));
    }
}

}  // namespace edgewise::ui
