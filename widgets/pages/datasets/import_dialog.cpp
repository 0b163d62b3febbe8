#include "widgets/pages/datasets/import_dialog.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMimeData>
#include <QProgressBar>
#include <QSpinBox>

#include "core/data/store/dataset_splits.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/path_field.h"
#include "widgets/pages/datasets/import_preview_view.h"
#include "widgets/pages/datasets/label_chooser.h"
#include "widgets/support/text.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {
namespace {

/// The first item leaves the choice open.
template <typename Choice>
QComboBox* make_choice_box(const QString& name, const QString& open_choice) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItem(open_choice);
    for (const auto& choice : choice_names<Choice>()) box->addItem(qt(choice.title));
    return box;
}

template <typename Choice>
std::optional<Choice> chosen_in(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Choice>(box->currentIndex() - 1))
                                   : std::nullopt;
}

}  // namespace

ImportDialog::ImportDialog(Backend& backend, const QStringList& paths, QWidget* parent)
    : QDialog(parent),
      backend_(backend),
      source_(new PathField("source", tr("A file, folder or archive"))),
      label_(new LabelChooser),
      preview_(new ImportPreviewView),
      name_(new QLineEdit),
      direction_(new QComboBox),
      decimal_mark_(make_choice_box<DecimalMark>("decimal_mark", tr("As the numbers show"))),
      format_(make_choice_box<GraphFormat>("format", tr("As recognised"))),
      id_spelling_(make_choice_box<IdSpelling>("id_spelling", tr("As the IDs show"))),
      task_(new QComboBox),
      unlabelled_(new QComboBox),
      folds_(new QSpinBox),
      shares_(new QLineEdit),
      conditions_(new QLineEdit),
      status_(paragraph()),
      progress_(new QProgressBar),
      import_(make_button("start_import", tr("Import"), this, [this] { start_import(); })) {
    setWindowTitle(tr("Import a dataset"));
    import_->setProperty(primary_property, true);
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    lay_out();
    follow_previews();

    typing_pause_.setSingleShot(true);
    typing_pause_.setInterval(std::chrono::milliseconds(200));
    connect(&typing_pause_, &QTimer::timeout, this, &ImportDialog::refresh_preview);
    connect(source_->edit(), &QLineEdit::textChanged, this, [this] {
        tables_.clear();
        columns_.clear();
        typing_pause_.start();
    });
    for (auto* field : {shares_, conditions_})
        connect(field, &QLineEdit::textChanged, &typing_pause_, qOverload<>(&QTimer::start));
    for (auto* box : {decimal_mark_, format_, id_spelling_})
        connect(box, &QComboBox::activated, this, &ImportDialog::refresh_preview);
    connect(preview_, &ImportPreviewView::table_corrected, this, &ImportDialog::correct_table);
    connect(preview_, &ImportPreviewView::column_corrected, this, &ImportDialog::correct_column);
    connect(label_, &LabelChooser::chosen, this, &ImportDialog::choose_label);
    add_files(paths);
}

void ImportDialog::lay_out() {
    source_->add_browse_button(tr("File…"), [this](const QString& start) {
        return QFileDialog::getOpenFileName(this, {}, start);
    });
    source_->add_browse_button(tr("Folder…"), [this](const QString& start) {
        return QFileDialog::getExistingDirectory(this, {}, start);
    });
    source_->layout()->addWidget(make_button("add_tables", tr("Add tables…"), this, [this] {
        add_files(
            QFileDialog::getOpenFileNames(this, {}, QFileInfo(source_->edit()->text()).path()));
    }));
    source_->edit()->setAccessibleName(source_->edit()->placeholderText());
    name_->setObjectName("name");
    direction_->setObjectName("direction");
    direction_->addItems({tr("Add reverse edges, unless the format is directed"),
                          tr("Directed: keep as stored"),
                          tr("Undirected: add reverses, merge duplicates")});
    unlabelled_->setObjectName("unlabelled");
    unlabelled_->addItems(
        {tr("As the labels show"), tr("Only empty labels"), "-1", "NA", "unknown"});
    unlabelled_->setEditable(true);
    unlabelled_->setInsertPolicy(QComboBox::NoInsert);
    unlabelled_->setCompleter(nullptr);
    unlabelled_->setToolTip(
        tr("Label values that mark a node as unlabelled. Separate several with commas."));
    folds_->setObjectName("folds");
    folds_->setFixedHeight(shares_->sizeHint().height());
    folds_->setRange(1, int(most_folds));
    folds_->setSpecialValueText(tr("No cross-validation"));
    shares_->setObjectName("shares");
    shares_->setPlaceholderText(tr("Such as 80/10/10"));
    shares_->setToolTip(
        tr("The shares of training, validation and testing. They replace any split in the files."));
    conditions_->setObjectName("conditions");
    conditions_->setPlaceholderText(tr("All. Or such as type=airport; year>=2020"));
    conditions_->setToolTip(
        tr("Only the rows that meet these conditions are imported. The edges of nodes that are "
           "left out go too."));
    status_->setObjectName("import_status");
    status_->setMinimumHeight(lines(this, 2.5));
    progress_->setObjectName("import_progress");
    progress_->setAccessibleName(tr("Progress of the import"));
    progress_->setMaximumWidth(lines(this, 12));
    import_->setDefault(true);

    auto* top = new QFormLayout;
    top->addRow(tr("&Graph"), source_);
    top->addRow(tr("&Predict"), label_);
    top->setRowVisible(label_, false);
    connect(&backend_, &Backend::import_previewed, this, [this, top](const ImportPreview& preview) {
        label_->show_tables(preview.tables);
        top->setRowVisible(label_, label_->count() > 1);
    });
    auto* left = new QFormLayout;
    left->addRow(tr("&Name"), name_);
    left->addRow(tr("&Edges"), direction_);
    task_->setObjectName("task");
    task_->addItem(tr("As the labels show"));
    for (const auto& task : task_catalogue()) task_->addItem(qt(task.title));
    left->addRow(tr("&Task"), task_);
    left->addRow(tr("&Unlabelled"), unlabelled_);
    left->addRow(tr("&Rows"), conditions_);
    auto* right = new QFormLayout;
    right->addRow(tr("&Decimal mark"), decimal_mark_);
    right->addRow(tr("&Format"), format_);
    right->addRow(tr("&IDs"), id_spelling_);
    right->addRow(tr("F&olds"), folds_);
    right->addRow(tr("&Split"), shares_);
    auto* options = new QHBoxLayout;
    options->addLayout(left, 1);
    options->addSpacing(lines(this, 1));
    options->addLayout(right, 1);
    auto* status = row_of({status_, progress_});
    status->setStretch(0, 1);
    auto* copy = make_copy_command_button(this, [this] {
        return command_in(backend_.workspace_root(),
                          import_command(checked_request().value_or(ImportRequest()),
                                         name_->text().toStdString()));
    });
    auto* cancel = make_button("cancel", tr("Cancel"), this, [this] {
        if (busy_) {
            emit cancel_wanted();
        } else {
            reject();
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(preview_, 1);
    layout->addLayout(options);
    layout->addLayout(status);
    layout->addLayout(row_of({copy, nullptr, cancel, import_}));
    resize(lines(this, 62), lines(this, 42));
}

void ImportDialog::follow_previews() {
    connect(&backend_, &Backend::import_previewed, this, [this](const ImportPreview& preview) {
        preview_->show_preview(preview);
        name_->setPlaceholderText(qt(preview.suggested_name));
        if (!busy_)
            show_status(preview.problem.empty() ? QString() : "✕  " + message_text(preview.problem),
                        false);
    });
}

void ImportDialog::add_files(QStringList paths) {
    if (source_->path().empty() && !paths.isEmpty()) source_->edit()->setText(paths.takeFirst());
    for (const auto& path : paths) tables_.push_back({path.toStdString()});
    refresh_preview();
}

void ImportDialog::correct_table(const TableChoice& choice) {
    // The table's columns or headings are about to change, so forget the choices for them.
    std::erase_if(columns_, [&](const ColumnChoice& column) {
        return column.column.starts_with(choice.file.filename().string() + ":");
    });
    const bool is_edges = choice.kind == TableKind::Edges || choice.kind == TableKind::Adjacency;
    std::erase_if(tables_, [&](const TableChoice& earlier) {
        if (earlier.file != choice.file)
            return is_edges &&
                   (earlier.kind == TableKind::Edges || earlier.kind == TableKind::Adjacency);
        return choice.kind ? earlier.kind.has_value() : earlier.has_header.has_value();
    });
    tables_.push_back(choice);
    refresh_preview();
}

void ImportDialog::correct_column(const ColumnChoice& choice) {
    const auto table = choice.column.substr(0, choice.column.find(':') + 1);
    std::erase_if(columns_, [&](const ColumnChoice& earlier) {
        return earlier.column == choice.column ||
               (earlier.role == choice.role && is_for_one_column(choice.role) &&
                earlier.column.starts_with(table));
    });
    columns_.push_back(choice);
    refresh_preview();
}

void ImportDialog::choose_label(const std::string& column) {
    std::erase_if(columns_, [](const auto& earlier) { return earlier.role == ColumnRole::Label; });
    column.empty() ? refresh_preview() : correct_column({column, ColumnRole::Label});
}

ImportRequest ImportDialog::request() const {
    ImportRequest request;
    request.path = source_->path();
    request.tables = tables_;
    request.columns = columns_;
    request.direction = chosen_in<Direction>(direction_);
    request.format = chosen_in<GraphFormat>(format_);
    request.decimal_mark = chosen_in<DecimalMark>(decimal_mark_);
    request.id_spelling = chosen_in<IdSpelling>(id_spelling_);
    if (task_->currentIndex() > 0)
        task_catalogue()[task_->currentIndex() - 1].shape_import(request);
    request.folds = folds_->value() > 1 ? folds_->value() : 0;
    if (!shares_->text().trimmed().isEmpty())
        request.shares = parse_shares(shares_->text().toStdString());
    for (const auto& condition : conditions_->text().split(';')) {
        if (!condition.trimmed().isEmpty())
            request.conditions.push_back(condition.trimmed().toStdString());
    }
    // The first item means automatic, and the second means that no value marks unlabelled nodes.
    const auto values = unlabelled_->currentText().trimmed();
    if (!values.isEmpty() && values != unlabelled_->itemText(0))
        request.unlabelled_values = values == unlabelled_->itemText(1) ? "" : values.toStdString();
    return request;
}

std::optional<ImportRequest> ImportDialog::checked_request() {
    try {
        return request();
    } catch (const InputError& error) {
        backend_.cancel_preview();
        show_status("✕  " + message_text(describe(error)), false);
        return std::nullopt;
    }
}

void ImportDialog::refresh_preview() {
    typing_pause_.stop();
    if (source_->path().empty()) {
        backend_.cancel_preview();
        preview_->show_message(
            tr("Drop files, a folder or an archive here, or choose them above."));
        show_status({}, false);
        return;
    }
    if (!busy_) show_status(tr("Looking at the files…"), false);
    if (const auto chosen = checked_request()) backend_.preview_import(*chosen);
}

void ImportDialog::start_import() {
    if (typing_pause_.isActive()) refresh_preview();
    const auto chosen = checked_request();
    if (!chosen) return;
    show_status(tr("Importing…"), true);
    progress_->setMaximum(0);
    const auto* task = backend_.import_dataset(*chosen, name_->text().toStdString());
    connect(this, &ImportDialog::cancel_wanted, task, &TaskHandle::cancel);
    connect(task, &TaskHandle::succeeded, this, &QDialog::accept);
    connect(task, &TaskHandle::failed, this,
            [this](const QString& text) { show_status("✕  " + text, false); });
    connect(task, &TaskHandle::cancelled, this,
            [this] { show_status(tr("Cancelled. Nothing was imported."), false); });
    connect(task, &TaskHandle::progressed, this, [this](const QString& stage, double fraction) {
        status_->setText(stage);
        progress_->setMaximum(fraction < 0 ? 0 : 100);
        progress_->setValue(qRound(100 * fraction));
    });
}

void ImportDialog::show_status(const QString& text, bool busy) {
    busy_ = busy;
    for (QWidget* input : std::initializer_list<QWidget*>{
             source_, label_, preview_, name_, direction_, decimal_mark_, format_, id_spelling_,
             task_, unlabelled_, folds_, shares_, conditions_})
        input->setEnabled(!busy);
    import_->setEnabled(!busy && !source_->path().empty());
    progress_->setVisible(busy);
    status_->setText(text);
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!busy_ && event->mimeData()->hasUrls()) event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event) {
    add_files(dropped_paths(*event));
}

void ImportDialog::reject() {
    backend_.cancel_preview();
    emit cancel_wanted();
    QDialog::reject();
}

}  // namespace edgewise::ui
