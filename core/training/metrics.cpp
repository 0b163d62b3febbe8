#include "core/training/metrics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace edgewise {
namespace {

double single_label_accuracy(ConstMatrix logits, std::span<const NodeId> nodes,
                             const Labels& labels) {
    double right = 0;
    for (std::int64_t i = 0; i < logits.rows; ++i) {
        const float* row = logits.row(i);
        if (std::max_element(row, row + logits.columns) - row == labels.of(nodes[i])[0]) ++right;
    }
    return right / static_cast<double>(logits.rows);
}

double multi_label_score(bool as_f1, ConstMatrix logits, std::span<const NodeId> nodes,
                         const Labels& labels) {
    double hits = 0;
    double mistakes = 0;
    for (std::int64_t i = 0; i < logits.rows; ++i) {
        for (std::int64_t label = 0; label < logits.columns; ++label) {
            const bool predicted = logits.row(i)[label] > 0;
            const bool actual = labels.of(nodes[i])[label] == 1;
            if (predicted && actual) ++hits;
            if (predicted != actual) ++mistakes;
        }
    }
    if (!as_f1) return 1 - mistakes / static_cast<double>(logits.rows * logits.columns);
    return hits == 0 ? 0 : 2 * hits / (2 * hits + mistakes);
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

std::optional<double> mean_roc_auc(ConstMatrix logits, std::span<const NodeId> nodes,
                                   const Labels& labels) {
    double total = 0;
    int counted = 0;
    std::vector<std::pair<double, bool>> ranked(logits.rows);
    for (std::int64_t label = 0; label < logits.columns; ++label) {
        for (std::int64_t i = 0; i < logits.rows; ++i) {
            const auto truth = labels.of(nodes[i]);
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

std::optional<double> score(const std::string& metric, ConstMatrix logits,
                            std::span<const NodeId> nodes, const Labels& labels) {
    if (nodes.empty()) return std::nullopt;
    if (metric == "roc_auc") return mean_roc_auc(logits, nodes, labels);
    if (labels.multi_label) return multi_label_score(metric == "micro_f1", logits, nodes, labels);
    return single_label_accuracy(logits, nodes, labels);
}

std::pair<std::optional<double>, std::optional<double>> validation_and_test_scores(
    const std::string& metric, std::span<const RoleBits> split, const Labels& labels,
    const std::function<ConstMatrix(std::span<const NodeId>)>& logits_of) {
    // Validation only, both, then test only: each set is one run of rows, even if they overlap.
    const RoleBits valid = bit_of(Role::Valid);
    const RoleBits test = bit_of(Role::Test);
    std::vector<NodeId> nodes;
    const auto append = [&](int roles) {
        for (NodeId node = 0; node < std::ssize(split); ++node) {
            if ((split[node] & (valid | test)) == roles) nodes.push_back(node);
        }
        return std::ssize(nodes);
    };
    const auto test_begin = append(valid);
    const auto valid_end = append(valid | test);
    const auto test_end = append(test);
    if (nodes.empty()) return {};

    const auto rows = logits_of(nodes);
    const auto score_of = [&](std::int64_t begin, std::int64_t end) {
        return score(metric, rows.row_range(begin, end),
                     std::span(nodes).subspan(begin, end - begin), labels);
    };
    return {score_of(0, valid_end), score_of(test_begin, test_end)};
}

}  // namespace edgewise
