#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

namespace edgewise {

struct HeldOutScore {
    std::optional<double> valid;
    std::optional<double> test;
    /// On a sample of the training targets. Only an epoch's record keeps it.
    std::optional<double> train = {};
};

/// The details of one evaluation, beyond the score in the run's main metric.
struct ScoreReport {
    /// By the metric's name.
    std::map<std::string, HeldOutScore> scores;
    /// Only with several targets: the scores by target name, then by metric name.
    std::map<std::string, std::map<std::string, HeldOutScore>> target_scores;
    std::optional<double> valid_loss;
    /// The score, in the run's metric, of always predicting the training majority class or mean.
    HeldOutScore baseline;
    /// For links, the baseline ranks nodes by their numbers of training links.
    bool baseline_is_popularity = false;
    /// Tuned decision thresholds as probabilities, by class name. Empty if none was tuned, or if
    /// there are very many classes.
    std::map<std::string, double> thresholds;
    /// How many classes have no training node, and the names of the first few.
    std::int64_t untrained_classes = 0;
    std::vector<std::string> untrained_names;

    /// Warnings to show next to the run's score.
    std::vector<std::string> warnings(const std::string& metric) const;
};

void to_json(nlohmann::json& json, const HeldOutScore& object);
void from_json(const nlohmann::json& json, HeldOutScore& object);
void to_json(nlohmann::json& json, const ScoreReport& object);
void from_json(const nlohmann::json& json, ScoreReport& object);

}  // namespace edgewise
