#include "core/learning/tasks/prediction_table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/data/formats/table.h"

namespace edgewise {
namespace {

/// A number such as -5 is no formula, and marking it as text would break a join on it.
std::string name_cell(const std::string& name) {
    const auto number = parse_real(name);
    return number && std::isfinite(*number) ? name : csv_text_cell(name);
}

struct Verdict {
    std::string prediction;
    double confidence = 1;
    std::vector<double> probabilities;
};

void choose_class(std::span<const float> logits, const PredictionTable& table, Verdict& verdict) {
    const auto best = table.thresholds.chosen_class(logits);
    const double largest = std::ranges::max(logits);
    auto& probabilities = verdict.probabilities;
    std::ranges::transform(logits, probabilities.begin(),
                           [&](double logit) { return std::exp(logit - largest); });
    const double total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    for (double& probability : probabilities) probability /= total;
    verdict.prediction = table.schema.class_names[best];
    verdict.confidence = probabilities[best];
}

void choose_labels(std::span<const float> logits, const PredictionTable& table, Verdict& verdict) {
    std::vector<std::string_view> chosen;
    verdict.confidence = 1;
    for (std::size_t label = 0; label < logits.size(); ++label) {
        const double yes = verdict.probabilities[label] =
            1 / (1 + std::exp(-double(logits[label])));
        const bool is_given = table.thresholds.accepts(logits, label);
        verdict.confidence *= is_given ? yes : 1 - yes;
        if (is_given) chosen.emplace_back(table.schema.class_names[label]);
    }
    verdict.prediction = join(chosen, "|");
}

}  // namespace

void PredictionTable::write(const std::function<void(std::string_view)>& sink) const {
    constexpr std::size_t piece_bytes = 1U << 16U;
    std::string text = "node,prediction,confidence";
    if (with_probabilities) {
        for (const auto& name : schema.class_names) text += "," + csv_text_cell("p(" + name + ")");
    }
    text += '\n';
    Verdict verdict{{}, 1, std::vector<double>(logits.columns)};
    for (std::int64_t node = 0; node < logits.rows; ++node) {
        (schema.multi_label ? choose_labels : choose_class)(
            {logits.row(node), verdict.probabilities.size()}, *this, verdict);
        text += node_names.empty() ? to_text(node) : name_cell(node_names[node]);
        text += "," + name_cell(verdict.prediction) + "," + to_text(float(verdict.confidence));
        if (with_probabilities) {
            for (const double share : verdict.probabilities) text += "," + to_text(float(share));
        }
        text += '\n';
        if (text.size() >= piece_bytes) sink(std::exchange(text, {}));
    }
    sink(text);
}

}  // namespace edgewise
