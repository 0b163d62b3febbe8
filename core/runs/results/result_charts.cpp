#include "core/runs/results/result_charts.h"

#include <numeric>

#include "core/runs/results/row_scores.h"

namespace edgewise {
namespace {

using SeriesKind = ChartSeries::Kind;

/// Keeps the ends, and the points between which the curve moves visibly.
std::vector<Point> thinned(const std::vector<Point>& curve) {
    constexpr double visible = 0.004;
    std::vector<Point> kept;
    for (const auto& point : curve) {
        if (kept.empty() || &point == &curve.back() ||
            std::abs(point.x - kept.back().x) + std::abs(point.y - kept.back().y) > visible)
            kept.push_back(point);
    }
    return kept;
}

double logistic(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

bool scores_one_class(const Outcomes& outcomes) {
    return outcomes.schema().multi_label || outcomes.schema().outputs() == 2;
}

void mark_answers(const Outcomes& outcomes, const Rows& rows, std::int32_t label,
                  RankingCurves& curves) {
    const auto [actual, predicted, both, known] = confusion_of(outcomes, rows).of_class(label);
    const double recall = double(both) / double(actual);
    curves.answers = {{double(predicted - both) / double(known - actual), recall},
                      {recall, predicted == 0 ? 1 : double(both) / double(predicted)}};
    const auto& thresholds = outcomes.thresholds();
    if (scores_one_class(outcomes))
        curves.threshold = logistic(thresholds.of(label) -
                                    (outcomes.schema().multi_label ? 0 : thresholds.of(1 - label)));
}

ChartSeries guide(Point from, Point to) {
    return {SeriesKind::Dashes, {}, grey_color, {from, to}};
}

void add_ranking_charts(const Outcomes& outcomes, Role role, std::int32_t label,
                        std::vector<Chart>& charts) {
    const auto curves = ranking_curves(outcomes, role, label);
    if (!curves) return;
    Chart roc{tr("ROC, with the area %1", fixed(curves->roc_auc, 3)),
              tr("false positive rate"),
              tr("true positive rate"),
              {guide({0, 0}, {1, 1}), {SeriesKind::Line, {}, blue_color, curves->roc}}};
    Chart precision{tr("Average precision %1", fixed(curves->average_precision, 3)),
                    tr("recall"),
                    tr("precision"),
                    {guide({0, curves->share}, {1, curves->share}),
                     {SeriesKind::Line, {}, blue_color, curves->precision_recall}}};
    if (curves->answers) {
        const auto name = curves->threshold ? tr("threshold %1", fixed(*curves->threshold, 3))
                                            : tr("the model's answers");
        roc.series.push_back({SeriesKind::Points, name, vermilion_color, {curves->answers->first}});
        precision.series.push_back(
            {SeriesKind::Points, name, vermilion_color, {curves->answers->second}});
    }
    charts.insert(charts.end(), {roc, precision});
}

Chart calibration_chart(const Outcomes& outcomes, Role role, std::int32_t label) {
    const auto calibration = calibration_of(outcomes, role, label);
    std::vector<Point> points;
    points.reserve(calibration.bins.size());
    for (const auto& bin : calibration.bins) points.push_back({bin.confidence, bin.frequency});
    const bool is_of_class = scores_one_class(outcomes);
    return {tr("Calibration error %1", fixed(calibration.error, 3)),
            is_of_class ? tr("predicted probability") : tr("confidence, in all classes"),
            is_of_class ? tr("observed share") : tr("accuracy"),
            {guide({0, 0}, {1, 1}),
             {SeriesKind::Line, {}, blue_color, points},
             {SeriesKind::Points, {}, blue_color, points}}};
}

std::vector<Chart> regression_charts(const Outcomes& outcomes, Role role, std::int32_t output) {
    constexpr std::int64_t most_points = 3000;
    const auto truth_of = [&](NodeId row) -> double {
        return outcomes.dataset().labels().quantities_of(outcomes.target(row))[output];
    };
    auto rows = outcomes.rows_in(role);
    std::erase_if(rows, [&](NodeId row) { return std::isnan(truth_of(row)); });
    if (rows.empty()) return {};
    std::vector<double> residuals;
    for (const NodeId row : rows)
        residuals.push_back(truth_of(row) - outcomes.predicted_quantity(row, output));

    ChartSeries predicted{SeriesKind::Points};
    ChartSeries errors{SeriesKind::Points};
    for (const NodeId row : sample_of(rows, most_points)) {
        const double value = outcomes.predicted_quantity(row, output);
        predicted.points.push_back({truth_of(row), value});
        errors.points.push_back({value, truth_of(row) - value});
    }
    const auto truths = std::ranges::minmax(predicted.points, {}, &Point::x);
    const auto values = std::ranges::minmax(errors.points, {}, &Point::x);
    const auto sampled = [&](const Translatable& title) {
        return std::ssize(rows) > most_points ? tr("%1 (a sample)", title) : title;
    };
    return {{sampled(tr("Predicted against true")),
             tr("true"),
             tr("predicted"),
             {predicted, guide({truths.min.x, truths.min.x}, {truths.max.x, truths.max.x})}},
            {sampled(tr("Residuals")),
             tr("predicted"),
             tr("true minus predicted"),
             {errors, guide({values.min.x, 0}, {values.max.x, 0})}},
            {tr("Distribution of the residuals"),
             tr("true minus predicted"),
             tr("count"),
             {histogram_of(residuals)}}};
}

Chart rank_chart(const Outcomes& outcomes, Role role) {
    constexpr std::array limits{1, 3, 10, 30, 100, 300, 1000, 10'000};
    const auto ranks = ranks_of(outcomes, outcomes.rows_in(role));
    Chart chart{tr("Ranks of the true links"), tr("rank"), tr("share (%)"), {{SeriesKind::Bars}}};
    auto& bars = chart.series.front().points;
    for (const double rank : ranks) {
        const auto bar = std::size_t(std::ranges::lower_bound(limits, rank) - limits.begin());
        while (bars.size() <= bar) {
            chart.categories.push_back(bars.size() < limits.size()
                                           ? "≤" + to_text(limits.at(bars.size()))
                                           : std::string(tr("worse")));
            bars.push_back({double(bars.size()), 0});
        }
        bars[bar].y += 100 / double(ranks.size());
    }
    return chart;
}

}  // namespace

std::optional<RankingCurves> ranking_curves(const Outcomes& outcomes, Role role,
                                            std::int32_t label) {
    const auto rows = outcomes.rows_in(role);
    std::vector<CurvePoint> points;
    const auto ranking = rank_one_class(cases_of(outcomes, rows, role, label), &points);
    if (!ranking) return std::nullopt;
    std::vector<Point> roc{{0, 0}};
    std::vector<Point> precision{{0, 1}};
    for (const auto& [score, positives, negatives] : points) {
        roc.push_back({negatives / points.back().negatives, positives / points.back().positives});
        precision.push_back({roc.back().y, positives / (positives + negatives)});
    }
    RankingCurves curves{thinned(roc), thinned(precision), ranking->roc_auc,
                         ranking->average_precision, ranking->share};
    if (outcomes.kind() != AnswerKind::Link) mark_answers(outcomes, rows, label, curves);
    return curves;
}

Calibration calibration_of(const Outcomes& outcomes, Role role, std::int32_t label) {
    Calibration calibration{std::vector<Calibration::Bin>(10)};
    double total = 0;
    const auto add = [&](double probability, bool happened) {
        // A bin includes its upper end, as in scikit-learn.
        auto& bin = calibration.bins[std::clamp(int(std::ceil(10 * probability)) - 1, 0, 9)];
        bin.confidence += probability;
        bin.frequency += happened ? 1 : 0;
        ++bin.count;
        ++total;
    };
    const auto rows = outcomes.rows_in(role);
    if (scores_one_class(outcomes)) {
        for (const auto& [score, is_positive] : cases_of(outcomes, rows, role, label))
            add(logistic(score), is_positive);
    } else {
        for (const NodeId row : rows)
            add(outcomes.verdict(row).confidence, !outcomes.verdict(row).is_mistake);
    }
    std::erase_if(calibration.bins, [](const auto& bin) { return bin.count == 0; });
    for (auto& bin : calibration.bins) {
        calibration.error += std::abs(bin.confidence - bin.frequency) / total;
        bin.confidence /= double(bin.count);
        bin.frequency /= double(bin.count);
    }
    return calibration;
}

std::vector<Chart> result_charts(const Outcomes& outcomes, Role role, std::int32_t output) {
    if (outcomes.kind() == AnswerKind::Quantities) return regression_charts(outcomes, role, output);
    std::vector<Chart> charts;
    if (outcomes.kind() == AnswerKind::Link) charts.push_back(rank_chart(outcomes, role));
    add_ranking_charts(outcomes, role, output, charts);
    if (outcomes.kind() != AnswerKind::Link)
        charts.push_back(calibration_chart(outcomes, role, output));
    return charts;
}

}  // namespace edgewise
