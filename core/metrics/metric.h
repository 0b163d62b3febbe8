#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace edgewise {

/// Every metric runs from 0 to 1, and higher is better. Each agrees with scikit-learn's.
enum class Metric : std::uint8_t { Accuracy, MicroF1, MacroF1, RocAuc, AveragePrecision };

struct MetricEntry {
    std::string name;
    Metric id;
    std::string title;
    /// Whether it judges the order of the nodes' probabilities, rather than the answers.
    bool ranks = false;
};

std::span<const MetricEntry> metric_catalogue();
/// Throws InputError for an unknown name.
const MetricEntry& metric_entry(const std::string& name);

}  // namespace edgewise
