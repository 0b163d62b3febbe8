#pragma once

#include <map>
#include <span>

#include "core/experiment/settings/setting_range.h"
#include "core/runs/tuner/gaussian_process.h"
#include "core/runs/workspace/searches.h"

// How a score depends on the settings, in a search or in a grid.
namespace edgewise {

/// `settings` leaves out those that have no effect.
struct ScoredSettings {
    Settings settings;
    double score = 0;
    /// The known standard deviation of the score.
    double error = 0;
};

/// A Gaussian process for scores that have a standard deviation of about 1.
class ScoreModel {
public:
    /// Fitting takes cubic time, so of many rows it reads the best ones and an even sample of the
    /// others. There must be a row.
    ScoreModel(std::vector<ScoredSettings> rows, std::vector<SettingRange> ranges);

    GaussianProcess::Belief at(const Settings& settings) const;
    double mean_at(const Settings& settings) const;
    /// The rows that it has read, best first.
    const std::vector<ScoredSettings>& rows() const { return rows_; }

private:
    std::vector<SettingRange> ranges_;
    std::vector<ScoredSettings> rows_;
    GaussianProcess process_;
};

/// Each setting's share of the variation in the score when one setting changes at a time. The
/// shares add up to 1, or are all 0. On a full grid they are exact, and proportional to Sobol's
/// total-effect indices. Where a combination has not been tried, a ScoreModel stands in.
std::map<std::string, double> setting_importance(std::vector<ScoredSettings> rows);

/// The trials that have a result, with their ranks on a normal scale in place of their scores, so
/// that a few very poor ones do not hide the differences among the best. Failed trials come last.
std::vector<ScoredSettings> ranked_trials(std::span<const SearchTrial> trials,
                                          const MetricEntry& metric);

/// The keys, most important first.
std::vector<std::string> by_importance(const std::map<std::string, double>& shares);

}  // namespace edgewise
