#include "widgets/plots/trial_axes.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/settings/parameter.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

using Labels = std::map<double, QString>;

constexpr double least_height_between_labels = 0.14;

void fit_to_values(TrialAxis& axis, const Labels& values, bool is_logarithmic) {
    if (values.empty()) return;
    const double low = values.begin()->first;
    const double high = values.rbegin()->first;
    axis.tried = high > low ? Interval{low, high} : Interval{low - 1, high + 1};
    if (is_logarithmic && high > low)
        axis.logarithm_offset = low > 0 ? 0 : std::next(values.begin())->first / 3;
    double free_from = 0;
    for (const auto& [coordinate, text] : values) {
        const double height = axis.height_of(coordinate);
        const bool has_room = height >= free_from && height <= 1 - least_height_between_labels;
        if (!has_room && coordinate < high) continue;
        axis.labels[coordinate] = text;
        free_from = height + least_height_between_labels;
    }
}

TrialAxis axis_of_setting(const std::string& key, std::span<const PlottedTrial> trials) {
    constexpr double wide_span = 16;
    Labels values;
    for (const auto& trial : trials) {
        if (const auto coordinate = coordinate_of(trial, key))
            values[*coordinate] = qt(trial.choice.at(key));
    }
    const auto positive = values.upper_bound(0);
    TrialAxis axis{key, qt(parameter(key).label)};
    fit_to_values(axis, values,
                  positive != values.end() && values.begin()->first >= 0 &&
                      values.rbegin()->first >= wide_span * positive->first);
    return axis;
}

TrialAxis axis_of_outcome(std::span<const PlottedTrial> trials, const TrialMeasure& measure) {
    constexpr std::size_t trials_per_outlier = 8;
    std::vector<double> outcomes;
    for (const auto& trial : trials) {
        if (trial.outcome) outcomes.push_back(*trial.outcome);
    }
    std::ranges::sort(outcomes);
    if (!measure.is_lower_better) std::ranges::reverse(outcomes);
    if (!measure.is_time) outcomes.resize(outcomes.size() - outcomes.size() / trials_per_outlier);
    Labels values;
    for (const double outcome : outcomes) values[outcome] = measure.outcome_text(outcome);
    TrialAxis axis{outcome_key, measure.outcome_title.section(" (", 0, 0)};
    fit_to_values(axis, values, measure.is_time);
    return axis;
}

}  // namespace

std::optional<double> coordinate_of(const PlottedTrial& trial, const std::string& key) {
    if (key == moment_key) return trial.moment;
    if (key == outcome_key) return trial.outcome;
    const auto found = trial.choice.find(key);
    if (found == trial.choice.end()) return std::nullopt;
    const auto& entry = parameter(key);
    const auto& text = found->second;
    if (entry.is_switch()) return text == "true" ? 1 : 0;
    // A list of hops stands at its first number.
    return parse_real(split(text, ',').front())
        .value_or(double(std::ranges::find(entry.choices, text) - entry.choices.begin()));
}

bool passes(const PlottedTrial& trial, const TrialFilter& filter) {
    return std::ranges::all_of(filter, [&](const auto& condition) {
        const auto coordinate = coordinate_of(trial, condition.first);
        return coordinate && *coordinate >= condition.second.low &&
               *coordinate <= condition.second.high;
    });
}

double TrialAxis::height_of(double coordinate) const {
    const auto scaled = [&](double value) {
        return logarithm_offset ? std::log(std::max(value + *logarithm_offset, 1e-300)) : value;
    };
    return (scaled(coordinate) - scaled(tried.low)) / (scaled(tried.high) - scaled(tried.low));
}

double TrialAxis::coordinate_at(double height) const {
    if (!logarithm_offset) return std::lerp(tried.low, tried.high, height);
    const double low = tried.low + *logarithm_offset;
    return low * std::pow((tried.high + *logarithm_offset) / low, height) - *logarithm_offset;
}

std::vector<TrialAxis> trial_axes(std::span<const PlottedTrial> trials,
                                  std::span<const std::string> keys, const TrialMeasure& measure) {
    std::vector<TrialAxis> axes;
    for (const auto& key : keys) axes.push_back(axis_of_setting(key, trials));
    axes.push_back(axis_of_outcome(trials, measure));
    return axes;
}

}  // namespace edgewise::ui
