#include "core/metrics/metric.h"

#include <algorithm>
#include <vector>

#include "core/base/error.h"

namespace edgewise {

std::span<const MetricEntry> metric_catalogue() {
    static const std::vector<MetricEntry> metrics = {
        {"accuracy", Metric::Accuracy, tr("accuracy")},
        {"micro_f1", Metric::MicroF1, tr("micro-F1")},
        {"macro_f1", Metric::MacroF1, tr("macro-F1")},
        {"roc_auc", Metric::RocAuc, tr("ROC AUC"), true},
        {"average_precision", Metric::AveragePrecision, tr("average precision"), true},
    };
    return metrics;
}

const MetricEntry& metric_entry(const std::string& name) {
    const auto found = std::ranges::find(metric_catalogue(), name, &MetricEntry::name);
    if (found == metric_catalogue().end())
        throw InputError(tr("'%1' is not in the catalogue.", name));
    return *found;
}

}  // namespace edgewise
