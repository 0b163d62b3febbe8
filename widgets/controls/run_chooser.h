#pragma once

#include <QComboBox>

#include "widgets/support/workspace_mirror.h"

namespace edgewise::ui {

/// A list of the runs of one kind. It shows the selected run if that is one of them, and otherwise
/// the one that it showed before, or the newest.
class RunChooser : public QComboBox {
    Q_OBJECT

public:
    RunChooser(WorkspaceMirror& mirror, const QString& name, const QString& accessible_name,
               std::function<bool(const RunRecord&)> is_listed);

    /// Null if there is none.
    const RunRecord* run() const { return mirror_.run(run_); }

signals:
    /// Another run is shown now.
    void chosen();
    /// The runs have changed.
    void listed();

private:
    void list_runs();

    WorkspaceMirror& mirror_;
    std::function<bool(const RunRecord&)> is_listed_;
    RunId run_ = 0;
};

}  // namespace edgewise::ui
