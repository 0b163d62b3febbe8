#include "widgets/pages/datasets/graph_tab.h"

#include <QHBoxLayout>

#include "widgets/controls/controls.h"

namespace edgewise::ui {

GraphTab::GraphTab(Backend& backend)
    : node_(new QLineEdit),
      hint_(new ElidingLabel("graph_hint")),
      back_(make_button("whole_graph", tr("Whole graph"), this,
                        [this] { show_overview(explorer_); })),
      view_(new DrawingView("graph_drawing", tr("Drawing of the graph"))),
      task_(backend) {
    node_->setObjectName("drawn_node");
    node_->setPlaceholderText(tr("Start from an ID or a name"));
    node_->setAccessibleName(node_->placeholderText());
    node_->setMaximumWidth(lines(this, 18));
    auto* controls = row_of({node_, hint_, back_});
    controls->setStretch(0, 1);
    controls->setStretch(1, 1);
    setLayout(row_of({stack_of(controls, view_)}));
    layout()->setContentsMargins({});

    connect(view_, &DrawingView::activated, this, &GraphTab::open);
    connect(&task_, &LatestTask::failed, this, [this](const QString& problem) {
        hint_->setText("✕  " + problem);
        back_->setEnabled(true);
    });
    connect(node_, &QLineEdit::returnPressed, this, [this] {
        draw_part([text = node_->text().trimmed().toStdString()](const GraphExplorer& explorer,
                                                                 const Progress& progress) {
            return explorer.expanded({}, explorer.nodes().find(text), progress);
        });
    });
}

void GraphTab::clear() {
    task_.cancel();
    explorer_.reset();
    overview_.reset();
    back_->setEnabled(false);
    view_->show_message(tr("Drawing the graph…"));
}

void GraphTab::show_overview(const Shared<GraphExplorer>& explorer) {
    explorer_ = explorer;
    task_.start(
        [explorer, known = overview_](const Workspace&, const Progress& progress) {
            return known ? known : share(explorer->overview(progress));
        },
        [this](const Shared<GraphExplorer::Overview>& overview) {
            overview_ = overview;
            shows_overview_ = true;
            back_->setEnabled(false);
            hint_->setText(
                overview->clusters.empty()
                    ? tr("Scroll to zoom, and drag to pan. Double-click a node to see its "
                         "neighbours.")
                    : tr("Scroll to zoom, and drag to pan. Double-click a cluster to open it."));
            view_->show_drawing(overview->drawing);
        });
}

void GraphTab::show_node(const Shared<GraphExplorer>& explorer, NodeId node) {
    explorer_ = explorer;
    draw_part([node](const GraphExplorer& graph, const Progress& progress) {
        return graph.expanded({}, node, progress);
    });
}

void GraphTab::open(std::int64_t key) {
    if (shows_overview_ && !overview_->clusters.empty()) {
        draw_part([key, all = overview_](const GraphExplorer& explorer, const Progress& progress) {
            return explorer.cluster(*all, key, progress);
        });
        return;
    }
    draw_part([key, earlier = shows_overview_ ? Drawing() : view_->drawing()](
                  const GraphExplorer& explorer, const Progress& progress) {
        return explorer.expanded(earlier, NodeId(key), progress);
    });
}

void GraphTab::draw_part(
    const std::function<Drawing(const GraphExplorer&, const Progress&)>& draw) {
    if (!explorer_) return;
    task_.start(
        [draw, explorer = explorer_](const Workspace&, const Progress& progress) {
            return draw(*explorer, progress);
        },
        [this](const Drawing& drawing) {
            shows_overview_ = false;
            back_->setEnabled(true);
            hint_->setText(tr("Double-click a node to add its neighbours."));
            view_->show_drawing(drawing);
        });
}

}  // namespace edgewise::ui
