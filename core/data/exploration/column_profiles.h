#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/data/store/dataset.h"
#include "core/data/store/dataset_columns.h"
#include "core/figures/chart.h"

namespace edgewise {

/// What one column of the nodes holds, and how a model reads it by default.
struct ColumnProfile {
    DatasetColumn column;
    /// "number", "category" or "tags".
    std::string kind = {};
    /// The share of the rows without a value.
    double missing = 0;
    /// Only for numbers.
    std::optional<double> lowest = {};
    std::optional<double> median = {};
    std::optional<double> highest = {};
    /// Such as "1 to 7, median 2", or "12 values, most often Rome".
    std::string values = {};
    std::string encoding = {};
    Chart distribution = {};
};

struct ColumnProfiles {
    /// The first columns, if there are thousands.
    std::vector<ColumnProfile> columns;
    /// Says what was sampled, or is empty.
    std::string note;

    /// With the headings in the first row.
    std::vector<std::vector<std::string>> table() const;
};

/// Of the nodes that have labels, if the nodes have several types.
ColumnProfiles profile_columns(const Dataset& dataset, const Progress& progress = {});

void to_json(nlohmann::json& json, const ColumnProfile& profile);

/// Bars for the largest counts, in descending order.
Chart chart_of_counts(std::span<const std::int64_t> counts,
                      const std::function<std::string(std::size_t)>& name_of);

}  // namespace edgewise
