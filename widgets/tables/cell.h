#pragma once

#include <QVariant>
#include <limits>

#include "core/metrics/metric.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

struct Cell {
    QString text;
    /// The number to sort by, which also aligns the cell to the right. Without it, cells sort by
    /// text.
    QVariant number = {};

    int alignment() const {
        return int(Qt::AlignVCenter | (number.isValid() ? Qt::AlignRight : Qt::AlignLeft));
    }
};

Cell number_cell(const std::string& text, auto number) {
    return {qt(text), static_cast<double>(number)};
}
inline Cell text_or_number_cell(const std::string& text, std::optional<double> number) {
    return number ? number_cell(text, *number) : Cell{qt(text)};
}
inline Cell count_cell(std::int64_t count) {
    return number_cell(grouped(count), count);
}
inline Cell bytes_cell(std::int64_t bytes) {
    return number_cell(readable_bytes(bytes), bytes);
}
/// Sorted from the worst score to the best, whichever way the metric runs.
inline Cell score_cell(std::optional<double> score, const MetricEntry& metric) {
    return number_cell(metric.text(score),
                       metric.signed_score(score).value_or(std::numeric_limits<double>::lowest()));
}

}  // namespace edgewise::ui
