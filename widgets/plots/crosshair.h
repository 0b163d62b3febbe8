#pragma once

#include "widgets/plots/panel_plot.h"

namespace edgewise::ui {

/// A line through every panel at one x, with the values there, and a shaded range. They lie on the
/// overlay layer, which redraws without the curves.
class Crosshair {
public:
    explicit Crosshair(PanelPlot& plot);

    std::optional<double> position() const { return x_; }
    void move_to(std::optional<double> x);
    void shade(std::optional<QCPRange> range);

private:
    struct Items {
        QCPAxisRect* area;
        QCPItemStraightLine* line;
        QCPItemText* values;
        QCPItemRect* shade;
        /// It hides the axis's numbers behind the values.
        QCPItemRect* cover;
    };

    QString position_text(double x) const;
    static QStringList values_at(const QCPAxisRect& area, double x);

    PanelPlot& plot_;
    std::vector<Items> items_;
    std::optional<double> x_;
};

}  // namespace edgewise::ui
