#pragma once

#include <qcustomplot.h>
#include <cstdint>

#include <map>
#include <vector>

namespace edgewise::ui {

enum class ImageFormat : std::uint8_t { Pdf, Svg, Png };

/// A grid of panels in the colours of the widget's palette.
class PanelPlot : public QCustomPlot {
public:
    struct Panel {
        QCPAxisRect* area = nullptr;
        /// Null if the panel has none.
        QCPLegend* legend = nullptr;

        QCPAxis* x() const { return area->axis(QCPAxis::atBottom); }
        QCPAxis* y() const { return area->axis(QCPAxis::atLeft); }
    };

    explicit PanelPlot(const QString& accessible_name);

    /// The plot as a file's content. `size` is in points.
    QByteArray render_image(ImageFormat format, QSize size);

protected:
    enum class Legend : std::uint8_t { None, Above };

    /// A text item with this property set is bold.
    static constexpr const char* bold_property = "bold";

    /// In the first row of the grid.
    QCPLegend* add_legend_above(QCPLayoutGrid& grid, int column);
    Panel add_panel(int row, int column, const QString& y_label, Legend legend);
    /// To the right of a panel that has no legend.
    QCPColorScale* add_color_scale(const Panel& panel, const QString& label);
    /// A curve without a name stays out of the legend.
    QCPGraph* add_curve(const Panel& panel, const QString& name, const QPen& pen,
                        QCPAxis* y = nullptr);
    const std::vector<Panel>& panels() const { return panels_; }

    /// Gives the axes, legends and text items the widget's colours and font.
    void apply_palette();
    void changeEvent(QEvent* event) override;

private:
    std::vector<Panel> panels_;
    std::vector<QCPLegend*> legends_;
    std::vector<QCPAxis*> color_axes_;
    std::map<int, QCPMarginGroup*> column_margins_;
};

}  // namespace edgewise::ui
