#include "widgets/tables/run_delegates.h"

#include <QPainter>

#include "widgets/support/colors.h"
#include "widgets/tables/run_list_model.h"

namespace edgewise::ui {
namespace {

constexpr int picture_lines = 4;

}  // namespace

void RunPictureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
    PaddedDelegate::paint(painter, option, index);
    const auto* run = static_cast<const RunListModel*>(index.model())->run_at(index.row());
    if (run == nullptr) return;
    const double line = option.fontMetrics.height();
    const QRectF area(option.rect.left() + line / 3, option.rect.top() + line / 4,
                      (picture_lines - 0.4) * line, option.rect.height() - line / 2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    draw_(*painter, area, option.palette.color(QPalette::Link), *run);
    painter->restore();
}

QSize RunPictureDelegate::sizeHint(const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const {
    return PaddedDelegate::sizeHint(option, index) +
           QSize(picture_lines * option.fontMetrics.height(), 0);
}

void draw_sparkline(QPainter& painter, const QRectF& area, const QColor& ink,
                    const RunRecord& run) {
    if (run.trend.size() < 2) return;
    const auto [low, high] = std::ranges::minmax(run.trend);
    QPolygonF line;
    for (const double loss : run.trend) {
        line << QPointF(
            area.left() + area.width() * double(line.size()) / double(run.trend.size() - 1),
            area.bottom() - area.height() * (high > low ? (loss - low) / (high - low) : 0.5));
    }
    painter.setPen(QPen(ink, 1.2));
    painter.drawPolyline(line);
}

void draw_progress(QPainter& painter, const QRectF& area, const QColor& ink, const RunRecord& run) {
    const auto planned = double(std::max<std::int64_t>(run.config.epochs * run.steps_per_epoch, 1));
    double done =
        run.state == RunState::Finished ? 1 : std::min(double(run.steps_done) / planned, 1.0);
    if (run.is_search && run.seconds_left) done = run.seconds / (run.seconds + *run.seconds_left);
    const auto bar = area.adjusted(0, area.height() / 4, 0, -area.height() / 4);
    painter.fillRect(bar, colors::faded(ink, 0.2));
    painter.fillRect(bar.adjusted(0, 0, (done - 1) * bar.width(), 0), ink);
}

}  // namespace edgewise::ui
