#pragma once

#include <QDialog>
#include <memory>

#include "widgets/backend.h"

class QComboBox;
class QLabel;

namespace edgewise::ui {

class PanelPlot;
class PathField;

/// Writes a run's metrics as CSV, or its plots as PDF, SVG or PNG.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `figure` is never shown, and is given a light theme for paper.
    ExportDialog(Backend& backend, RunRecord run, std::unique_ptr<PanelPlot> figure,
                 QWidget* parent);
    ~ExportDialog() override;

private:
    bool exports_csv() const;
    void show_format();
    void follow_typed_extension();
    bool may_overwrite();
    void start_export();

    Backend& backend_;
    RunRecord run_;
    std::unique_ptr<PanelPlot> figure_;
    QComboBox* format_;
    PathField* file_;
    QLabel* preview_;
    QPushButton* copy_;
};

}  // namespace edgewise::ui
