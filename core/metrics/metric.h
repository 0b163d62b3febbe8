#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/base/text.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Each metric agrees with its counterpart in scikit-learn or, for the last two, in OGB.
enum class Metric : std::uint8_t {
    Accuracy,
    MicroF1,
    MacroF1,
    RocAuc,
    AveragePrecision,
    R2,
    Rmse,
    Mae,
    Mrr,
    Hits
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
    /// Whether the metric is for classification or for regression. Empty if it is only for links.
    std::optional<LabelKind> labels = LabelKind::Classes;
    Better better = Better::Higher;
    Unit unit = Unit::Share;
    /// Whether the metric scores a ranking, not the predicted labels. These also apply to links.
    bool ranks = false;
    /// The K of Hits@K.
    std::int64_t cutoff = 0;

    /// Whether the metric is computed from each link's rank among its rivals.
    bool is_of_ranks() const { return !labels; }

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
/// The K of a name "hits@K", if it is one.
std::optional<std::int64_t> cutoff_of_hits(std::string_view name);
/// "auto" gives accuracy, the catalogue's first entry. Hits@K may have any K. Throws InputError for
/// an unknown name.
const MetricEntry& metric_entry(const std::string& name);

}  // namespace edgewise
