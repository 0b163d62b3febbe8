#include "widgets/exports/export_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

#include "widgets/controls/controls.h"
#include "widgets/controls/path_field.h"
#include "widgets/plots/image_file.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ExportDialog::ExportDialog(Backend& backend, ExportSubject subject, PanelPlot* plot,
                           QWidget* parent)
    : QDialog(parent),
      backend_(backend),
      subject_(std::move(subject)),
      plot_(plot),
      format_(make_list("format", tr("Format"))),
      file_(new PathField("file", {})),
      width_(
          make_list("width", tr("Width"),
                    {tr("Single column, 3.4 in"), tr("Double column, 7 in"), tr("Slide, 10 in")})),
      dark_(make_check_box("dark", tr("Dark background"))),
      preview_(paragraph()),
      copy_(make_copy_command_button(this, [this] { return command(); })) {
    setWindowTitle(tr("Export %1").arg(subject_.name));
    setAttribute(Qt::WA_DeleteOnClose);
    if (plot->parent() == nullptr) {
        plot->setParent(this);
        plot->hide();
    }
    format_->addItem(tr("PDF: the plots"), "pdf");
    format_->addItem(tr("SVG: the plots"), "svg");
    format_->addItem(tr("PNG: the plots"), "png");
    for (const auto& format : subject_.data_formats)
        format_->addItem(format.title, format.extension);
    file_->edit()->setText(QDir::current().filePath(subject_.name + ".pdf"));
    file_->add_browse_button(tr("Browse…"), [this](const QString& start) {
        return QFileDialog::getSaveFileName(this, {}, start, {}, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    file_->edit()->setAccessibleName(tr("File to write"));
    preview_->setObjectName("preview");
    preview_->setFixedSize(lines(this, 46), lines(this, 24));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFrameShape(QFrame::StyledPanel);
    auto* start = make_button("start_export", tr("Export"), this, [this] { start_export(); });
    start->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("F&ile"), file_);
    form->addRow(look_fields_ = make_look_fields());
    form->addRow(row_of({nullptr, preview_, nullptr}));
    form->addRow(row_of(
        {copy_, nullptr, make_button("cancel", tr("Cancel"), this, [this] { reject(); }), start}));
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::show_format);
    connect(file_->edit(), &QLineEdit::textChanged, this, &ExportDialog::follow_typed_extension);
    show_format();
}

QWidget* ExportDialog::make_look_fields() {
    width_->setCurrentIndex(1);
    connect(width_, &QComboBox::currentIndexChanged, this, &ExportDialog::show_preview);
    connect(dark_, &QCheckBox::toggled, this, &ExportDialog::show_preview);
    auto* fields = new QWidget;
    auto* row = row_of({width_, dark_});
    row->setContentsMargins({});
    fields->setLayout(row);
    const std::array<std::pair<const char*, QString>, 3> names{
        {{"title", tr("Title")}, {"x_label", tr("x label")}, {"y_label", tr("y label")}}};
    for (std::size_t index = 0; const auto& [name, title] : names) {
        auto* label = labels_.at(index++) = new QLineEdit;
        label->setObjectName(name);
        label->setAccessibleName(title);
        label->setPlaceholderText(title);
        row->addWidget(label);
        connect(label, &QLineEdit::textChanged, this, &ExportDialog::show_preview);
    }
    return fields;
}

const ExportSubject::DataFormat* ExportDialog::data_format() const {
    const auto index =
        format_->currentIndex() - (format_->count() - std::ssize(subject_.data_formats));
    return index >= 0 ? &subject_.data_formats[index] : nullptr;
}

FigureLook ExportDialog::look() const {
    return {to_text(paper_widths.at(width_->currentIndex()).name), dark_->isChecked(),
            labels_[0]->text().toStdString(), labels_[1]->text().toStdString(),
            labels_[2]->text().toStdString()};
}

std::filesystem::path ExportDialog::file() const {
    const auto ending = format_->currentData().toString();
    auto path = file_->path();
    if (!ending.isEmpty() && !path.empty() && QFileInfo(qt(path)).suffix().toLower() != ending)
        path += "." + ending.toStdString();
    return path;
}

std::string ExportDialog::command() const {
    const auto* format = data_format();
    if (format != nullptr && format->command) return format->command(file());
    if (format == nullptr && subject_.plot_command) return subject_.plot_command(look(), file());
    const bool is_usual = format != nullptr || look() == FigureLook();
    return is_usual && subject_.command ? subject_.command(file()) : "";
}

void ExportDialog::show_format() {
    const auto extension = format_->currentData().toString();
    if (QFileInfo(file_->edit()->text()).suffix().toLower() != extension) {
        file_->edit()->setText(qt(file_->path().replace_extension(extension.toStdString())));
    }
    look_fields_->setEnabled(data_format() == nullptr);
    show_preview();
}

void ExportDialog::show_preview() {
    copy_->setEnabled(!command().empty());
    if (const auto* format = data_format()) {
        preview_->setText(format->description);
        return;
    }
    auto picture =
        preview_image(*plot_, look(), preview_->contentsRect().size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
}

void ExportDialog::follow_typed_extension() {
    const auto extension = QFileInfo(file_->edit()->text()).suffix().toLower();
    // If two formats share an extension, keep the chosen one. A name that is still being typed has
    // no extension, and a folder may have any.
    const auto chosen = format_->currentData().toString();
    if (extension == chosen || extension.isEmpty() || chosen.isEmpty()) return;
    const int format = format_->findData(extension);
    if (format >= 0) format_->setCurrentIndex(format);
}

bool ExportDialog::may_overwrite() {
    if (!QFileInfo(qt(file())).isFile()) return true;
    QMessageBox question(QMessageBox::Question, windowTitle(),
                         tr("%1 exists. Replace it?").arg(qt(file())),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

void ExportDialog::start_export() {
    const auto folder = QFileInfo(qt(file())).absolutePath();
    if (!QFileInfo(folder).isDir()) {
        preview_->setText("✕  " + tr("There is no folder %1.").arg(folder));
        return;
    }
    if (file().empty() || !may_overwrite()) return;
    if (const auto* format = data_format()) {
        format->write(file());
    } else {
        const auto image =
            image_format_of("plot." + format_->currentData().toString().toStdString());
        backend_.save_file(file(), render_image(*plot_, image, look()));
    }
    accept();
}

}  // namespace edgewise::ui
