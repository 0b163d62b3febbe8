#include "widgets/pages/kernels/bench_plots.h"

#include <set>

#include "core/base/text.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/lab/benchmarks/workload.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

struct BenchPlot::Quantity {
    QString title;
    QString unit;
    /// Returns the value in `unit`.
    std::optional<double> (*value)(const Measurement&);
    std::string (*text)(const ComparedResult&);
};

namespace {

/// The longest bar fills this fraction of its panel, which leaves room for its label.
constexpr double longest_bar = 0.5;

std::optional<double> in_mebibytes(std::optional<std::int64_t> bytes) {
    return bytes ? std::optional(double(*bytes) / 0x1p20) : std::nullopt;
}

std::string latency_text(const ComparedResult& result) {
    auto time = milliseconds_text(result.measured.median_ms());
    if (result.is_baseline || !result.speedup) return time;
    return result.within_noise ? edgewise::tr("%1, noise", time)
                               : edgewise::tr("%1, %2×", time, fixed(*result.speedup, 1));
}

std::vector<BenchPlot::Quantity> quantities_of(std::span<const ComparedResult> results) {
    std::vector<BenchPlot::Quantity> quantities = {
        {BenchPlot::tr("median latency"), "ms",
         [](const Measurement& of) {
             return of.is_timed() ? std::optional(of.median_ms()) : std::nullopt;
         },
         latency_text},
        {BenchPlot::tr("peak memory"), "MiB",
         [](const Measurement& of) { return in_mebibytes(of.peak_bytes); },
         [](const ComparedResult& of) {
             return readable_bytes(of.measured.peak_bytes.value_or(0));
         }},
    };
    std::set<std::string> sources;
    for (const auto& result : results) {
        if (!result.measured.io_bytes) continue;
        sources.insert(result.measured.io_source == "measured" ? edgewise::tr("measured")
                                                               : edgewise::tr("calculated"));
    }
    if (sources.empty()) return quantities;
    quantities.push_back({BenchPlot::tr("IO, %1").arg(qt(join(sources, edgewise::tr(" or ")))),
                          "MiB", [](const Measurement& of) { return in_mebibytes(of.io_bytes); },
                          [](const ComparedResult& of) {
                              return readable_bytes(of.measured.io_bytes.value_or(0));
                          }});
    return quantities;
}

double swept_value(const BenchResult& result, const std::string& sweep) {
    const auto& workload = result.workload;
    if (sweep == "width") return double(workload.width);
    return double(workload.batch > 0 ? workload.knn : workload.degree);
}

std::string why_not_timed(const Measurement& measured) {
    if (measured.status == BenchStatus::OutOfMemory) return edgewise::tr("out of memory");
    return measured.status == BenchStatus::Failed ? edgewise::tr("failed") : measured.note;
}

}  // namespace

BenchPlot::BenchPlot(std::span<const ComparedResult> results)
    : PanelPlot(tr("Latency, memory and IO")) {
    plotLayout()->setMargins({4, 6, 4, 4});
    const bool is_sweep = !results.empty() && !results.back().sweep.empty() &&
                          std::ranges::all_of(results, [&](const auto& result) {
                              return result.group == results.back().group || result.is_baseline;
                          });
    if (!is_sweep) rows_ = static_cast<int>(results.size() + by_workload(results).size());
    const auto quantities = quantities_of(results);
    if (is_sweep) legend_ = add_legend_above(*plotLayout(), 1);
    int column = 0;
    for (const auto& quantity : quantities)
        is_sweep ? add_curves(quantity, column++, results) : add_bars(quantity, column++, results);
    if (!is_sweep) plotLayout()->setColumnStretchFactor(0, 1.5);
    apply_palette();
}

QSize BenchPlot::paper_size() const {
    return {720, rows_ == 0 ? 280 : 48 + 18 * rows_};
}

QCPItemText* BenchPlot::add_text(const Panel& panel, double x, double row, const QString& text) {
    auto* item = new QCPItemText(this);
    item->setClipToAxisRect(false);
    item->position->setAxes(panel.x(), panel.y());
    item->position->setCoords(x, row);
    item->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    item->setPadding({4, 0, 0, 0});
    item->setText(text);
    return item;
}

void BenchPlot::add_bars(const Quantity& quantity, int column,
                         std::span<const ComparedResult> results) {
    const auto panel = add_panel(0, column, {}, Legend::None);
    panel.x()->setRange(0, 1);
    panel.x()->setVisible(false);
    panel.y()->setRange(-1.6, rows_ - 0.4);
    panel.y()->setRangeReversed(true);
    panel.y()->setTickLength(0);
    panel.y()->grid()->setVisible(false);
    panel.y()->setVisible(column == 0);
    add_text(panel, 0, -1.1, quantity.title);

    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    panel.y()->setTicker(labels);
    const bool has_one_baseline = std::ranges::any_of(results, &ComparedResult::against_other_work);
    int row = 0;
    for (const auto same : by_workload(results)) {
        if (column == 0)
            add_text(panel, 0, row + 0.1, qt(workload_title(same.front().workload)))
                ->setProperty(bold_property, true);
        add_bars_of_workload(quantity, panel, ++row, same, has_one_baseline ? results : same);
        for (const auto& result : same) {
            if (column == 0 && !result.measured.is_timed())
                add_text(panel, 0, row, qt(why_not_timed(result.measured)));
            labels->addTick(row++, qt(result.label));
        }
    }
}

void BenchPlot::add_bars_of_workload(const Quantity& quantity, const Panel& panel, int first_row,
                                     std::span<const ComparedResult> results,
                                     std::span<const ComparedResult> on_scale) {
    double largest = 1e-9;
    for (const auto& result : on_scale)
        largest = std::max(largest, quantity.value(result.measured).value_or(0));
    int row = first_row - 1;
    for (const auto& result : results) {
        ++row;
        const auto value = quantity.value(result.measured);
        if (!value) continue;
        const double length = longest_bar * *value / largest;
        auto* bar = new QCPBars(panel.y(), panel.x());
        bar->setName(qt(result.label));
        bar->setPen(Qt::NoPen);
        bar->setBrush(color_of(result));
        bar->setWidth(0.72);
        bar->addData(row, length);
        add_text(panel, length, row, qt(quantity.text(result)));
        if (!result.is_baseline) continue;
        auto* line = new QCPCurve(panel.x(), panel.y());
        line->setPen(QPen(colors::faded(Qt::gray, 0.8), 1, Qt::DashLine));
        line->setLayer("grid");
        line->addData(length, first_row - 0.5);
        line->addData(length, first_row + double(results.size()) - 0.5);
    }
}

void BenchPlot::add_curves(const Quantity& quantity, int column,
                           std::span<const ComparedResult> results) {
    const auto& sweep = results.back().sweep;
    const auto panel =
        add_panel(1, column, tr("%1 (%2)").arg(quantity.title, quantity.unit), Legend::None);
    panel.x()->setLabel(sweep == "width" ? tr("width") : tr("mean degree"));
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    panel.x()->setTicker(ticks);
    panel.y()->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    panel.y()->setSubTicks(true);

    std::map<std::string, QCPGraph*> curves;
    for (const auto& result : results) {
        if (result.group != results.back().group) continue;
        const double x = swept_value(result, sweep);
        ticks->addTick(x, QString::number(x));
        const auto value = quantity.value(result.measured);
        if (!value || *value <= 0) continue;
        auto& curve = curves[result.label];
        if (curve == nullptr) {
            curve = add_curve(panel, {}, QPen(color_of(result), 2));
            curve->setName(qt(result.label));
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 6});
            if (column == 0) curve->addToLegend(legend_);
        }
        curve->addData(x, *value);
    }
    const auto& first = results.front();
    if (const auto level = quantity.value(first.measured);
        first.group != results.back().group && level > 0) {
        auto* line = add_curve(panel, {}, QPen(Qt::gray, 1.5, Qt::DashLine));
        line->setName(tr("baseline"));
        for (const double x : ticks->ticks().keys()) line->addData(x, level.value_or(0));
        if (column == 0) line->addToLegend(legend_);
    }
    for (auto* axis : {panel.x(), panel.y()}) {
        axis->setRange(1, 10);
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->rescale();
    }
    panel.x()->setRange(panel.x()->range().lower / 1.15, panel.x()->range().upper * 1.15);
    // Whole powers of ten, so that there are always two ticks.
    panel.y()->setRange(std::pow(10, std::floor(std::log10(panel.y()->range().lower))),
                        std::pow(10, std::ceil(std::log10(panel.y()->range().upper))));
}

QColor color_of(const BenchResult& result) {
    constexpr std::array of_variants{colors::orange, colors::sky, colors::blue, colors::green};
    const auto variants = variant_catalogue();
    const auto found = std::ranges::find(variants, result.variant, &VariantEntry::name);
    if (found != variants.end()) return of_variants.at(static_cast<std::size_t>(found->id));
    return result.system == "dgl" ? colors::vermilion : colors::purple;
}

}  // namespace edgewise::ui
