#pragma once

#include <QDialog>

#include "core/runs/analysis/figure.h"
#include "widgets/support/backend.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace edgewise::ui {

class PanelPlot;
class PathField;

struct ExportSubject {
    /// The command line that writes this file.
    using Command = std::function<std::string(const std::filesystem::path&)>;
    using PlotCommand = std::function<std::string(const FigureLook&, const std::filesystem::path&)>;

    struct DataFormat {
        QString title;
        /// Empty for a folder.
        QString extension;
        QString description;
        std::function<void(const std::filesystem::path&)> write;
        /// If unset, the subject's command is used.
        Command command = {};
    };

    /// For the dialog's title and the file's name.
    QString name;
    std::vector<DataFormat> data_formats = {};
    /// Without a `plot_command`, this is also the command for the plot in its default look.
    Command command = {};
    PlotCommand plot_command = {};
};

/// Writes a plot as PDF, SVG or PNG, or its data in one of their formats.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog takes ownership of a plot that has no parent. Any other plot must outlive the
    /// dialog.
    ExportDialog(Backend& backend, ExportSubject subject, PanelPlot* plot, QWidget* parent);

private:
    QWidget* make_look_fields();
    /// Null if an image format is selected.
    const ExportSubject::DataFormat* data_format() const;
    FigureLook look() const;
    /// Adds the format's extension if the typed name lacks it.
    std::filesystem::path file() const;
    /// Empty if the command line cannot write this.
    std::string command() const;
    void show_format();
    void show_preview();
    void follow_typed_extension();
    bool may_overwrite();
    void start_export();

    Backend& backend_;
    ExportSubject subject_;
    PanelPlot* plot_;
    QComboBox* format_;
    PathField* file_;
    QComboBox* width_;
    QCheckBox* dark_;
    /// The title, and the two axes' labels.
    std::array<QLineEdit*, 3> labels_ = {};
    QWidget* look_fields_ = nullptr;
    QLabel* preview_;
    QPushButton* copy_;
};

}  // namespace edgewise::ui
