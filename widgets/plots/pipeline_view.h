#pragma once

#include <QWidget>

#include "core/engine/device/placement.h"

namespace edgewise::ui {

/// Draws a placement's stages from left to right: the CPU stages, the copy, and the GPU stages.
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
        /// What the stage reads or copies.
        QString detail;
        /// "CPU" or "GPU"; empty for the copy.
        QString side;
        QColor color;
    };

    int width_of(const Box& box) const;

    std::vector<Box> boxes_;
};

}  // namespace edgewise::ui
