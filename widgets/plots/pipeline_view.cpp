#include "widgets/plots/pipeline_view.h"

#include <QPainter>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

PipelineView::PipelineView() {
    setObjectName("pipeline");
    setAccessibleName(tr("Loading pipeline"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void PipelineView::show_placement(const Placement& placement, bool has_features_on_disk) {
    const std::array places{tr("from RAM"), tr("from pinned"), tr("from GPU")};
    const auto from = [&](Memory memory) { return places.at(std::size_t(memory)); };
    boxes_.clear();
    QString side = "CPU";
    QString made;
    for (const auto stage : placement.stages()) {
        const auto title = qt(stage_title(stage));
        if (stage == Stage::Targets) {
            boxes_.push_back({title, tr("shuffled"), side, Qt::gray});
            made = tr("IDs");
        } else if (stage == Stage::Sample) {
            boxes_.push_back({title, from(placement.graph), side, colors::vermilion});
            made = tr("blocks");
        } else if (stage == Stage::Fetch) {
            boxes_.push_back({title,
                              has_features_on_disk ? tr("from disk") : from(placement.features),
                              side, colors::green});
            made = tr("blocks, rows");
        } else {
            boxes_.push_back({title, made, {}, colors::orange});
            side = "GPU";
        }
    }
    boxes_.push_back({tr("compute"), tr("the model"), side, colors::blue});
    setAccessibleDescription(qt(placement.describe_stages()));
    setToolTip(qt(placement.name()));
    updateGeometry();
    update();
}

int PipelineView::width_of(const Box& box) const {
    return std::max(fontMetrics().horizontalAdvance(box.title),
                    fontMetrics().horizontalAdvance(box.detail)) +
           lines(this, 0.8);
}

QSize PipelineView::sizeHint() const {
    int total = 2 - lines(this, 1);
    for (const auto& box : boxes_) total += width_of(box) + lines(this, 1);
    return {std::max(total, 0), lines(this, 4.2)};
}

void PipelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double shrink = std::min(1.0, double(width()) / std::max(sizeHint().width(), 1));
    painter.scale(shrink, shrink);
    const QColor ink = palette().color(QPalette::WindowText);
    const int gap = lines(this, 1);
    std::map<QString, QRectF> sides;
    for (double left = 1; const auto& box : boxes_) {
        const QRectF frame(left, lines(this, 1.5), width_of(box), lines(this, 2.5));
        painter.setPen(QPen(box.color, 1.5));
        painter.setBrush(colors::faded(box.color, 0.15));
        painter.drawRoundedRect(frame, 4, 4);
        painter.setPen(ink);
        painter.drawText(frame, Qt::AlignCenter, box.title + "\n" + box.detail);
        if (&box != &boxes_.back())
            painter.drawText(QRectF(frame.topRight(), QSizeF(gap, frame.height())), Qt::AlignCenter,
                             "›");
        if (!box.side.isEmpty()) sides[box.side] |= frame;
        left = frame.right() + gap;
    }
    for (const auto& [name, span] : sides) {
        const double rule = lines(this, 1.15);
        painter.setPen(colors::faded(ink, 0.5));
        painter.drawLine(QPointF(span.left(), rule), QPointF(span.right(), rule));
        painter.setPen(ink);
        painter.drawText(QRectF(span.left(), 0, span.width(), rule), Qt::AlignCenter, name);
    }
}

}  // namespace edgewise::ui
