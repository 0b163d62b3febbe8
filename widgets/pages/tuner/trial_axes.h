#pragma once

#include <QString>

#include "core/runs/workspace/tunings.h"

// Trials as coordinates, for plotting them side by side and for filtering them.
namespace edgewise::ui {

/// The keys of the coordinates that are not search axes.
inline constexpr const char* trial_number_key = "trial";
inline constexpr const char* step_time_key = "step_time";

/// A trial's coordinate does not change as more trials arrive. Empty if the trial has none, such as
/// the time of a failed trial.
std::optional<double> coordinate_of(const Trial& trial, const std::string& key);

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// For each key, the interval in which a trial's coordinate must lie.
using TrialFilter = std::map<std::string, Interval>;

bool passes(const Trial& trial, const TrialFilter& filter);

/// One of the parallel axes. Heights run from 0 to 1 over what has been tried.
struct TrialAxis {
    std::string key;
    QString title;
    Interval tried = {};
    /// Tick labels by coordinate, far enough apart to be read.
    std::map<double, QString> labels = {};

    double height_of(double coordinate) const;
    double coordinate_at(double height) const;
};

/// The search's axes, and then the time of a step.
std::vector<TrialAxis> trial_axes(std::span<const Trial> trials);

}  // namespace edgewise::ui
