#pragma once

#include <QWidget>
#include <set>

#include "core/figures/drawing.h"

namespace edgewise::ui {

/// Shows a Drawing of the core. The wheel, + and - zoom, dragging and the arrow keys pan, and Home
/// shows everything.
class DrawingView : public QWidget {
    Q_OBJECT

public:
    DrawingView(const QString& name, const QString& accessible_name);

    const Drawing& drawing() const { return drawing_; }
    /// With `keeps_view`, the zoom and the selection stay.
    void show_drawing(Drawing drawing, bool keeps_view = false);
    /// Replaces the drawing with a sentence.
    void show_message(const QString& message);
    /// Makes dragging select the nodes in a rectangle. Dragging with Shift then pans.
    void select_by_dragging() { selects_ = true; }
    void clear_selection();

    QPointF place_of(const DrawnNode& node) const;

signals:
    /// A node has been double-clicked.
    void activated(std::int64_t key);
    /// Empty if the user has clicked beside all nodes.
    void selected(const std::vector<std::int64_t>& keys);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// The part of the widget that the legend and the caption leave.
    QRectF stage() const;
    double radius_of(const DrawnNode& node) const;
    const DrawnNode* node_at(QPointF place) const;
    void zoom(double factor, QPointF centre);
    void paint_edges(QPainter& painter) const;
    void paint_nodes(QPainter& painter) const;
    void paint_labels(QPainter& painter) const;
    void paint_legend(QPainter& painter) const;

    Drawing drawing_;
    QString message_;
    QRectF extent_;
    int legend_width_ = 0;
    double zoom_ = 1;
    QPointF shift_;

    bool selects_ = false;
    std::set<std::int64_t> selection_;
    std::optional<QPointF> drag_start_;
    std::optional<QRectF> band_;
};

}  // namespace edgewise::ui
