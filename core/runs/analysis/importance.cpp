#include "core/runs/analysis/importance.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/experiment/settings/model_arguments.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {
namespace {

std::vector<ScoredSettings> rows_to_fit(std::vector<ScoredSettings> rows) {
    constexpr std::size_t best_rows = 40;
    constexpr std::size_t other_rows = 56;
    std::ranges::stable_sort(rows, std::greater(), &ScoredSettings::score);
    if (rows.size() <= best_rows + other_rows) return rows;
    const auto others = rows.size() - best_rows;
    for (std::size_t at = 1; at < other_rows; ++at)
        rows[best_rows + at] = rows[best_rows + at * (others - 1) / (other_rows - 1)];
    rows.resize(best_rows + other_rows);
    return rows;
}

GaussianProcess fit_scores(std::span<const ScoredSettings> rows,
                           std::span<const SettingRange> ranges) {
    std::vector<std::vector<double>> features;
    std::vector<GaussianProcess::Observation> observations;
    features.reserve(rows.size());
    for (const auto& [settings, score, error] : rows)
        observations.push_back(
            {features.emplace_back(features_of(settings, ranges)), score, error});
    // Distances grow with the root of the number of settings, so the length scales must too.
    const double length_scale = std::max(0.4 * std::sqrt(double(ranges.size())), 0.7);
    return {observations, {.noise = 0.25, .length_scale = length_scale, .slope = 0.4}};
}

std::vector<SettingRange> ranges_tried(std::span<const ScoredSettings> rows) {
    std::map<std::string, std::set<std::string>> tried;
    for (const auto& row : rows) {
        for (const auto& [key, value] : row.settings) tried[key].insert(value);
    }
    std::vector<SettingRange> ranges;
    ranges.reserve(tried.size());
    for (const auto& [key, values] : tried)
        ranges.emplace_back(key, std::vector(values.begin(), values.end()));
    return ranges;
}

double variance_of(std::span<const double> values) {
    const auto count = double(values.size());
    return std::pow(spread_of(values).deviation.value_or(0), 2) * (count - 1) / count;
}

void standardise_scores(std::vector<ScoredSettings>& rows) {
    std::vector<double> scores(rows.size());
    std::ranges::transform(rows, scores.begin(), &ScoredSettings::score);
    const double deviation = std::sqrt(variance_of(scores));
    for (auto& row : rows) row.score = deviation > 1e-12 ? row.score / deviation : 0;
}

/// The scores along lines through the settings, on each of which one setting takes all its values.
class ScoreLines {
public:
    ScoreLines(const std::vector<ScoredSettings>& rows, const std::vector<SettingRange>& ranges)
        : rows_(rows), ranges_(ranges) {
        for (const auto& row : rows) {
            known_[row.settings] = row.score;
            for (const auto& [key, value] : row.settings) tried_[key].push_back(value);
        }
    }

    double variance_along(const SettingRange& range, Settings settings) {
        std::vector<double> scores;
        for (const auto& value : range.values()) {
            settings[range.key()] = value;
            if (!known_.contains(settings)) return predicted_variance(range, settings);
            scores.push_back(known_.at(settings));
        }
        return variance_of(scores);
    }

private:
    /// A value counts as often as it was tried, since the model only guesses about a rare one.
    double predicted_variance(const SettingRange& range, Settings& settings) {
        const auto& model = model_ ? *model_ : model_.emplace(rows_, ranges_);
        std::map<std::string, double> predicted;
        std::vector<double> scores;
        for (const auto& value : sample_of(range)) {
            settings[range.key()] = value;
            if (!predicted.contains(value)) predicted[value] = model.mean_at(settings);
            scores.push_back(predicted.at(value));
        }
        return variance_of(scores);
    }

    /// Evenly spaced quantiles of the values that were tried.
    const std::vector<std::string>& sample_of(const SettingRange& range) {
        constexpr std::size_t most_values = 32;
        auto& values = tried_.at(range.key());
        if (values.size() <= most_values) return values;
        std::ranges::sort(values, {}, [](const std::string& value) {
            return std::pair(parse_real(value), value);
        });
        for (std::size_t at = 0; at < most_values; ++at)
            values[at] = values[(2 * at + 1) * values.size() / (2 * most_values)];
        values.resize(most_values);
        return values;
    }

    const std::vector<ScoredSettings>& rows_;
    const std::vector<SettingRange>& ranges_;
    std::map<Settings, double> known_;
    std::map<std::string, std::vector<std::string>> tried_;
    std::optional<ScoreModel> model_;
};

}  // namespace

ScoreModel::ScoreModel(std::vector<ScoredSettings> rows, std::vector<SettingRange> ranges)
    : ranges_(std::move(ranges)),
      rows_(rows_to_fit(std::move(rows))),
      process_(fit_scores(rows_, ranges_)) {}

GaussianProcess::Belief ScoreModel::at(const Settings& settings) const {
    return process_.at(features_of(settings, ranges_));
}

double ScoreModel::mean_at(const Settings& settings) const {
    return process_.mean_at(features_of(settings, ranges_));
}

std::map<std::string, double> setting_importance(std::vector<ScoredSettings> rows) {
    constexpr std::size_t most_lines = 256;
    if (rows.empty()) return {};
    standardise_scores(rows);
    const auto ranges = ranges_tried(rows);
    ScoreLines lines(rows, ranges);
    std::map<std::string, double> shares;
    double total = 0;
    for (const auto& range : ranges) {
        auto& share = shares[range.key()];
        const auto count = std::min(rows.size(), most_lines);
        for (std::size_t line = 0; line < count; ++line) {
            const auto& settings = rows[line * rows.size() / count].settings;
            if (settings.contains(range.key())) share += lines.variance_along(range, settings);
        }
        total += share;
    }
    for (auto& [key, share] : shares) share = total > 1e-12 ? share / total : 0;
    return shares;
}

std::vector<ScoredSettings> ranked_trials(std::span<const SearchTrial> trials,
                                          const MetricEntry& metric) {
    // The logit of a rank, divided by this, is close to its normal quantile.
    constexpr double logit_scale = 1.7;
    // A trial that was paused might have done better with more training.
    constexpr double error_if_paused = 0.25;
    const auto has_result = [](const SearchTrial& trial) {
        return trial.valid || trial.state == TrialState::Failed;
    };
    std::vector<std::optional<double>> scores;
    for (const auto& trial : trials) {
        if (has_result(trial)) scores.push_back(metric.signed_score(trial.valid));
    }
    std::ranges::sort(scores);
    std::vector<ScoredSettings> rows;
    for (const auto& trial : trials) {
        if (!has_result(trial)) continue;
        const auto ties = std::ranges::equal_range(scores, metric.signed_score(trial.valid));
        const double share = (double(ties.begin() - scores.begin()) + double(ties.size()) / 2) /
                             double(scores.size());
        rows.push_back({trial.choice, std::log(share / (1 - share)) / logit_scale,
                        trial.state == TrialState::Pruned ? error_if_paused : 0});
    }
    return rows;
}

std::vector<std::string> by_importance(const std::map<std::string, double>& shares) {
    std::vector<std::string> keys;
    for (const auto* entry : parameters_in(shares)) keys.push_back(entry->key);
    std::ranges::stable_sort(keys, std::greater(), [&](const auto& key) { return shares.at(key); });
    return keys;
}

}  // namespace edgewise
