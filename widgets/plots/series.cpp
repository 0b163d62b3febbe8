#include "widgets/plots/series.h"

#include <cmath>

#include "widgets/plots/panel_plot.h"
#include "widgets/support/colors.h"

namespace edgewise::ui {
namespace {

constexpr int points_in_smallest_block = 16;
constexpr int blocks_in_block = 4;
/// A figure may be printed at several dots to the point.
constexpr double columns_per_point_on_paper = 4;

int points_in_block(std::size_t level) {
    return points_in_smallest_block << (2 * level);
}

bool is_exporting(const QCPPainter& painter) {
    return painter.modes().testFlag(QCPPainter::pmNoCaching);
}

}  // namespace

Series::Series(std::span<const double> x, std::span<const double> y) {
    QVector<QCPGraphData> all;
    all.reserve(std::ssize(x));
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (std::isfinite(y[i])) all.emplace_back(x[i], y[i]);
    }
    points_->set(std::exchange(all, {}), true);
    extend_pyramid();
}

void Series::Block::take(const Block& other) {
    if (other.low.value < low.value) low = other.low;
    if (other.high.value > high.value) high = other.high;
}

void Series::add(double x, double y) {
    if (!std::isfinite(y)) return;
    // After a resume, a point may land among earlier ones, which invalidates the later blocks.
    if (!points_->isEmpty() && x < (points_->constEnd() - 1)->key) {
        const auto place = points_->findBegin(x, false) - points_->constBegin();
        for (std::size_t level = 0; level < levels_.size(); ++level)
            levels_[level].resize(place / points_in_block(level));
    }
    points_->add({x, y});
    extend_pyramid();
}

void Series::extend_pyramid() {
    const auto points = points_->constBegin();
    for (std::size_t level = 0; points_in_block(level) <= points_->size(); ++level) {
        if (level == levels_.size()) levels_.emplace_back();
        const int size = points_in_block(level);
        auto& blocks = levels_[level];
        if (std::ssize(blocks) == points_->size() / size) return;
        for (auto index = std::ssize(blocks); index < points_->size() / size; ++index) {
            const auto first = points + index * size;
            auto& block =
                blocks.emplace_back(Block{*first, *first, first[size - 1].key - first->key});
            for (int part = 0; part < (level == 0 ? size : blocks_in_block); ++part) {
                block.take(level == 0 ? Block{first[part], first[part]}
                                      : levels_[level - 1][index * blocks_in_block + part]);
            }
        }
    }
}

void Series::walk(int begin, int end, double widest, const auto& visit) const {
    const auto points = points_->constBegin();
    for (int at = begin; at < end;) {
        const Block* largest = nullptr;
        int covered = 1;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const int size = points_in_block(level);
            if (at % size != 0 || at + size > end || levels_[level][at / size].width >= widest)
                break;
            largest = &levels_[level][at / size];
            covered = size;
        }
        visit(largest != nullptr ? *largest : Block{points[at], points[at]});
        at += covered;
    }
}

QVector<QCPGraphData> Series::outline(int begin, int end, double column_width,
                                      Envelope envelope) const {
    QVector<QCPGraphData> line;
    if (begin >= end) return line;
    line << *points_->at(begin);
    std::optional<Block> column;
    const auto close_column = [&] {
        if (!column) return;
        const auto& [low, high, width] = *column;
        if (envelope != Envelope::Both || low.key == high.key) {
            line << (envelope == Envelope::Lows ? low : high);
        } else {
            line << (low.key < high.key ? low : high) << (low.key < high.key ? high : low);
        }
    };
    // Columns are counted from 0, so that the picture does not shimmer while it is dragged.
    double column_end = -std::numeric_limits<double>::infinity();
    const auto take_point = [&](const QCPGraphData& point) {
        if (column && point.key < column_end) {
            column->take({point, point});
            return;
        }
        close_column();
        column = {point, point};
        column_end = (std::floor(point.key / column_width) + 1) * column_width;
    };
    walk(begin + 1, end - 1, column_width, [&](const Block& block) {
        const bool rises = block.low.key < block.high.key;
        take_point(rises ? block.low : block.high);
        take_point(rises ? block.high : block.low);
    });
    close_column();
    if (end - begin > 1) line << *points_->at(end - 1);
    return line;
}

std::optional<QCPRange> Series::value_range(int begin, int end) const {
    if (begin >= end) return std::nullopt;
    Block all{*points_->at(begin), *points_->at(begin)};
    walk(begin, end, std::numeric_limits<double>::infinity(),
         [&](const Block& block) { all.take(block); });
    return QCPRange(all.low.value, all.high.value);
}

void SeriesGraph::set_series(std::shared_ptr<Series> series) {
    series_ = series ? std::move(series) : std::make_shared<Series>();
    setData(series_->points());
}

QCPRange SeriesGraph::getValueRange(bool& found, QCP::SignDomain sign, const QCPRange& keys) const {
    // Include the points just outside the range, since the lines to them are visible.
    const auto range = keys == QCPRange()
                           ? series_->value_range(0, dataCount())
                           : series_->value_range(findBegin(keys.lower), findEnd(keys.upper));
    found = range.has_value();
    if (!range || sign == QCP::sdBoth || (sign == QCP::sdPositive && range->lower > 0))
        return range.value_or(QCPRange());
    return QCPGraph::getValueRange(found, sign, keys);
}

void SeriesGraph::getOptimizedLineData(QVector<QCPGraphData>* line,
                                       const QCPGraphDataContainer::const_iterator& begin,
                                       const QCPGraphDataContainer::const_iterator& end) const {
    const auto* plot = parentPlot();
    const double fineness = plot->viewport() == plot->rect() ? plot->bufferDevicePixelRatio()
                                                             : columns_per_point_on_paper;
    const double columns = std::max(1.0, fineness * keyAxis()->axisRect()->width());
    const auto first = series_->points()->constBegin();
    *line = series_->outline(int(begin - first), int(end - first),
                             keyAxis()->range().size() / columns, envelope_);
}

void SeriesGraph::drawLinePlot(QCPPainter* painter, const QVector<QPointF>& line) const {
    constexpr double jagged_travel_per_pixel = 6;
    const auto& ground = static_cast<const PanelPlot*>(parentPlot())->ground();
    auto visible = painter->pen();
    visible.setColor(colors::visible_on(ground, visible.color()));
    painter->setPen(visible);
    double travel = 0;
    for (qsizetype i = 1; i < line.size(); ++i) travel += std::abs(line[i].y() - line[i - 1].y());
    if (painter->pen().style() == Qt::NoPen ||
        travel < jagged_travel_per_pixel * keyAxis()->axisRect()->width()) {
        const auto pen = painter->pen();
        if (colors::needs_outline(pen.color(), ground) && pen.style() == Qt::SolidLine) {
            painter->setPen(QPen(pen.color().darker(170), pen.widthF() + 1));
            QCPGraph::drawLinePlot(painter, line);
            painter->setPen(pen);
        }
        QCPGraph::drawLinePlot(painter, line);
        return;
    }
    // Dashes are invisible in so dense a line, and Qt draws a wide or antialiased one far more
    // slowly.
    painter->setPen(QPen(painter->pen().color(), is_exporting(*painter) ? 0.5 : 0));
    if (!is_exporting(*painter)) painter->setAntialiasing(false);
    for (qsizetype i = 1; i < line.size(); ++i) painter->QPainter::drawLine(line[i - 1], line[i]);
}

}  // namespace edgewise::ui
