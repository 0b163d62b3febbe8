#pragma once

#include <QWidget>
#include <vector>

#include "core/runs/analysis/advice.h"
#include "widgets/plots/phases.h"

namespace edgewise::ui {

/// A bar for each rank that shows how its time has divided into phases.
class RankBreakdown : public QWidget {
    Q_OBJECT

public:
    RankBreakdown();

    void show_times(const TimeBreakdown& times);
    /// Such as "rank 0: 61% compute".
    QString summary(std::size_t rank) const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const;
    void paint_rank(QPainter& painter, std::size_t rank, const QRectF& cell) const;

    std::vector<PhaseSeconds> totals_;
};

}  // namespace edgewise::ui
