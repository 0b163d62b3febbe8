#pragma once

#include <string>

#include "core/graph/node_data.h"

namespace edgewise {

/// One column of the table that some features came from.
struct DatasetColumn {
    enum class Kind : std::uint8_t { Number, Category, Tags };

    std::string name;
    Kind kind = Kind::Number;
    /// The index of its first feature.
    std::int64_t first = 0;
    /// A category or a list of tags has a feature for each of these.
    std::vector<std::string> values = {};
    /// Whether its numbers are days since 1970.
    bool is_date = false;

    std::string number_text(double value) const;

    /// The indices in `values` of those that the row has.
    std::vector<std::int32_t> values_in(const Features& features, NodeId row) const;
    /// Empty for a missing value.
    std::string text(const Features& features, NodeId row) const;
};

/// Features such as "town=Rome" and "town=Oslo" become one column again. Features without names are
/// called "x[0]" and so on.
std::vector<DatasetColumn> columns_of(const Features& features, std::span<const std::string> names);

/// The same, but with a column for each tag, since tags vary on their own.
std::vector<DatasetColumn> independent_columns_of(const Features& features,
                                                  std::span<const std::string> names);

/// Marks the columns that the import read as dates, according to its notes.
std::vector<DatasetColumn> with_dates_marked(std::vector<DatasetColumn> columns,
                                             std::span<const std::string> notes);

}  // namespace edgewise
