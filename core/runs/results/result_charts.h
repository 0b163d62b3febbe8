#pragma once

#include "core/figures/chart.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

/// One class, or the links, against the rest.
struct RankingCurves {
    /// At most a few hundred points each.
    std::vector<Point> roc;
    std::vector<Point> precision_recall;
    double roc_auc = 0;
    double average_precision = 0;
    /// The share of the cases that are positive.
    double share = 0;
    /// Where the model's own answers lie on the two plots. Links have no threshold.
    std::optional<std::pair<Point, Point>> answers = {};
    /// The probability above which the class is predicted. Among more than two classes there is
    /// none.
    std::optional<double> threshold = {};
};

/// Empty unless both positive and negative cases occur.
std::optional<RankingCurves> ranking_curves(const Outcomes& outcomes, Role role,
                                            std::int32_t label);

/// Ten bins of equal width, without the empty ones. With two classes or several labels, it is the
/// probability of `label` that is binned. Otherwise it is the confidence in the predicted class.
struct Calibration {
    struct Bin {
        double confidence = 0;
        double frequency = 0;
        std::int64_t count = 0;
    };
    std::vector<Bin> bins;
    /// The expected calibration error.
    double error = 0;
};

Calibration calibration_of(const Outcomes& outcomes, Role role, std::int32_t label);

/// The charts of one output. For classes: ROC, precision and recall, and calibration. For a
/// quantity: predicted against true, and the residuals. For links: the ranks, and the first two.
std::vector<Chart> result_charts(const Outcomes& outcomes, Role role, std::int32_t output);

}  // namespace edgewise
