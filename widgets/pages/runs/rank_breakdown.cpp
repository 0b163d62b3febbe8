#include "widgets/pages/runs/rank_breakdown.h"

#include <QPainter>
#include <algorithm>
#include <numeric>

#include "widgets/controls/controls.h"

namespace edgewise::ui {
namespace {

constexpr double breakdown_row_lines = 1.3;

double total_of(std::span<const double> seconds) {
    return std::max(1e-12, std::accumulate(seconds.begin(), seconds.end(), 0.0));
}

}  // namespace

RankBreakdown::RankBreakdown() {
    setAccessibleName(tr("Time by phase for each rank"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RankBreakdown::show_times(const TimeBreakdown& times) {
    if (std::exchange(totals_, times.ranks()).size() != times.ranks().size()) updateGeometry();
    QStringList summaries;
    for (std::size_t rank = 0; rank < totals_.size(); ++rank) summaries << summary(rank);
    setAccessibleDescription(summaries.join("; "));
    update();
}

QString RankBreakdown::summary(std::size_t rank) const {
    const auto& seconds = totals_.at(rank);
    const auto* longest = std::ranges::max_element(seconds);
    return tr("rank %1: %2% %3")
        .arg(rank)
        .arg(qRound(100 * *longest / total_of(seconds)))
        .arg(phases.at(longest - seconds.begin()).name());
}

int RankBreakdown::columns() const {
    return totals_.size() > 4 ? 4 : 2;
}

QSize RankBreakdown::sizeHint() const {
    const int rows = std::max(1, (static_cast<int>(totals_.size()) + columns() - 1) / columns());
    return {lines(this, 30), rows * lines(this, breakdown_row_lines)};
}

void RankBreakdown::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QSizeF cell(double(width()) / columns(), lines(this, breakdown_row_lines));
    for (int rank = 0; rank < std::ssize(totals_); ++rank) {
        const auto [row, column] = std::div(rank, columns());
        paint_rank(painter, rank, {QPointF(column * cell.width(), row * cell.height()), cell});
    }
}

void RankBreakdown::paint_rank(QPainter& painter, std::size_t rank, const QRectF& cell) const {
    const double gap = lines(this, 0.3);
    int text_width = 0;
    for (const auto& phase : phases) {
        const auto longest =
            tr("rank %1: %2% %3").arg(totals_.size() - 1).arg(100).arg(phase.name());
        text_width = std::max(text_width, fontMetrics().horizontalAdvance(longest));
    }
    painter.drawText(cell, Qt::AlignVCenter, summary(rank));
    const QRectF bar = cell.adjusted(text_width + gap, gap, -3 * gap, -gap);
    double left = bar.left();
    for (std::size_t i = 0; i < phases.size() && bar.width() > 0; ++i) {
        const double length = bar.width() * totals_[rank][i] / total_of(totals_[rank]);
        painter.fillRect(QRectF(left, bar.top(), length, bar.height()), phases[i].color);
        left += length;
    }
}

}  // namespace edgewise::ui
