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
};

/// All that one evaluation shows, beyond the run's own metric.
struct ScoreReport {
    /// By the metric's name.
    std::map<std::string, HeldOutScore> scores;
    /// Only for several targets: the same for each, by its name.
    std::map<std::string, std::map<std::string, HeldOutScore>> target_scores;
    std::optional<double> valid_loss;
    /// In the run's metric, for always answering with the training nodes' commonest class or mean.
    HeldOutScore baseline;
    /// As probabilities, by the class's name. Empty if none was moved, or there are very many.
    std::map<std::string, double> thresholds;
    /// The classes that have no training node, and the names of the first few.
    std::int64_t untrained_classes = 0;
    std::vector<std::string> untrained_names;

    /// Sentences that belong beside the run's score.
    std::vector<std::string> warnings(const std::string& metric) const;
};

void to_json(nlohmann::json& json, const HeldOutScore& object);
void from_json(const nlohmann::json& json, HeldOutScore& object);
void to_json(nlohmann::json& json, const ScoreReport& object);
void from_json(const nlohmann::json& json, ScoreReport& object);

}  // namespace edgewise
