#include "widgets/controls/run_chooser.h"

#include "widgets/support/text.h"

namespace edgewise::ui {

RunChooser::RunChooser(WorkspaceMirror& mirror, const QString& name, const QString& accessible_name,
                       std::function<bool(const RunRecord&)> is_listed)
    : mirror_(mirror), is_listed_(std::move(is_listed)) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(&mirror, &WorkspaceMirror::runs_changed, this, &RunChooser::list_runs);
    connect(&mirror, &WorkspaceMirror::selection_changed, this, &RunChooser::list_runs);
    connect(this, &QComboBox::activated, this,
            [this] { mirror_.select_run(currentData().toLongLong()); });
}

void RunChooser::list_runs() {
    int row = 0;
    for (const auto& run : mirror_.runs()) {
        if (!is_listed_(run)) continue;
        if (row == count()) addItem({});
        setItemText(row, qt(run.name));
        setItemData(row++, qlonglong{run.id});
    }
    while (count() > row) removeItem(row);
    const auto* selected = mirror_.selected_run();
    int shown = selected != nullptr ? findData(qlonglong{selected->id}) : -1;
    if (shown < 0) shown = findData(qlonglong{run_});
    setCurrentIndex(shown < 0 ? row - 1 : shown);
    if (const RunId id = currentData().toLongLong(); std::exchange(run_, id) != id) emit chosen();
    emit listed();
}

}  // namespace edgewise::ui
