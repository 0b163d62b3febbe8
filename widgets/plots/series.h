#pragma once

#include <qcustomplot.h>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace edgewise::ui {

/// A curve's points with a pyramid of minima and maxima, so that drawing time depends on the pixels
/// and not on the number of points. It touches no widget, so any thread may build one.
class Series {
public:
    /// Which of each pixel column's two extremes are kept.
    enum class Envelope : std::uint8_t { Both, Lows, Highs };

    Series() = default;
    Series(std::span<const double> x, std::span<const double> y);

    const QSharedPointer<QCPGraphDataContainer>& points() const { return points_; }
    /// A value that is not finite is left out.
    void add(double x, double y);

    /// Reduces the points in [begin, end) to each pixel column's extremes and the two end points.
    QVector<QCPGraphData> outline(int begin, int end, double column_width, Envelope envelope) const;
    std::optional<QCPRange> value_range(int begin, int end) const;

private:
    struct Block {
        QCPGraphData low;
        QCPGraphData high;
        double width = 0;

        void take(const Block& other);
    };

    void extend_pyramid();
    /// Visits the points in blocks that are as large as can be, and narrower than `widest`.
    void walk(int begin, int end, double widest, const auto& visit) const;

    QSharedPointer<QCPGraphDataContainer> points_ = QSharedPointer<QCPGraphDataContainer>::create();
    /// A block of level n covers 16 × 4ⁿ points. Only whole blocks exist.
    std::vector<std::vector<Block>> levels_;
};

/// Draws a Series in a PanelPlot. Its data may only change through these functions.
class SeriesGraph : public QCPGraph {
public:
    SeriesGraph(QCPAxis* x, QCPAxis* y) : QCPGraph(x, y) { set_series({}); }

    void set_series(std::shared_ptr<Series> series);
    void add(double x, double y) { series_->add(x, y); }
    void set_envelope(Series::Envelope envelope) { envelope_ = envelope; }

    QCPRange getValueRange(bool& found, QCP::SignDomain sign, const QCPRange& keys) const override;

protected:
    void getOptimizedLineData(QVector<QCPGraphData>* line,
                              const QCPGraphDataContainer::const_iterator& begin,
                              const QCPGraphDataContainer::const_iterator& end) const override;
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& line) const override;

private:
    std::shared_ptr<Series> series_;
    Series::Envelope envelope_ = Series::Envelope::Both;
};

}  // namespace edgewise::ui
