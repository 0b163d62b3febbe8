#include "widgets/pages/tuner/trial_axes.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "core/experiment/settings/parameter.h"
#include "core/runs/tuner/search_axes.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

constexpr double least_height_between_labels = 0.14;

void fit_to_trials(TrialAxis& axis, std::span<const Trial> trials) {
    std::map<double, QString> values;
    for (const auto& trial : trials) {
        const auto coordinate = coordinate_of(trial, axis.key);
        if (!coordinate) continue;
        values[*coordinate] =
            qt(axis.key == step_time_key ? readable_duration(std::exp(*coordinate))
                                         : trial.choice.at(axis.key));
    }
    if (values.empty()) return;
    const double low = values.begin()->first;
    const double high = values.rbegin()->first;
    axis.tried = high > low ? Interval{low, high} : Interval{low - 1, high + 1};
    double free_from = 0;
    for (const auto& [coordinate, text] : values) {
        const double height = axis.height_of(coordinate);
        const bool has_room = height >= free_from && height <= 1 - least_height_between_labels;
        if (!has_room && coordinate < high) continue;
        axis.labels[coordinate] = text;
        free_from = height + least_height_between_labels;
    }
}

}  // namespace

std::optional<double> coordinate_of(const Trial& trial, const std::string& key) {
    if (key == trial_number_key) return double(trial.trial);
    if (key == step_time_key)
        return trial.step_seconds ? std::optional(std::log(*trial.step_seconds)) : std::nullopt;
    const auto found = trial.choice.find(key);
    if (found == trial.choice.end()) return std::nullopt;
    const auto& choices = parameter(key).choices;
    return parse_real(found->second)
        .value_or(double(std::ranges::find(choices, found->second) - choices.begin()));
}

bool passes(const Trial& trial, const TrialFilter& filter) {
    return std::ranges::all_of(filter, [&](const auto& condition) {
        const auto coordinate = coordinate_of(trial, condition.first);
        return coordinate && *coordinate >= condition.second.low &&
               *coordinate <= condition.second.high;
    });
}

double TrialAxis::height_of(double coordinate) const {
    return (coordinate - tried.low) / (tried.high - tried.low);
}

double TrialAxis::coordinate_at(double height) const {
    return tried.low + height * (tried.high - tried.low);
}

std::vector<TrialAxis> trial_axes(std::span<const Trial> trials) {
    std::vector<TrialAxis> axes;
    for (const auto& entry : axis_catalogue()) {
        if (std::ranges::any_of(
                trials, [&](const Trial& trial) { return trial.choice.contains(entry.key); }))
            axes.push_back({entry.key, qt(parameter(entry.key).label)});
    }
    axes.push_back({step_time_key, QCoreApplication::translate("TrialAxes", "per step"), {0, 1}});
    for (auto& axis : axes) fit_to_trials(axis, trials);
    return axes;
}

}  // namespace edgewise::ui
