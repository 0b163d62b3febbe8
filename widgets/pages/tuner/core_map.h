#pragma once

#include <QWidget>

#include "core/job/binding.h"

namespace edgewise::ui {

/// A square for each physical core, by NUMA node, that shows which rank holds it and for what.
class CoreMap : public QWidget {
    Q_OBJECT

public:
    CoreMap();

    void show_binding(const Topology& topology, const std::vector<RankBinding>& ranks);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Core {
        CpuSet cpus;
        int node = 0;
        /// -1 if the core is idle.
        int rank = -1;
        bool samples = false;
    };

    static QString description_of(const Core& core);
    /// The largest squares that fit above the legend. Each NUMA node starts a new row.
    std::vector<QRectF> squares() const;
    void paint_core(QPainter& painter, const Core& core, const QRectF& square) const;

    std::vector<Core> cores_;
};

}  // namespace edgewise::ui
