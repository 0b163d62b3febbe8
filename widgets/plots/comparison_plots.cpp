#include "widgets/plots/comparison_plots.h"

#include "widgets/plots/markers.h"
#include "widgets/plots/run_plots.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

QString value_label(const PreparedComparison& prepared) {
    const auto& metric = curve_metric(prepared.content.metric);
    if (!metric.title.empty()) return qt(metric.title);
    const auto& comparison = prepared.comparison;
    return std::map<std::string, QString>{{"valid", CurvesPlot::tr("validation %1")},
                                          {"test", CurvesPlot::tr("test %1")},
                                          {"train", CurvesPlot::tr("training %1")}}[metric.name]
        .arg(qt(comparison.with_score_unit(comparison.score_title())));
}

}  // namespace

PreparedComparison prepare_comparison(RunComparison comparison, const FigureContent& content,
                                      const std::function<Curve(const RunRecord&)>& curve_of) {
    PreparedComparison prepared{std::move(comparison), content, {}};
    const auto series = [](std::span<const double> x, std::span<const double> y) {
        return std::make_shared<Series>(x.first(y.size()), y);
    };
    for (const auto& group : prepared.comparison.groups) {
        if (std::ssize(prepared.curves) == style_count) break;
        const auto [curve, count, faint] = group_curves(group, content, curve_of);
        const auto& x = curve.mean.x;
        auto& ready = prepared.curves.emplace_back(
            PreparedComparison::Curves{series(x, curve.mean.y),
                                       series(x, curve.low),
                                       series(x, curve.high),
                                       series(curve.endings.x, curve.endings.y),
                                       {},
                                       count});
        for (const auto& single : faint) ready.faint.push_back(series(single.x, single.y));
    }
    return prepared;
}

CurvesPlot::CurvesPlot()
    : SeriesPlot(tr("Mean curves of the compared runs")),
      panel_(add_panel(0, 0, {}, Legend::Above)) {
    addLayer("bands", layer("main"), limBelow);
    link_panels();
}

void CurvesPlot::show_comparison(const PreparedComparison& prepared) {
    panel_.legend->clearItems();
    clearPlottables();
    double x_end = 0;
    bool has_band = false;
    for (std::size_t index = 0; const auto& curves : prepared.curves) {
        if (curves.count > 0) {
            add_group(prepared.comparison.groups[index], curves);
            x_end = std::max(x_end, (curves.mean->points()->constEnd() - 1)->key);
            has_band = has_band || !curves.low->points()->isEmpty();
        }
        ++index;
    }
    const auto& content = prepared.content;
    if (has_band) {
        const std::array names{tr("± std"), tr("95% interval"), tr("min to max")};
        auto* key = add_series(panel_, names.at(std::size_t(content.band)), Qt::NoPen);
        key->setBrush(colors::faded(Qt::gray, 0.4));
        key->addToLegend(panel_.legend);
    }
    panel_.x()->setLabel(x_axis_label(content.x_axis));
    panel_.y()->setLabel(value_label(prepared));
    if (std::exchange(x_axis_, content.x_axis) != content.x_axis) reset_view();
    show_new_data(x_end);
    replot(rpQueuedReplot);
}

void CurvesPlot::add_group(const RunGroup& group, const PreparedComparison::Curves& curves) {
    const auto pen = colors::style_pen(group.style);
    const auto label = qt(group.label);
    const auto legend_name =
        curves.count > 1 ? label + QString(" (n=%1)").arg(curves.count) : label;
    const auto add = [&](const std::shared_ptr<Series>& series, const QString& name,
                         const QPen& line) {
        auto* graph = add_series(panel_, name, line);
        graph->set_series(series);
        graph->setProperty(follows_property, legend_name);
        return graph;
    };
    if (!curves.low->points()->isEmpty()) {
        auto* low = add(curves.low, tr("%1, lower edge").arg(label), Qt::NoPen);
        auto* high = add(curves.high, tr("%1, upper edge").arg(label), Qt::NoPen);
        low->set_envelope(Series::Envelope::Lows);
        high->set_envelope(Series::Envelope::Highs);
        high->setBrush(colors::faded(pen.color(), 0.2));
        high->setChannelFillGraph(low);
        high->setAntialiasedFill(high->dataCount() < 1000);
        high->setLayer("bands");
    }
    for (const auto& faint : curves.faint)
        add(faint, {}, colors::faded(pen.color(), 0.4))->setLayer("bands");
    auto* mean = add(curves.mean, legend_name, pen);
    if (mean->dataCount() <= 30) mean->setScatterStyle(style_marker(group.style, 5));
    mean->addToLegend(panel_.legend);
    auto* endings = add(curves.endings, tr("%1, a run ends").arg(label), Qt::NoPen);
    endings->setLineStyle(QCPGraph::lsNone);
    endings->setScatterStyle({QCPScatterStyle::ssCross, QPen(pen.color(), 1.5), Qt::NoBrush, 9});
}

ParetoPlot::ParetoPlot()
    : PanelPlot(tr("Test score against cost, with the Pareto front")),
      panel_(add_panel(0, 0, {}, Legend::Above)) {}

void ParetoPlot::show_comparison(const RunComparison& comparison, const CostAxis& axis) {
    panel_.legend->clearItems();
    clearPlottables();
    const auto front = pareto_front(comparison.groups, axis.cost);
    auto* steps = add_curve(panel_, tr("Pareto front"), QPen(Qt::gray, 1.5, Qt::DashLine));
    steps->setLineStyle(QCPGraph::lsStepLeft);
    const bool names_all = std::ssize(comparison.groups) <= style_count / 2;
    for (std::size_t index = 0; const auto& group : comparison.groups) {
        const bool is_on_front = std::ranges::count(front, index++) > 0;
        const auto& cost = group.*axis.cost;
        const auto& metric = group.metric();
        if (!cost.mean || !group.test.mean ||
            !metric.is_comparable_to(comparison.groups.front().metric()))
            continue;
        const bool is_named = names_all || is_on_front;
        const QPen pen(is_named ? colors::style_pen(group.style).color() : Qt::gray);
        auto* point = add_curve(panel_, is_named ? qt(group.label) : QString(), pen);
        point->setName(qt(group.label));
        point->setLineStyle(QCPGraph::lsNone);
        point->setScatterStyle(is_named ? style_marker(group.style, is_on_front ? 10 : 8)
                                        : QCPScatterStyle(QCPScatterStyle::ssDisc, Qt::gray, 5));
        point->addData(axis.scale * *cost.mean, metric.scale() * *group.test.mean);
        if (is_on_front) steps->addData(point->dataMainKey(0), point->dataMainValue(0));
        for (const auto& [type, size] :
             {std::pair(QCPErrorBars::etKeyError, axis.scale * cost.deviation.value_or(0)),
              {QCPErrorBars::etValueError, metric.scale() * group.test.deviation.value_or(0)}}) {
            if (size == 0) continue;
            auto* bar = new QCPErrorBars(panel_.x(), panel_.y());
            bar->setErrorType(type);
            bar->setDataPlottable(point);
            bar->addData(size);
            bar->setPen(pen);
        }
    }
    panel_.x()->setLabel(qt(axis.title));
    panel_.y()->setLabel(
        tr("test %1").arg(qt(comparison.with_score_unit(comparison.score_title()))));
    for (auto* scale : {panel_.x(), panel_.y()}) {
        scale->rescale();
        scale->scaleRange(1.25);
    }
    replot(rpQueuedReplot);
}

}  // namespace edgewise::ui
