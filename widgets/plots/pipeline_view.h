#pragma once

#include <QWidget>

#include "core/engine/device/placement.h"

namespace edgewise::ui {

/// The stages of a placement from left to right: the CPU's, the copy, and then the GPU's.
class PipelineView : public QWidget {
    Q_OBJECT

public:
    PipelineView();

    void show_placement(const Placement& placement, bool has_features_on_disk);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Box {
        QString title;
        /// What it reads, or carries across.
        QString detail;
        /// "CPU" or "GPU"; empty for the copy.
        QString side;
        QColor color;
    };

    int width_of(const Box& box) const;

    std::vector<Box> boxes_;
};

}  // namespace edgewise::ui
