#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/base/text.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Each metric agrees with its counterpart in scikit-learn.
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

/// Describes a metric. Code that compares or displays scores must use this, rather than assume a
/// range or that higher is better.
struct MetricEntry {
    enum class Better : std::uint8_t { Higher, Lower };
    enum class Unit : std::uint8_t {
        /// From 0 to 1, and shown in per cent.
        Share,
        /// A dimensionless number whose best value is 1, such as R².
        Ratio,
        /// The unit of the targets, such as dollars.
        OfLabels,
    };

    std::string name;
    Metric id;
    Translatable title;
    /// Whether the metric is for classification or for regression.
    LabelKind labels = LabelKind::Classes;
    Better better = Better::Higher;
    Unit unit = Unit::Share;
    /// Whether the metric scores the ranking of nodes by probability, not the predicted labels.
    bool ranks = false;

    /// The score, negated if lower is better. An empty result compares below any score.
    std::optional<double> signed_score(std::optional<double> score) const;
    /// Whether scores of the two metrics can share a table column or a chart axis.
    bool is_comparable_to(const MetricEntry& other) const;
    /// The approximate standard error of a score that was measured on `nodes` nodes.
    double standard_error(double score, std::int64_t nodes) const;

    /// What a score is multiplied by for display.
    double scale() const { return unit == Unit::Share ? 100 : 1; }
    /// How many decimals to display for this score.
    int decimals(double score) const;
    /// Such as "81.50%" or "6512", or a dash for no score.
    std::string text(std::optional<double> score) const;
    /// The heading with " (%)" after it, if scores are shown in per cent.
    std::string with_unit(const std::string& heading) const;
};

std::span<const MetricEntry> metric_catalogue();
/// "auto" gives accuracy, the catalogue's first entry. Throws InputError for an unknown name.
const MetricEntry& metric_entry(const std::string& name);

}  // namespace edgewise
