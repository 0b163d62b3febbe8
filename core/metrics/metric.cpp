#include "core/metrics/metric.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <vector>

#include "core/base/error.h"

namespace edgewise {
namespace {

MetricEntry hits_at(std::int64_t cutoff) {
    return {.name = "hits@" + to_text(cutoff),
            .id = Metric::Hits,
            .title = "Hits@" + to_text(cutoff),
            .labels = {},
            .ranks = true,
            .cutoff = cutoff};
}

}  // namespace

std::span<const MetricEntry> metric_catalogue() {
    using enum MetricEntry::Better;
    using enum MetricEntry::Unit;
    static const std::vector<MetricEntry> metrics = {
        {"accuracy", Metric::Accuracy, tr("accuracy")},
        {"micro_f1", Metric::MicroF1, tr("micro-F1")},
        {"macro_f1", Metric::MacroF1, tr("macro-F1")},
        {.name = "roc_auc", .id = Metric::RocAuc, .title = tr("ROC AUC"), .ranks = true},
        {.name = "average_precision",
         .id = Metric::AveragePrecision,
         .title = tr("average precision"),
         .ranks = true},
        {"r2", Metric::R2, "R²", LabelKind::Quantities, Higher, Ratio},
        {"rmse", Metric::Rmse, "RMSE", LabelKind::Quantities, Lower, OfLabels},
        {"mae", Metric::Mae, "MAE", LabelKind::Quantities, Lower, OfLabels},
        {"mrr", Metric::Mrr, "MRR", {}, Higher, Ratio, true},
        hits_at(1),
        hits_at(10),
        hits_at(20),
    };
    return metrics;
}

std::optional<std::int64_t> cutoff_of_hits(std::string_view name) {
    constexpr std::string_view start = "hits@";
    if (!name.starts_with(start)) return std::nullopt;
    const auto cutoff = parse_integer(name.substr(start.size())).value_or(0);
    return cutoff > 0 && name == hits_at(cutoff).name ? std::optional(cutoff) : std::nullopt;
}

const MetricEntry& metric_entry(const std::string& name) {
    if (name == "auto") return metric_catalogue().front();
    if (const auto cutoff = cutoff_of_hits(name)) {
        static std::mutex mutex;
        static std::map<std::int64_t, MetricEntry> entries;
        const std::scoped_lock lock(mutex);
        return entries.try_emplace(*cutoff, hits_at(*cutoff)).first->second;
    }
    const auto found = std::ranges::find(metric_catalogue(), name, &MetricEntry::name);
    if (found == metric_catalogue().end())
        throw InputError(tr("'%1' is not in the catalogue.", name));
    return *found;
}

std::optional<double> MetricEntry::signed_score(std::optional<double> score) const {
    return score && better == Better::Lower ? std::optional(-*score) : score;
}

bool MetricEntry::is_comparable_to(const MetricEntry& other) const {
    return id == other.id || (unit == Unit::Share && other.unit == Unit::Share);
}

double MetricEntry::standard_error(double score, std::int64_t nodes) const {
    const auto count = double(nodes);
    if (unit == Unit::Share) return std::sqrt(score * (1 - score) / count);
    // Both formulas assume normally distributed errors.
    return unit == Unit::Ratio ? (1 - score) * std::sqrt(2 / count) : score / std::sqrt(2 * count);
}

int MetricEntry::decimals(double score) const {
    if (unit == Unit::Share) return 2;
    if (unit == Unit::Ratio || !std::isnormal(score)) return 4;
    // Four significant digits.
    return std::clamp(3 - int(std::floor(std::log10(std::abs(score)))), 0, 20);
}

std::string MetricEntry::text(std::optional<double> score) const {
    if (!score) return "–";
    return fixed(scale() * *score, decimals(*score)) + (unit == Unit::Share ? "%" : "");
}

std::string MetricEntry::with_unit(const std::string& heading) const {
    return unit == Unit::Share ? heading + " (%)" : heading;
}

}  // namespace edgewise
