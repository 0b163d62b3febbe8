#include "widgets/pages/compare/settings_plot.h"

#include "core/experiment/settings/parameter.h"
#include "widgets/plots/importance_bars.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

void label_values(QCPAxis* axis, const std::string& key, std::span<const std::string> values) {
    const auto ticker = name_the_ticks(axis);
    for (int place = 0; const auto& value : values) ticker->addTick(place++, qt(value));
    axis->setLabel(key.empty() ? QString() : qt(parameter(key).label));
    axis->setRange(-0.5, std::max(double(values.size()), 1.0) - 0.5);
    axis->grid()->setVisible(false);
}

}  // namespace

SettingsPlot::SettingsPlot()
    : PanelPlot(tr("The validation score by two settings, and each setting's importance")),
      heat_(add_panel(0, 0, {}, Legend::None)),
      cells_(add_heat_map(heat_, {})),
      shares_(new ImportanceBars(add_panel(0, 1, {}, Legend::None))) {
    plotLayout()->setMargins({4, 8, 4, 4});
    plotLayout()->setColumnStretchFactors({2, 1});
}

void SettingsPlot::show_comparison(const RunComparison& comparison, const HeatMap& map) {
    const auto& metric = comparison.groups.front().metric();
    const int columns = int(map.columns.size());
    const int rows = int(map.rows.size());
    // QCustomPlot gives a single row or column no size, so an empty one follows it.
    cells_->data()->setSize(std::max(columns, 2), std::max(rows, 2));
    cells_->data()->setRange({0, std::max(columns, 2) - 1.0}, {0, std::max(rows, 2) - 1.0});
    for (int row = 0; row < cells_->data()->valueSize(); ++row) {
        for (int column = 0; column < cells_->data()->keySize(); ++column) {
            const auto score =
                row < rows && column < columns ? map.scores[row][column] : std::nullopt;
            cells_->data()->setCell(column, row, score ? metric.scale() * *score : qQNaN());
        }
    }
    // The best score is the brightest, whichever way the metric runs.
    const bool is_lower_better = metric.better == MetricEntry::Better::Lower;
    cells_->setGradient(is_lower_better ? heat_gradient().inverted() : heat_gradient());
    cells_->colorScale()->setLabel(
        qt(metric.with_unit(edgewise::tr("validation %1", metric.title))));
    label_values(heat_.x(), map.column_key, map.columns);
    label_values(heat_.y(), map.row_key, map.rows);
    write_scores(map, metric);
    shares_->show_shares(comparison.importance);
}

/// It also fits the colours to the scores.
void SettingsPlot::write_scores(const HeatMap& map, const MetricEntry& metric) {
    constexpr std::size_t most_labelled = 10;
    clearItems();
    std::optional<QCPRange> range;
    for (std::size_t row = 0; row < map.rows.size(); ++row) {
        for (std::size_t column = 0; column < map.columns.size(); ++column) {
            const auto score = map.scores[row][column];
            if (!score) continue;
            const double shown = metric.scale() * *score;
            range = range.value_or(QCPRange(shown, shown)).expanded(shown);
            if (std::max(map.rows.size(), map.columns.size()) > most_labelled) continue;
            auto* label = new QCPItemText(this);
            label->setClipAxisRect(heat_.area);
            label->position->setAxes(heat_.x(), heat_.y());
            label->position->setCoords(double(column), double(row));
            label->setPadding({3, 0, 3, 0});
            label->setText(qt(spread_text({score, {}}, metric)));
        }
    }
    const auto scores = range.value_or(QCPRange(0, 1));
    cells_->setDataRange(scores.size() > 0 ? scores : QCPRange(scores.lower - 1, scores.upper + 1));
    apply_palette();
}

}  // namespace edgewise::ui
