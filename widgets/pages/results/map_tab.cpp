#include "widgets/pages/results/map_tab.h"

#include "core/runs/results/embedding_map.h"

namespace edgewise::ui {

MapTab::MapTab(Backend& backend)
    : ResultTab(backend),
      colors_(
          make_list("map_colors", tr("What the colours show"),
                    {tr("Colour by truth"), tr("Colour by prediction"), tr("Colour by error")})),
      view_(new DrawingView("embedding_map", tr("Map of the embeddings"))) {
    auto* hint = new ElidingLabel("map_hint");
    hint->setText(
        tr("Drag to list the points in a rectangle. Scroll to zoom, and drag with Shift to pan."));
    auto* controls = row_of({colors_, hint});
    controls->setStretch(1, 1);
    view_->select_by_dragging();
    fill_with(stack_of(controls, view_));

    connect(colors_, &QComboBox::activated, this, [this] {
        if (!view_->drawing().nodes.empty()) show_colored(view_->drawing(), true);
    });
    connect(&task(), &LatestTask::failed, this,
            [this](const QString& problem) { view_->show_message("✕  " + problem); });
    connect(view_, &DrawingView::activated, this,
            [this](std::int64_t row) { emit explanation_wanted(NodeId(row)); });
    connect(view_, &DrawingView::selected, this, [this](const std::vector<std::int64_t>& rows) {
        emit rows_chosen(rows.empty() ? nullptr : share(Rows(rows.begin(), rows.end())),
                         tr("Selected on the map"));
    });
}

void MapTab::refresh(bool is_new_run) {
    if (!is_new_run && !view_->drawing().nodes.empty()) return;
    colors_->setVisible(outcomes().kind() != AnswerKind::Link);
    view_->show_message(tr("Mapping the embeddings…"));
    task().start(
        [of = subject().outcomes](const Workspace&, const Progress& progress) {
            return embedding_map(*of, progress);
        },
        [this](const Drawing& map) { show_colored(map, false); });
}

void MapTab::show_colored(Drawing map, bool keeps_view) {
    color_map(outcomes(), MapColors(colors_->currentIndex()), map);
    view_->show_drawing(std::move(map), keeps_view);
}

}  // namespace edgewise::ui
