#include "widgets/pages/export_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/pages/path_field.h"
#include "widgets/plots/panel_plot.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

/// In points: ten inches wide, so that it scales down well to a page's width.
constexpr QSize figure_size{720, 405};

}  // namespace

ExportDialog::ExportDialog(Backend& backend, RunRecord run, std::unique_ptr<PanelPlot> figure,
                           QWidget* parent)
    : QDialog(parent),
      backend_(backend),
      run_(std::move(run)),
      figure_(std::move(figure)),
      format_(new QComboBox),
      file_(new PathField("file", {})),
      preview_(paragraph()),
      copy_(make_copy_command_button(this, [this] {
          return command_in(backend_.workspace_root(),
                            {"edgewise", "runs", "export", run_.name, "--out", file_->path()});
      })) {
    setWindowTitle(tr("Export %1").arg(qt(run_.name)));
    setAttribute(Qt::WA_DeleteOnClose);
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    figure_->setPalette(paper);
    // In pixels, so that text has the same size on every kind of output.
    auto lettering = font();
    lettering.setPixelSize(11);
    figure_->setFont(lettering);

    format_->setObjectName("format");
    format_->addItem(tr("CSV: every recorded value"), "csv");
    format_->addItem(tr("PDF: the plots"), "pdf");
    format_->addItem(tr("SVG: the plots"), "svg");
    format_->addItem(tr("PNG: the plots"), "png");
    file_->edit()->setText(QDir::current().filePath(qt(run_.name + ".csv")));
    file_->add_browse_button(tr("Browse…"), [this](const QString& start) {
        return QFileDialog::getSaveFileName(this, {}, start, {}, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    preview_->setFixedSize(figure_size);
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

bool ExportDialog::exports_csv() const {
    return format_->currentIndex() == 0;
}

void ExportDialog::show_format() {
    const auto extension = format_->currentData().toString();
    if (QFileInfo(file_->edit()->text()).suffix().toLower() != extension) {
        file_->edit()->setText(qt(file_->path().replace_extension(extension.toStdString())));
    }
    copy_->setVisible(exports_csv());
    if (exports_csv()) {
        preview_->setText(
            tr("One row for each value, unsampled and unsmoothed, in these columns:") +
            "\n\nrun, seed, rank, step, time_s, metric, value");
        return;
    }
    auto picture =
        figure_->toPixmap(figure_size.width(), figure_size.height(), devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
}

void ExportDialog::follow_typed_extension() {
    const int format = format_->findData(QFileInfo(file_->edit()->text()).suffix().toLower());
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
    if (exports_csv()) {
        backend_.export_csv(run_, file_->path());
    } else {
        constexpr std::array formats{ImageFormat::Pdf, ImageFormat::Svg, ImageFormat::Png};
        backend_.save_file(
            file_->path(),
            figure_->render_image(formats.at(format_->currentIndex() - 1), figure_size));
    }
    accept();
}

}  // namespace edgewise::ui
