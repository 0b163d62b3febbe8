#include "widgets/pages/import_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>

#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/pages/path_field.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

QLineEdit* make_optional_field(const QString& name, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

}  // namespace

ImportDialog::ImportDialog(Backend& backend, const QStringList& paths, QWidget* parent)
    : QDialog(parent),
      backend_(backend),
      source_(new PathField("source", tr("Planetoid or mesh folder, .npz file or CSV edge list"))),
      nodes_(new PathField("nodes", tr("Only with an edge list: a row for each node"))),
      id_(make_optional_field("id", tr("Recognised from the header"))),
      label_(make_optional_field("label", tr("Recognised from the header"))),
      ignored_(
          make_optional_field("ignore", tr("Columns that are not features, separated by commas"))),
      name_(make_optional_field("name", tr("Named after the file or folder"))),
      direction_(new QComboBox),
      status_(paragraph()),
      import_(make_button("start_import", tr("Import"), this, [this] { start_import(); })) {
    setWindowTitle(tr("Import a dataset"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto browse_file = [this](const QString& start) {
        return QFileDialog::getOpenFileName(this, {}, start);
    };
    source_->add_browse_button(tr("File…"), browse_file);
    source_->add_browse_button(tr("Folder…"), [this](const QString& start) {
        return QFileDialog::getExistingDirectory(this, {}, start);
    });
    nodes_->add_browse_button(tr("File…"), browse_file);
    direction_->addItems({tr("As is usual for the format"),
                          tr("Undirected: add reverse edges, merge duplicates"),
                          tr("Directed: keep as stored")});
    status_->setObjectName("import_status");
    status_->setMinimumHeight(lines(this, 3));
    import_->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Graph"), source_);
    form->addRow(tr("Node &table"), nodes_);
    form->addRow(tr("I&D column"), id_);
    form->addRow(tr("&Label column"), label_);
    form->addRow(tr("Leave &out"), ignored_);
    form->addRow(tr("&Edges"), direction_);
    form->addRow(tr("&Name"), name_);
    form->addRow(status_);
    auto* copy = make_copy_command_button(this, [this] {
        return command_in(backend_.workspace_root(),
                          import_command(request(), name_->text().toStdString()));
    });
    form->addRow(row_of(
        {copy, nullptr, make_button("cancel", tr("Cancel"), this, [this] { reject(); }), import_}));
    fill_in(paths);

    connect(&backend, &Backend::dataset_added, this, [this] {
        if (busy_) accept();
    });
    connect(&backend, &Backend::failed, this,
            [this](const QString& text) { show_status("✕  " + text, false); });
    connect(&backend, &Backend::task_progressed, this,
            [this](const QString& stage, double fraction) {
                if (busy_)
                    show_status(fraction < 0 ? stage
                                             : QString("%1: %2%").arg(
                                                   stage, QString::number(qRound(100 * fraction))),
                                true);
            });
}

void ImportDialog::fill_in(QStringList paths) {
    const auto is_edge_list = [](const QString& path) {
        return QFileInfo(path).fileName().contains("edge", Qt::CaseInsensitive);
    };
    if (paths.size() == 2 && is_edge_list(paths[1])) paths.swapItemsAt(0, 1);
    if (!paths.isEmpty()) source_->edit()->setText(paths[0]);
    if (paths.size() == 2) nodes_->edit()->setText(paths[1]);
}

ImportRequest ImportDialog::request() const {
    const std::array<std::optional<Direction>, 3> directions{std::nullopt, Direction::Undirected,
                                                             Direction::AsStored};
    return {source_->path(),
            {},
            nodes_->path(),
            id_->text().toStdString(),
            label_->text().toStdString(),
            ignored_->text().toStdString(),
            directions.at(direction_->currentIndex())};
}

void ImportDialog::start_import() {
    show_status(tr("Importing…"), true);
    backend_.import_dataset(request(), name_->text().toStdString());
}

void ImportDialog::show_status(const QString& text, bool busy) {
    busy_ = busy;
    import_->setEnabled(!busy);
    status_->setText(text);
}

void ImportDialog::reject() {
    if (busy_) backend_.cancel_tasks();
    QDialog::reject();
}

}  // namespace edgewise::ui
