#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/table.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Turns a table's columns into features, in two passes over its rows. A numeric column gives one
/// feature, with its mean for missing values. A text column with few distinct values gives one
/// feature for each. Other text is left out.
class FeatureColumns {
public:
    FeatureColumns(const TableReader& table, const std::vector<std::size_t>& columns);

    /// The first pass.
    void observe(const TableRow& row);
    /// Settles what each column is, refusing any that could be misread, and says so in `notes`.
    void decide(std::vector<std::string>& notes);
    std::vector<std::string> names() const;
    /// The second pass.
    void append(const TableRow& row, FeatureArrays& features) const;

private:
    struct Example {
        std::string cell;
        std::string heading;
        std::int64_t line = 0;
    };
    struct Column {
        std::size_t index = 0;
        std::int64_t numbers = 0;
        std::int64_t decorated = 0;
        std::int64_t texts = 0;
        double sum = 0;
        Example first_non_number;
        /// Stops growing once there are too many to be categories.
        std::map<std::string, std::int64_t> categories;
        std::int64_t first_feature = 0;
        std::int64_t width = 0;

        bool is_numeric() const { return numbers > 0 && decorated + texts == 0; }
    };

    void remember(Example& example, const TableRow& row, std::size_t column) const;
    void check_decimal_marks() const;
    void decide_width(Column& column) const;

    const TableReader& table_;
    std::vector<Column> columns_;
    std::int64_t rows_ = 0;
    std::int64_t width_ = 0;
    Example point_;
    Example comma_;
    /// Whether some number shows that its mark does not group thousands.
    bool marks_are_decimal_ = false;
};

}  // namespace edgewise
