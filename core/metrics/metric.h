#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/base/text.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Each agrees with scikit-learn's.
enum class Metric : std::uint8_t {
    Accuracy,
    MicroF1,
    MacroF1,
    RocAuc,
    AveragePrecision,
    R2,
    Rmse,
    Mae
};

/// Whatever compares or shows scores asks this, and assumes nothing about them.
struct MetricEntry {
    enum class Better : std::uint8_t { Higher, Lower };
    enum class Unit : std::uint8_t {
        /// From 0 to 1, and shown in per cent.
        Share,
        /// A plain number that is at best 1.
        Ratio,
        /// That of the labels, such as dollars.
        OfLabels,
    };

    std::string name;
    Metric id;
    Translatable title;
    /// Which labels it applies to.
    LabelKind labels = LabelKind::Classes;
    Better better = Better::Higher;
    Unit unit = Unit::Share;
    /// Whether it judges the order of the nodes' probabilities, rather than the answers.
    bool ranks = false;

    /// The score with a sign that makes higher better. No score is worse than any.
    std::optional<double> merit(std::optional<double> score) const;
    /// Whether scores of both can go in one column or on one axis.
    bool is_comparable_to(const MetricEntry& other) const;
    /// Roughly how much the score of so many nodes varies by chance.
    double standard_error(double score, std::int64_t nodes) const;

    /// What a score is multiplied by for display.
    double scale() const { return unit == Unit::Share ? 100 : 1; }
    /// The decimals that a displayed score of this size gets.
    int decimals(double score) const;
    /// Such as "81.50%" or "6512", or a dash for no score.
    std::string text(std::optional<double> score) const;
    /// The heading with " (%)" after it, if scores are shown in per cent.
    std::string with_unit(const std::string& heading) const;
};

std::span<const MetricEntry> metric_catalogue();
/// "auto" gives the first. Throws InputError for an unknown name.
const MetricEntry& metric_entry(const std::string& name);

}  // namespace edgewise
