#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "widgets/plots/crosshair.h"
#include "widgets/plots/series.h"

namespace edgewise::ui {

/// Panels of long curves over one shared x range, which mouse and keyboard can explore.
class SeriesPlot : public PanelPlot {
    Q_OBJECT

public:
    using PanelPlot::PanelPlot;

    /// While following, the x range takes in all data. Zooming or dragging ends that.
    bool is_following() const { return view_.is_following; }
    void set_following(bool following);
    QCPRange x_range() const { return view_.x; }
    void set_x_range(const QCPRange& range);
    bool is_logarithmic() const { return view_.is_logarithmic; }
    void set_logarithmic(bool logarithmic);
    /// What the user has marked by dragging with Shift.
    std::optional<QCPRange> brushed() const { return brushed_; }
    /// Returns `content` with the plot's current range and scale.
    FigureContent with_view(FigureContent content) const;

    void fill_menu(QMenu& menu, QPoint place) override;

signals:
    void following_changed(bool following);
    void brushed_changed();

protected:
    /// Call this once all panels exist.
    void link_panels();
    static SeriesGraph* add_series(const Panel& panel, const QString& name, const QPen& pen,
                                   QCPAxis* y = nullptr);
    /// Follows the data again, and clears the history of views.
    void reset_view();
    /// Fits the axes to data that now ends at `x_end`, and schedules a redraw.
    void show_new_data(double x_end);
    void fit_values();
    void refit() override { fit_values(); }
    /// The range for an axis whose visible values span `values`.
    virtual QCPRange padded_range(const QCPAxis& axis, const QCPRange& values) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct View {
        QCPRange x{0, 1};
        bool is_following = true;
        bool is_logarithmic = false;
    };

    /// Saves the previous view for Ctrl+Z, unless this change continues the same gesture.
    void change_view(const View& view);
    void apply_view();
    void undo_view();
    void fit_axis(QCPAxis& axis) const;
    void zoom(double factor);
    void step_crosshair(int direction);
    void brush(std::optional<QCPRange> range);

    View view_;
    std::vector<View> earlier_views_;
    QElapsedTimer since_change_;
    double x_end_ = 0;
    std::unique_ptr<Crosshair> crosshair_;
    std::optional<QCPRange> brushed_;
    /// While brushing: the axis, and the coordinate at which the drag began.
    std::optional<std::pair<QCPAxis*, double>> brush_start_;
    QTimer replot_timer_;
};

}  // namespace edgewise::ui
