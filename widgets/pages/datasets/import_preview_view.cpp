#include "widgets/pages/datasets/import_preview_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>
#include <QTableView>

#include "widgets/controls/controls.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// A drop-down list of the roles that the table's columns may have.
class RoleDelegate : public PaddedDelegate {
public:
    RoleDelegate(const PreviewModel& model, QObject* parent)
        : PaddedDelegate(parent), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setObjectName(QString("role_%1").arg(index.column()));
        box->setAccessibleName(
            ImportPreviewView::tr("Role of %1").arg(qt(model_.table().headings[index.column()])));
        box->setMaxVisibleItems(20);
        for (const auto role : roles_in(model_.table().kind))
            box->addItem(qt(name_of(role).title), static_cast<int>(role));
        connect(box, &QComboBox::activated, this,
                [this, box] { emit const_cast<RoleDelegate*>(this)->commitData(box); });
        return box;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* box = static_cast<QComboBox*>(editor);
        box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
    }
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        if (const auto role = static_cast<QComboBox*>(editor)->currentData(); role.isValid())
            model->setData(index, role);
    }

private:
    const PreviewModel& model_;
};

QString tab_title(const TablePreview& table) {
    const auto file = qt(table.file.filename());
    // An ampersand would become a shortcut.
    return QString("%1: %2").arg(file, qt(name_of(table.kind).title)).replace('&', "&&");
}

}  // namespace

ImportPreviewView::ImportPreviewView()
    : message_(paragraph()),
      tabs_(new QTabBar),
      kind_(new QComboBox),
      header_(new QCheckBox(tr("The first row is a &header"))),
      model_(new PreviewModel(this)),
      view_(make_table_view("preview", tr("The table's first rows"), model_)) {
    message_->setObjectName("preview_message");
    message_->setAlignment(Qt::AlignCenter);
    message_->setFrameShape(QFrame::StyledPanel);
    tabs_->setObjectName("preview_tabs");
    tabs_->setAccessibleName(tr("Tables"));
    tabs_->setExpanding(false);
    kind_->setObjectName("table_kind");
    header_->setObjectName("has_header");
    for (const auto& kind : choice_names<TableKind>()) kind_->addItem(qt(kind.title));
    view_->setSortingEnabled(false);
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setItemDelegateForRow(0, new RoleDelegate(*model_, view_));
    // Measuring thousands of columns would stall the window.
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    view_->horizontalHeader()->setDefaultSectionSize(lines(this, 11.5));
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    auto* kind_label = plain_label(tr("This &table holds"));
    kind_label->setBuddy(kind_);
    auto* tables = new QWidget;
    auto* layout = new QVBoxLayout(tables);
    layout->setContentsMargins({});
    layout->addWidget(tabs_);
    layout->addLayout(row_of({kind_label, kind_, header_, nullptr}));
    layout->addWidget(view_, 1);
    addWidget(message_);
    addWidget(tables);

    connect(tabs_, &QTabBar::currentChanged, this, &ImportPreviewView::show_table);
    connect(model_, &PreviewModel::role_chosen, this, &ImportPreviewView::column_corrected);
    connect(kind_, &QComboBox::activated, this, [this](int kind) {
        emit table_corrected({model_->table().file, static_cast<TableKind>(kind)});
    });
    connect(header_, &QCheckBox::clicked, this, [this](bool has_header) {
        emit table_corrected({model_->table().file, {}, has_header});
    });
}

void ImportPreviewView::show_message(const QString& text) {
    message_->setText(text);
    setCurrentWidget(message_);
}

void ImportPreviewView::show_preview(const ImportPreview& preview) {
    tables_ = preview.tables;
    if (tables_.empty()) {
        show_message(
            preview.problem.empty()
                ? tr("Recognised: %1.\nThere are no columns to choose.").arg(qt(preview.format))
                : tr("There is nothing to show."));
        return;
    }
    {
        const QSignalBlocker quiet(tabs_);
        while (tabs_->count() > std::ssize(tables_)) tabs_->removeTab(tabs_->count() - 1);
        while (tabs_->count() < std::ssize(tables_)) tabs_->addTab({});
        for (int tab = 0; tab < tabs_->count(); ++tab)
            tabs_->setTabText(tab, tab_title(tables_[tab]));
    }
    setCurrentIndex(1);
    show_table();
}

void ImportPreviewView::show_table() {
    const auto& table = tables_.at(tabs_->currentIndex());
    kind_->setCurrentIndex(static_cast<int>(table.kind));
    kind_->setEnabled(table.section.empty());
    header_->setChecked(table.has_header);
    header_->setEnabled(table.header_is_a_choice);
    model_->show_table(table);
    // Further columns get their drop-down list when they are clicked.
    constexpr int columns_with_lists = 48;
    for (int column = 0; column < std::min(model_->columnCount(), columns_with_lists); ++column)
        view_->openPersistentEditor(model_->index(0, column));
    view_->setRowHeight(0, kind_->sizeHint().height());
}

}  // namespace edgewise::ui
