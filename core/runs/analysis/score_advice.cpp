#include <cmath>
#include <limits>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/catalogue/setting_error.h"
#include "core/runs/analysis/advice.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

/// How much of the way from the trivial answer to a perfect one a score has come.
double skill(const MetricEntry& metric, double score, double trivial) {
    const double perfect = metric.better == MetricEntry::Better::Higher ? 1 : 0;
    return perfect == trivial ? 1 : (score - trivial) / (perfect - trivial);
}

Advice advice_to_try(const std::string& finding, const std::string& key, const auto& value) {
    return {
        finding, tr("Try %1.", flag_for_key(key) + " " + to_text(value)), {{key, to_text(value)}}};
}

}  // namespace

std::optional<Advice> advise_on_score(const RunRecord& run, std::span<const EpochRecord> epochs) {
    const auto best = std::ranges::find(epochs, run.best.epoch, &EpochRecord::epoch);
    const auto trivial = score_report(run).baseline.valid;
    if (run.state != RunState::Finished || best == epochs.end() || !best->valid || !trivial ||
        !model_entry(run.config.model).is_trained)
        return std::nullopt;
    const auto& config = run.config;
    const auto& metric = run.metric();
    const double valid = skill(metric, best->valid.value_or(0), *trivial);
    const auto search = tr("A search tries other models and settings.");

    double earlier = -std::numeric_limits<double>::infinity();
    for (const auto& epoch : epochs.first(epochs.size() * 4 / 5)) {
        if (epoch.valid) earlier = std::max(earlier, skill(metric, *epoch.valid, *trivial));
    }
    if (epochs.back().epoch == config.epochs && valid > earlier + 0.01)
        return advice_to_try(tr("The validation score was still improving at the end."), "epochs",
                             3 * config.epochs);
    if (valid <= 0)
        return Advice{tr("The model has learnt nothing that holds on the validation set."), search};
    if (valid > 0.98)
        return Advice{tr("The validation score is nearly perfect."),
                      tr("Check that no column gives the label away.")};
    if (!best->train) return std::nullopt;

    const auto train = metric.text(best->train);
    const double fit = skill(metric, *best->train, *trivial);
    if (fit > valid + 0.15) {
        const auto finding =
            tr("The model overfits: it scores %1 in training, and %2 in validation.", train,
               metric.text(best->valid));
        if (config.dropout >= 0.5 || has_own_model(config)) return Advice{finding, search};
        return advice_to_try(finding, "dropout", std::round(10 * config.dropout + 2) / 10);
    }
    if (fit > 0.8 || has_own_model(config))
        return Advice{tr("Training and validation scores are close."), search};
    return advice_to_try(
        tr("The model scores only %1 on its training set, so it may be too small.", train),
        "hidden", 2 * config.hidden);
}

}  // namespace edgewise
