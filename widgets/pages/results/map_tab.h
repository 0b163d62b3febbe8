#pragma once

#include <QComboBox>

#include "widgets/pages/results/result_tab.h"
#include "widgets/plots/drawing_view.h"

namespace edgewise::ui {

/// The map of the embeddings. Selecting points narrows the table to their rows.
class MapTab : public ResultTab {
    Q_OBJECT

public:
    explicit MapTab(Backend& backend);

    void clear_selection() { view_->clear_selection(); }

private:
    void refresh(bool is_new_run) override;
    void show_colored(Drawing map, bool keeps_view);

    QComboBox* colors_;
    DrawingView* view_;
};

}  // namespace edgewise::ui
