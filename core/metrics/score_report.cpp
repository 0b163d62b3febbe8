#include "core/metrics/score_report.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/metrics/metric.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(HeldOutScore, valid, test)
EDGEWISE_JSON_MEMBERS(ScoreReport, scores, target_scores, valid_loss, baseline,
                      baseline_is_popularity, thresholds, untrained_classes, untrained_names)

std::vector<std::string> ScoreReport::warnings(const std::string& metric) const {
    std::vector<std::string> sentences;
    const auto own = scores.contains(metric) ? scores.at(metric) : HeldOutScore();
    const auto score = own.test ? own.test : own.valid;
    const auto trivial = own.test ? baseline.test : baseline.valid;
    const auto& entry = metric_entry(metric);
    if (score && trivial &&
        entry.signed_score(score) <= entry.signed_score(trivial).value_or(0) + 1e-9) {
        const auto text = entry.text(trivial);
        if (baseline_is_popularity) {
            sentences.push_back(
                tr("This is no better than ranking by popularity, which scores %1.", text));
        } else if (entry.labels == LabelKind::Classes) {
            sentences.push_back(
                tr("This is no better than always giving the commonest class, which scores %1.",
                   text));
        } else {
            sentences.push_back(
                tr("This is no better than always predicting the mean, which scores %1.", text));
        }
    }
    if (untrained_classes > 0) {
        const auto others = untrained_classes - std::ssize(untrained_names);
        sentences.push_back(
            tr("These classes have no training node, so the model cannot learn them: %1.",
               others == 0 ? join(untrained_names)
                           : tr("%1 and %2 more", join(untrained_names), grouped(others))));
    }
    return sentences;
}

}  // namespace edgewise
