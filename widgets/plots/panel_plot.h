#pragma once

#include <qcustomplot.h>
#include <cstdint>

#include <map>
#include <vector>

#include "core/runs/analysis/figure.h"

namespace edgewise::ui {

/// A grid of panels in the colours of the widget's palette.
class PanelPlot : public QCustomPlot {
    Q_OBJECT

public:
    struct Panel {
        QCPAxisRect* area = nullptr;
        /// Null if the panel has no legend.
        QCPLegend* legend = nullptr;

        QCPAxis* x() const { return area->axis(QCPAxis::atBottom); }
        QCPAxis* y() const { return area->axis(QCPAxis::atLeft); }
    };

    explicit PanelPlot(const QString& accessible_name);

    const std::vector<Panel>& panels() const { return panels_; }
    const QColor& ground() const { return ground_; }

    /// The plot's size across two columns of a page, with 11-pixel text.
    virtual QSize paper_size() const { return {720, 405}; }
    /// Calls `draw` while the plot has this look, and no crosshair.
    void with_look(const FigureLook& look, const std::function<void()>& draw);

    /// `place` is where the user has clicked, if anywhere.
    virtual void fill_menu(QMenu& menu, QPoint place);

signals:
    /// The menu only offers exporting if this signal is connected.
    void export_wanted();

protected:
    enum class Legend : std::uint8_t { None, Above };

    /// A text item with this property set is bold.
    static constexpr const char* bold_property = "bold";

    /// Adds the legend to the first row of the grid.
    QCPLegend* add_legend_above(QCPLayoutGrid& grid, int column);
    /// A curve with this property set is hidden and shown together with the curve of that name.
    static constexpr const char* follows_property = "follows";

    /// Hides or shows the curve whose legend entry is at `place`. False if there is none.
    bool toggle_entry_at(QPoint place);
    /// Called after a curve has been hidden or shown.
    virtual void refit() {}

    Panel add_panel(int row, int column, const QString& y_label, Legend legend);
    /// Fills a panel that has no legend, with its scale to the right. A cell with NaN stays blank.
    QCPColorMap* add_heat_map(const Panel& panel, const QString& label);
    /// A curve without a name stays out of the legend.
    QCPGraph* add_curve(const Panel& panel, const QString& name, const QPen& pen);

    /// Gives the axes, legends and text items the widget's colours and font.
    void apply_palette();
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void updateLayout() override;

private:
    void apply_colors(const QColor& ink, const QColor& ground, const QFont& lettering);
    void hide_unwanted_curves();
    void wrap_legend(QCPLegend& entries, int width) const;

    QColor ground_;
    /// Curves are made anew as data arrives, so they are known by their names.
    QSet<QString> hidden_names_;
    std::vector<Panel> panels_;
    std::vector<QCPLegend*> legends_;
    std::vector<QCPAxis*> color_axes_;
    std::map<int, QCPMarginGroup*> column_margins_;
};

/// Replaces the axis's numbers with the texts that are then added to the result.
QSharedPointer<QCPAxisTickerText> name_the_ticks(QCPAxis* axis);
QCPColorGradient heat_gradient();

}  // namespace edgewise::ui
