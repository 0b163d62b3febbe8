#include "core/training/metrics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/base/atomic_file.h"
#include "core/distributed/message.h"
#include "core/kernels/matrix.h"

namespace edgewise {
namespace {

template <typename T>
std::vector<T> from_all_ranks(const ProcessGroup& group, const std::vector<T>& own) {
    std::vector<T> all;
    for (const auto& bytes : group.all_gather(bytes_of<T>(own)))
        MessageReader(bytes).append_to(all, std::int64_t(bytes.size() / sizeof(T)));
    return all;
}

/// The chance that a positive outranks a negative.
std::optional<double> area_under_curve(std::vector<std::pair<double, bool>>& ranked) {
    std::ranges::sort(ranked);
    double positives = 0;
    double negatives = 0;
    double wins = 0;
    for (auto first = ranked.begin(); first != ranked.end();) {
        double tied_positives = 0;
        double tied_negatives = 0;
        for (const double tie = first->first; first != ranked.end() && first->first == tie;
             ++first) {
            ++(first->second ? tied_positives : tied_negatives);
        }
        wins += tied_positives * (negatives + tied_negatives / 2);
        positives += tied_positives;
        negatives += tied_negatives;
    }
    if (positives == 0 || negatives == 0) return std::nullopt;
    return wins / (positives * negatives);
}

/// Ranks as the softmax probability does, but does not round to a tie when the model is sure.
double log_odds(const float* row, std::int64_t classes, std::int64_t label) {
    double largest = -std::numeric_limits<double>::infinity();
    for (std::int64_t other = 0; other < classes; ++other) {
        if (other != label) largest = std::max<double>(largest, row[other]);
    }
    double sum = 0;
    for (std::int64_t other = 0; other < classes; ++other) {
        if (other != label) sum += std::exp(row[other] - largest);
    }
    return row[label] - largest - std::log(sum);
}

std::optional<double> mean_roc_auc(ConstMatrix logits, const Labels& labels) {
    double total = 0;
    int counted = 0;
    std::vector<std::pair<double, bool>> ranked(logits.rows);
    for (std::int64_t label = 0; label < logits.columns; ++label) {
        for (std::int64_t i = 0; i < logits.rows; ++i) {
            const auto truth = labels.of(NodeId(i));
            ranked[i] =
                labels.multi_label
                    ? std::pair<double, bool>(logits.row(i)[label], truth[label] == 1)
                    : std::pair(log_odds(logits.row(i), logits.columns, label), truth[0] == label);
            if (std::isnan(ranked[i].first)) return std::nullopt;
        }
        if (const auto area = area_under_curve(ranked)) {
            total += *area;
            ++counted;
        }
    }
    return counted > 0 ? std::optional(total / counted) : std::nullopt;
}

}  // namespace

void ScoreTally::add(std::span<const float> logits, std::span<const std::int32_t> labels) {
    ++nodes_;
    if (metric_ == "roc_auc") {
        logits_.insert(logits_.end(), logits.begin(), logits.end());
        labels_.insert(labels_.end(), labels.begin(), labels.end());
    } else if (!multi_label_) {
        if (std::ranges::max_element(logits) - logits.begin() == labels[0]) ++hits_;
    } else {
        for (std::size_t label = 0; label < logits.size(); ++label) {
            const bool predicted = logits[label] > 0;
            if (predicted != (labels[label] == 1)) {
                ++mistakes_;
            } else if (predicted) {
                ++hits_;
            }
        }
    }
}

std::optional<double> ScoreTally::score(const ProcessGroup& group) const {
    std::array sums{nodes_, hits_, mistakes_};
    group.sum(std::span<double>(sums));
    const auto [nodes, hits, mistakes] = sums;
    if (nodes == 0) return std::nullopt;
    if (metric_ == "roc_auc") {
        const auto logits = from_all_ranks(group, logits_);
        const auto labels = from_all_ranks(group, labels_);
        return mean_roc_auc({logits.data(), std::int64_t(nodes), classes_},
                            {classes_, multi_label_, labels});
    }
    if (!multi_label_) return hits / nodes;
    if (metric_ != "micro_f1") return 1 - mistakes / (nodes * classes_);
    return hits == 0 ? 0 : 2 * hits / (2 * hits + mistakes);
}

}  // namespace edgewise
