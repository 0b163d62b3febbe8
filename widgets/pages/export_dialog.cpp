#include "widgets/pages/export_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

#include "widgets/controls.h"
#include "widgets/pages/path_field.h"
#include "widgets/plots/image_file.h"
#include "widgets/text.h"

namespace edgewise::ui {

ExportDialog::ExportDialog(Backend& backend, ExportSubject subject,
                           std::unique_ptr<PanelPlot> figure, QWidget* parent)
    : QDialog(parent),
      backend_(backend),
      subject_(std::move(subject)),
      figure_(std::move(figure)),
      format_(new QComboBox),
      file_(new PathField("file", {})),
      preview_(paragraph()),
      copy_(make_copy_command_button(this, [this] { return command(); })) {
    setWindowTitle(tr("Export %1").arg(subject_.name));
    setAttribute(Qt::WA_DeleteOnClose);
    prepare_for_paper(*figure_);

    format_->setObjectName("format");
    for (const auto& format : subject_.data_formats)
        format_->addItem(format.title, format.extension);
    format_->addItem(tr("PDF: the plots"), "pdf");
    format_->addItem(tr("SVG: the plots"), "svg");
    format_->addItem(tr("PNG: the plots"), "png");
    file_->edit()->setText(
        QDir::current().filePath(subject_.name + "." + format_->currentData().toString()));
    file_->add_browse_button(tr("Browse…"), [this](const QString& start) {
        return QFileDialog::getSaveFileName(this, {}, start, {}, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    preview_->setFixedSize(ExportSubject().figure_size);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFrameShape(QFrame::StyledPanel);
    auto* start = make_button("start_export", tr("Export"), this, [this] { start_export(); });
    start->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("F&ile"), file_);
    form->addRow(preview_);
    form->addRow(row_of(
        {copy_, nullptr, make_button("cancel", tr("Cancel"), this, [this] { reject(); }), start}));
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::show_format);
    connect(file_->edit(), &QLineEdit::textChanged, this, &ExportDialog::follow_typed_extension);
    show_format();
}

ExportDialog::~ExportDialog() = default;

const ExportSubject::DataFormat* ExportDialog::data_format() const {
    const auto index = static_cast<std::size_t>(format_->currentIndex());
    return index < subject_.data_formats.size() ? &subject_.data_formats[index] : nullptr;
}

std::string ExportDialog::command() const {
    const auto* format = data_format();
    return (format != nullptr && format->command ? format->command
                                                 : subject_.command)(file_->path());
}

void ExportDialog::show_format() {
    const auto extension = format_->currentData().toString();
    if (QFileInfo(file_->edit()->text()).suffix().toLower() != extension) {
        file_->edit()->setText(qt(file_->path().replace_extension(extension.toStdString())));
    }
    copy_->setVisible(data_format() != nullptr);
    if (const auto* format = data_format()) {
        preview_->setText(format->description);
        return;
    }
    const auto size = subject_.figure_size;
    const double shrink = std::min(1.0, double(preview_->height()) / size.height());
    auto picture = figure_->toPixmap(size.width(), size.height(), shrink * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
}

void ExportDialog::follow_typed_extension() {
    const auto extension = QFileInfo(file_->edit()->text()).suffix().toLower();
    // Two formats may share an extension, and then the one that was chosen stays.
    if (extension == format_->currentData().toString()) return;
    const int format = format_->findData(extension);
    if (format >= 0) format_->setCurrentIndex(format);
}

bool ExportDialog::may_overwrite() {
    if (!QFileInfo::exists(qt(file_->path()))) return true;
    QMessageBox question(QMessageBox::Question, windowTitle(),
                         tr("%1 exists. Replace it?").arg(qt(file_->path())),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

void ExportDialog::start_export() {
    if (file_->path().empty() || !may_overwrite()) return;
    if (const auto* format = data_format()) {
        format->write(file_->path());
    } else {
        const auto image =
            image_format_of("plot." + format_->currentData().toString().toStdString());
        backend_.save_file(file_->path(), figure_->render_image(image, subject_.figure_size));
    }
    accept();
}

}  // namespace edgewise::ui
