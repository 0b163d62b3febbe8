#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/data/exploration/graph_explorer.h"
#include "widgets/plots/drawing_view.h"
#include "widgets/support/latest_task.h"

namespace edgewise::ui {

/// A drawing of the graph or of its clusters. A double click opens a cluster, or expands a node.
class GraphTab : public QWidget {
    Q_OBJECT

public:
    explicit GraphTab(Backend& backend);

    void clear();
    void show_overview(const Shared<GraphExplorer>& explorer);
    void show_node(const Shared<GraphExplorer>& explorer, NodeId node);

private:
    void open(std::int64_t key);
    void draw_part(const std::function<Drawing(const GraphExplorer&, const Progress&)>& draw);

    QLineEdit* node_;
    QLabel* hint_;
    QPushButton* back_;
    DrawingView* view_;
    LatestTask task_;
    Shared<GraphExplorer> explorer_;
    Shared<GraphExplorer::Overview> overview_;
    bool shows_overview_ = true;
};

}  // namespace edgewise::ui
