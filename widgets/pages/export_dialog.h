#pragma once

#include <QDialog>
#include <memory>

#include "widgets/backend.h"

class QComboBox;
class QLabel;

namespace edgewise::ui {

class PanelPlot;
class PathField;

struct ExportSubject {
    struct DataFormat {
        QString title;
        QString extension;
        QString description;
        std::function<void(const std::filesystem::path&)> write;
        /// Unless it is the subject's own.
        std::function<std::string(const std::filesystem::path&)> command = {};
    };

    /// For the dialog's title and the file's name.
    QString name;
    std::vector<DataFormat> data_formats;
    /// The command line that writes the data to this file.
    std::function<std::string(const std::filesystem::path&)> command;
    /// In points. Ten inches wide scales down well to a page's width.
    QSize figure_size{720, 405};
};

/// Writes data in one of its formats, or its plots as PDF, SVG or PNG.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `figure` is never shown, and is given a light theme for paper.
    ExportDialog(Backend& backend, ExportSubject subject, std::unique_ptr<PanelPlot> figure,
                 QWidget* parent);
    ~ExportDialog() override;

private:
    /// Null for a plot.
    const ExportSubject::DataFormat* data_format() const;
    std::string command() const;
    void show_format();
    void follow_typed_extension();
    bool may_overwrite();
    void start_export();

    Backend& backend_;
    ExportSubject subject_;
    std::unique_ptr<PanelPlot> figure_;
    QComboBox* format_;
    PathField* file_;
    QLabel* preview_;
    QPushButton* copy_;
};

}  // namespace edgewise::ui
