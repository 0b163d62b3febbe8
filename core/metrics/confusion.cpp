#include "core/metrics/confusion.h"

#include <algorithm>
#include <cmath>

namespace edgewise {

void Confusion::add(const Predictions& predictions, const Thresholds& thresholds) {
    counts_.back() += predictions.rows();
    for (NodeId at = 0; at < predictions.rows(); ++at) {
        const auto row = predictions.row(at);
        const auto truth = predictions.labels.of(at);
        if (!multi_label_) {
            const auto chosen = thresholds.chosen_class(row);
            ++count(True, truth[0]);
            ++count(Predicted, chosen);
            count(Both, chosen) += chosen == truth[0] ? 1 : 0;
            continue;
        }
        for (std::int32_t label = 0; label < classes_; ++label) {
            if (truth[label] == unlabelled) {
                ++count(Missing, label);
                continue;
            }
            const int accepted = thresholds.accepts(row, label) ? 1 : 0;
            count(True, label) += truth[label];
            count(Predicted, label) += accepted;
            count(Both, label) += accepted * truth[label];
        }
    }
}

std::optional<double> Confusion::score(Metric metric) const {
    if (nodes() == 0) return std::nullopt;
    double hits = 0;
    double mentions = 0;
    double f1_sum = 0;
    double occurring = 0;
    double answers = 0;
    for (std::int32_t label = 0; label < classes_; ++label) {
        answers += nodes() - count(Missing, label);
        const double own_mentions = count(True, label) + count(Predicted, label);
        if (own_mentions == 0) continue;
        hits += count(Both, label);
        mentions += own_mentions;
        f1_sum += 2 * count(Both, label) / own_mentions;
        ++occurring;
    }
    switch (metric) {
        case Metric::Accuracy:
            return multi_label_ ? 1 - (mentions - 2 * hits) / answers : hits / nodes();
        case Metric::MicroF1:
            return hits == 0 ? 0 : 2 * hits / mentions;
        case Metric::MacroF1:
            return f1_sum / (multi_label_ ? classes_ : occurring);
        default:
            return std::nullopt;
    }
}

std::optional<double> Confusion::score_of_constant(Metric metric, std::int32_t label) const {
    auto constant = *this;
    for (std::int32_t each = 0; each < classes_; ++each) {
        constant.count(Predicted, each) = each == label ? nodes() - count(Missing, each) : 0;
        constant.count(Both, each) = each == label ? count(True, each) : 0;
    }
    return constant.score(metric);
}

double summed_loss(const Predictions& predictions) {
    double sum = 0;
    for (NodeId at = 0; at < predictions.rows(); ++at) {
        const auto row = predictions.row(at);
        const auto truth = predictions.labels.of(at);
        double total = 0;
        if (predictions.labels.multi_label) {
            for (std::size_t label = 0; label < row.size(); ++label) {
                if (truth[label] == unlabelled) continue;
                const float against = truth[label] == 1 ? -row[label] : row[label];
                total += std::max(against, 0.0F) + std::log1p(std::exp(-std::abs(against)));
            }
            sum += total / double(row.size());
            continue;
        }
        const float largest = std::ranges::max(row);
        for (const float logit : row) total += std::exp(logit - largest);
        sum += std::log(total) + (largest - row[truth[0]]);
    }
    return sum;
}

}  // namespace edgewise
