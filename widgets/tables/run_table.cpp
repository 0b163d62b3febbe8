#include "widgets/tables/run_table.h"

#include <QScopedValueRollback>

#include "widgets/controls/controls.h"

namespace edgewise::ui {

RunTable::RunTable(Backend& backend, const QString& name, const QString& accessible_name,
                   RunListModel* model)
    : backend_(backend), model_(model), view_(make_table_view(name, accessible_name, model)) {
    setParent(view_);
    model->setParent(view_);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(&backend, &Backend::selection_changed, this, &RunTable::show_selection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunTable::take_selection);
}

bool RunTable::show_runs(std::vector<RunId> ids) {
    bool has_others = false;
    {
        const QScopedValueRollback guard(updating_, true);
        // Qt carries a selection over to a new order cell by cell, which takes seconds for many.
        if (ids.size() != model_->ids().size()) view_->selectionModel()->clearSelection();
        has_others = model_->show_runs(std::move(ids));
    }
    if (has_others) show_selection();
    return has_others;
}

std::vector<const RunRecord*> RunTable::selected() const {
    std::vector<const RunRecord*> runs;
    for (const RunId id : model_->ids()) {
        const auto* run =
            std::ranges::binary_search(backend_.selection(), id) ? backend_.run(id) : nullptr;
        if (run != nullptr) runs.push_back(run);
    }
    return runs;
}

void RunTable::show_selection() {
    if (updating_) return;
    const QScopedValueRollback guard(updating_, true);
    const auto& ids = model_->ids();
    const auto is_selected = [&](RunId id) {
        return std::ranges::binary_search(backend_.selection(), id);
    };
    QItemSelection rows;
    for (auto first = std::ranges::find_if(ids, is_selected); first != ids.end();) {
        const auto end = std::find_if_not(first, ids.end(), is_selected);
        rows.select(model_->index(int(first - ids.begin()), 0),
                    model_->index(int(end - ids.begin()) - 1, model_->columnCount() - 1));
        first = std::find_if(end, ids.end(), is_selected);
    }
    auto& selection = *view_->selectionModel();
    selection.select(rows, QItemSelectionModel::ClearAndSelect);
    if (const auto* followed = backend_.selected_run()) {
        const auto row = int(std::ranges::find(ids, followed->id) - ids.begin());
        selection.setCurrentIndex(model_->index(row, 0), QItemSelectionModel::NoUpdate);
    }
}

void RunTable::take_selection() {
    if (updating_) return;
    const QScopedValueRollback guard(updating_, true);
    const auto& ids = model_->ids();
    std::vector<RunId> chosen;
    for (const auto& range : view_->selectionModel()->selection()) {
        if (range.left() == 0)
            chosen.insert(chosen.end(), ids.begin() + range.top(),
                          ids.begin() + range.bottom() + 1);
    }
    const auto current = view_->currentIndex();
    backend_.select_runs(chosen, current.isValid() ? ids[current.row()] : 0);
}

std::vector<RunRecord> runs_where(const std::vector<const RunRecord*>& runs,
                                  const std::function<bool(const RunRecord&)>& condition) {
    std::vector<RunRecord> kept;
    for (const auto* run : runs) {
        if (condition(*run)) kept.push_back(*run);
    }
    return kept;
}

}  // namespace edgewise::ui
