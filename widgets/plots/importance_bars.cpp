#include "widgets/plots/importance_bars.h"

#include "core/runs/analysis/importance.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ImportanceBars::ImportanceBars(const PanelPlot::Panel& panel) : QCPBars(panel.y(), panel.x()) {
    valueAxis()->setLabel(tr("importance (%)"));
    valueAxis()->ticker()->setTickCount(2);
    keyAxis()->setRangeReversed(true);
    keyAxis()->grid()->setVisible(false);
    setPen(Qt::NoPen);
    setBrush(colors::blue);
    setWidth(0.5);
    show_shares({});
}

void ImportanceBars::show_shares(const std::map<std::string, double>& shares) {
    constexpr int most_bars = 9;
    const auto titles = name_the_ticks(keyAxis());
    data()->clear();
    for (const auto& key : by_importance(shares)) {
        if (dataCount() == most_bars) break;
        titles->addTick(dataCount(), qt(parameter(key).label));
        addData(dataCount(), 100 * shares.at(key));
    }
    keyAxis()->setRange(-0.5, std::max(dataCount(), 1) - 0.5);
    valueAxis()->setRange(0, dataCount() > 0 && dataMainValue(0) < 40 ? 40 : 100);
    parentPlot()->replot(QCustomPlot::rpQueuedReplot);
}

}  // namespace edgewise::ui
