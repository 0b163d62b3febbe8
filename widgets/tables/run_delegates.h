#pragma once

#include "core/runs/workspace/records.h"
#include "widgets/controls/controls.h"

namespace edgewise::ui {

/// For a cell of a RunListModel, with a small picture to the left of its number.
class RunPictureDelegate : public PaddedDelegate {
public:
    using Draw = void (*)(QPainter& painter, const QRectF& area, const QColor& ink,
                          const RunRecord& run);

    RunPictureDelegate(Draw draw, QObject* parent) : PaddedDelegate(parent), draw_(draw) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Draw draw_;
};

void draw_sparkline(QPainter& painter, const QRectF& area, const QColor& ink, const RunRecord& run);
void draw_progress(QPainter& painter, const QRectF& area, const QColor& ink, const RunRecord& run);

}  // namespace edgewise::ui
