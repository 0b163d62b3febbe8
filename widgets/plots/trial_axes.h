#pragma once

#include <QString>

#include "core/runs/workspace/tunings.h"

// The trials of a tuning or a search as coordinates, for plotting them side by side and for
// filtering them.
namespace edgewise::ui {

struct PlottedTrial {
    std::int64_t trial = 0;
    TrialState state = TrialState::Running;
    Settings choice;
    /// Its place along the history, such as its number.
    double moment = 0;
    /// Its time or score, in the unit that is shown.
    std::optional<double> outcome;
};

/// What the trials' moments and outcomes are.
struct TrialMeasure {
    QString moment_title;
    QString outcome_title;
    std::function<QString(double)> outcome_text;
    bool is_lower_better = true;
    /// A time is drawn from zero, or on a logarithmic axis.
    bool is_time = true;
};

/// The keys of the coordinates that are not settings.
inline constexpr const char* moment_key = "moment";
inline constexpr const char* outcome_key = "outcome";

/// A trial's coordinate does not change as more trials arrive. Empty if the trial has none, such as
/// the outcome of a failed trial.
std::optional<double> coordinate_of(const PlottedTrial& trial, const std::string& key);

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// For each key, the interval in which a trial's coordinate must lie.
using TrialFilter = std::map<std::string, Interval>;

bool passes(const PlottedTrial& trial, const TrialFilter& filter);

/// One of the parallel axes. Heights run from 0 to 1 over what has been tried.
struct TrialAxis {
    std::string key;
    QString title;
    Interval tried = {0, 1};
    /// For a logarithmic axis: what is added to a coordinate first, so that 0 has a place.
    std::optional<double> logarithm_offset = {};
    /// Tick labels by coordinate, far enough apart to be read.
    std::map<double, QString> labels = {};

    double height_of(double coordinate) const;
    double coordinate_at(double height) const;
};

/// An axis for each key, and then one for the outcome. Of many scores, the worst few are left off
/// it, since they would squeeze the others together.
std::vector<TrialAxis> trial_axes(std::span<const PlottedTrial> trials,
                                  std::span<const std::string> keys, const TrialMeasure& measure);

}  // namespace edgewise::ui
