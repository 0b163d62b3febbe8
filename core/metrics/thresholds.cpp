#include "core/metrics/thresholds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/metrics/confusion.h"

namespace edgewise {
namespace {

/// A logit, and whether the example is positive.
using Case = std::pair<float, bool>;

/// The threshold that maximises the positive class's F1 or, with `counts_no`, the mean F1 of both
/// classes. It lies halfway between two logits.
float best_threshold(std::vector<Case> cases, bool counts_no) {
    std::ranges::sort(cases, std::greater());
    const auto all = double(cases.size());
    const auto positives = double(std::ranges::count(cases, true, &Case::second));
    if (positives == 0 || positives == all) return 0;
    const auto score_of = [&](double accepted, double hits) {
        const double right_refusals = all - accepted - (positives - hits);
        return hits / (accepted + positives) +
               (counts_no ? right_refusals / (2 * all - accepted - positives) : 0);
    };
    const auto above_zero = std::ranges::find_if(cases, [](Case each) { return each.first <= 0; });
    double best =
        score_of(double(above_zero - cases.begin()),
                 double(std::ranges::count(cases.begin(), above_zero, true, &Case::second)));
    float threshold = 0;
    double hits = 0;
    for (std::size_t at = 0; at < cases.size(); ++at) {
        hits += cases[at].second ? 1 : 0;
        const float lowest_accepted = cases[at].first;
        const float next = at + 1 < cases.size() ? cases[at + 1].first : lowest_accepted - 1;
        const float between = std::midpoint(next, lowest_accepted);
        const double score = score_of(double(at + 1), hits);
        if (between >= lowest_accepted || score <= best) continue;
        best = score;
        threshold = between;
    }
    return threshold;
}

Thresholds for_two_classes(const Predictions& validation) {
    std::vector<Case> cases;
    cases.reserve(validation.rows());
    for (NodeId at = 0; at < validation.rows(); ++at) {
        const auto row = validation.row(at);
        cases.emplace_back(row[1] - row[0], validation.labels.of(at)[0] == 1);
    }
    return {{0, best_threshold(std::move(cases), true)}};
}

/// Logit adjustment (Menon et al.). All classes share one strength, since rare classes have too few
/// validation nodes to tune a threshold each. A negative strength partly undoes class weighting.
Thresholds for_many_classes(const Predictions& validation, std::span<const double> class_sizes) {
    Thresholds best;
    double best_score = -1;
    for (const double strength : {0.0, 0.25, 0.5, 0.75, 1.0, -0.25, -0.5, -0.75}) {
        Thresholds tried;
        for (const double size : class_sizes)
            tried.logits.push_back(float(strength * std::log(size + 1)));
        Confusion confusion(validation.labels.classes, false);
        confusion.add(validation, tried);
        const double score = confusion.score(Metric::MacroF1).value_or(0);
        if (score <= best_score) continue;
        best_score = score;
        best = std::move(tried);
    }
    return best;
}

Thresholds for_labels(const Predictions& validation, bool one_for_each) {
    constexpr std::int64_t fewest_positives = 10;
    const auto labels = validation.labels.classes;
    const auto every = [&](std::size_t first, std::size_t stride) {
        std::vector<Case> cases;
        for (auto at = first; at < validation.logits.size(); at += stride) {
            if (const auto truth = validation.labels.values[at]; truth != unlabelled)
                cases.emplace_back(validation.logits[at], truth == 1);
        }
        return cases;
    };
    Thresholds chosen{std::vector(labels, best_threshold(every(0, 1), false))};
    for (std::int32_t label = 0; one_for_each && label < labels; ++label) {
        auto cases = every(label, labels);
        if (std::ranges::count(cases, true, &Case::second) >= fewest_positives)
            chosen.logits[label] = best_threshold(std::move(cases), false);
    }
    return chosen;
}

}  // namespace

std::int32_t Thresholds::chosen_class(std::span<const float> row) const {
    if (logits.empty()) {
        // Faster than max_element, whose every step waits for the one before.
        const float largest = std::reduce(row.begin(), row.end(), row.front(),
                                          [](float a, float b) { return std::max(a, b); });
        const auto is_less = [&](float logit) { return logit < largest; };
        return std::int32_t(std::ranges::find_if_not(row, is_less) - row.begin());
    }
    std::int32_t best = 0;
    for (std::int32_t label = 1; label < std::ssize(row); ++label) {
        if (row[label] - row[best] > logits[label] - logits[best]) best = label;
    }
    return best;
}

std::vector<double> Thresholds::probabilities(bool multi_label) const {
    std::vector<double> shares;
    shares.reserve(logits.size());
    const double largest = logits.empty() ? 0 : std::ranges::max(logits);
    for (const double logit : logits)
        shares.push_back(multi_label ? 1 / (1 + std::exp(-logit)) : std::exp(logit - largest));
    const double total = multi_label ? 1 : std::reduce(shares.begin(), shares.end());
    for (double& share : shares) share /= total;
    return shares;
}

bool gains_from_thresholds(Metric metric, bool multi_label) {
    return metric != Metric::Accuracy && (multi_label || metric != Metric::MicroF1);
}

Thresholds choose_thresholds(const Predictions& validation, Metric metric,
                             std::span<const double> class_sizes) {
    const auto& labels = validation.labels;
    if (validation.rows() == 0 || !gains_from_thresholds(metric, labels.multi_label)) return {};
    Thresholds chosen;
    if (labels.multi_label) {
        chosen = for_labels(validation, metric == Metric::MacroF1);
    } else {
        chosen = labels.classes == 2 ? for_two_classes(validation)
                                     : for_many_classes(validation, class_sizes);
    }
    return std::ranges::count(chosen.logits, 0) == labels.classes ? Thresholds() : chosen;
}

Decision decide(std::span<const float> logits, const Thresholds& thresholds, bool multi_label) {
    Decision decision{{}, 1, Thresholds{{logits.begin(), logits.end()}}.probabilities(multi_label)};
    if (!multi_label) {
        decision.chosen = {thresholds.chosen_class(logits)};
        decision.confidence = decision.probabilities[decision.chosen.front()];
        return decision;
    }
    for (std::int32_t label = 0; label < std::ssize(logits); ++label) {
        const double yes = decision.probabilities[label];
        const bool is_given = thresholds.accepts(logits, label);
        decision.confidence *= is_given ? yes : 1 - yes;
        if (is_given) decision.chosen.push_back(label);
    }
    return decision;
}

}  // namespace edgewise
