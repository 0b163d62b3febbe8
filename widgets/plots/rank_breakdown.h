#pragma once

#include <QWidget>
#include <vector>

#include "core/workspace/history.h"
#include "widgets/plots/phases.h"

namespace edgewise::ui {

/// A bar for each rank that shows how its time has divided into phases so far.
class RankBreakdown : public QWidget {
    Q_OBJECT

public:
    RankBreakdown();

    void clear();
    void append(const History& news);
    std::int64_t ranks() const { return std::ssize(totals_); }
    /// Such as "rank 0: 61% compute".
    QString summary(std::size_t rank) const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Seconds = std::array<double, phases.size()>;

    int columns() const;
    void paint_rank(QPainter& painter, std::size_t rank, const QRectF& cell) const;

    std::vector<Seconds> totals_;
};

}  // namespace edgewise::ui
