#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "core/base/progress.h"

namespace edgewise {

inline constexpr std::string_view parity_flag = "--parity";
inline constexpr std::string_view parity_answer = "parity: ";
inline constexpr std::array parity_strategies = {"single", "data", "model", "mixed"};

/// One fixture, trained with one strategy.
struct ParityCase {
    std::string fixture;
    std::string type;
    std::string strategy;
    /// A loss is empty if it is not finite.
    std::vector<std::optional<double>> losses = {};
    std::vector<double> expected = {};
    /// What differs from the known answers, or from the single process.
    std::vector<std::string> faults = {};
};

void to_json(nlohmann::json& json, const ParityCase& object);
void from_json(const nlohmann::json& json, ParityCase& object);

/// Starts the ranks, and returns a case for each fixture, type and strategy, with the strategies in
/// the order of `parity_strategies`.
std::vector<ParityCase> run_parity_check(std::int64_t ranks, const Progress& progress);

}  // namespace edgewise
