#include "widgets/controls/controls.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

#include "widgets/support/colors.h"
#include "widgets/support/remembered_layout.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"
#include "widgets/support/theme_style.h"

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

class Paragraph : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        const auto tone = tone_of(text(), palette());
        setMargin(tone ? space::tight + 2 : 0);
        if (tone) {
            QPainter painter(this);
            painter.fillRect(rect(), QColor::fromHslF(tone->hslHueF(), 1, 0.5F, 0.14F));
            painter.fillRect(QRect(0, 0, 2, height()), *tone);
        }
        QLabel::paintEvent(event);
    }
};

class ThemedPicture : public QWidget {
public:
    explicit ThemedPicture(const QString& icon) : icon_(themed_icon(icon)) {
        setFixedSize(QSize(1, 1) * lines(this, 3.2));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect(), Qt::AlignCenter, QIcon::Disabled);
    }

private:
    QIcon icon_;
};

}  // namespace

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* paragraph(const QString& text) {
    auto* label = new Paragraph;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* heading(const QString& text, TextSize size) {
    const double scale = std::array{1.0, 1.12, 1.4, 2.6}.at(std::size_t(size));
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

QPushButton* as_primary(QPushButton* button) {
    button->setProperty(primary_property, true);
    set_shortcut(button, QKeySequence("Ctrl+Return"));
    return button;
}

void offer_in_context_menu(QAbstractItemView* view, const QList<QPushButton*>& buttons) {
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [=](QPoint place) {
        auto* menu = new QMenu(view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (auto* button : buttons) {
            if (button->isEnabled() && !button->isHidden())
                menu->addAction(button->text(), button, &QPushButton::click);
        }
        menu->popup(view->viewport()->mapToGlobal(place));
    });
}

QWidget* stack_of(QLayout* controls, QWidget* main) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, space::tight, 0, 0);
    layout->setSpacing(space::tight);
    controls->setSpacing(space::usual);
    layout->addLayout(controls);
    layout->addWidget(main, 1);
    return column;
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

void set_tab_visible(QTabWidget& tabs, int index, bool is_visible) {
    if (tabs.isTabVisible(index) != is_visible) tabs.setTabVisible(index, is_visible);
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

QWidget* make_empty_page(const QString& icon, const QString& text,
                         std::initializer_list<QWidget*> buttons) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    auto* label = paragraph(text);
    label->setAlignment(Qt::AlignCenter);
    auto* row = row_of(buttons);
    row->insertStretch(0);
    row->addStretch();
    layout->addStretch(2);
    layout->setSpacing(space::page);
    layout->addWidget(new ThemedPicture(icon), 0, Qt::AlignHCenter);
    auto* narrowed = row_of({nullptr, label, nullptr});
    for (int part = 0; part < 3; ++part) narrowed->setStretch(part, part == 1 ? 2 : 1);
    layout->addLayout(narrowed);
    layout->addLayout(row);
    if (buttons.size() > 0) (*buttons.begin())->setProperty(primary_property, true);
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

void PaddedDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (const auto tone = tone_of(option->text.mid(2), option->palette)) {
        for (const auto role : {QPalette::Text, QPalette::HighlightedText})
            option->palette.setColor(role, *tone);
    }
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
    QPainter painter(this);
    if (const auto tone = tone_of(text(), palette())) painter.setPen(*tone);
    painter.drawText(rect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

FactList::FactList(const QString& accessible_name) {
    setAccessibleName(accessible_name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void FactList::show_facts(const Facts& facts) {
    if (std::exchange(facts_, facts) == facts) return;
    clear();
    for (const auto& [label, value] : facts) {
        auto* item = new QTreeWidgetItem(this, {qt(label), qt(value)});
        for (const int column : {0, 1})
            item->setToolTip(column,
                             plain_tip(label.empty() ? QString() : qt(label) + ": " + qt(value)));
        if (!label.empty()) continue;
        auto bold = font();
        bold.setBold(true);
        item->setText(0, qt(value));
        item->setFont(0, bold);
        item->setFirstColumnSpanned(true);
        item->setSizeHint(0, {0, lines(this, 1.8)});
        item->setTextAlignment(0, Qt::AlignBottom);
    }
}

}  // namespace edgewise::ui
