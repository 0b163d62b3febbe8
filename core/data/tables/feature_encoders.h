#pragma once

#include <limits>
#include <memory>

#include "core/data/tables/feature_spool.h"
#include "core/data/tables/number_reader.h"

namespace edgewise {

/// How a dataset stores a missing number. A model's encoding fills it in.
inline constexpr double feature_gap = std::numeric_limits<double>::quiet_NaN();

/// Among categories and tags, "NA" may be Namibia and "None" a real answer. So only an empty cell,
/// or a marker that programs write such as "NaN" or "null", counts as missing.
bool is_missing_category(std::string_view cell);

/// Turns one column into features. Call `observe` on every row, then `decide`, then `encode` on
/// every row.
class FeatureEncoder {
public:
    FeatureEncoder(const PlannedTable& plan, std::size_t column) : plan_(plan), column_(column) {}
    FeatureEncoder(const FeatureEncoder&) = delete;
    FeatureEncoder& operator=(const FeatureEncoder&) = delete;
    virtual ~FeatureEncoder() = default;

    std::size_t column() const { return column_; }
    std::int64_t width() const { return width_; }

    struct Outcome {
        ColumnRole role = ColumnRole::Ignored;
        bool has_gaps = false;
    };
    struct Output {
        FeatureSpool& spool;
        NodeId node;
        std::int32_t first;

        void set(std::int32_t feature, double value) const {
            if (value != 0) spool.add(node, first + feature, static_cast<float>(value));
        }
    };

    virtual void observe(const TableRow& row) = 0;
    virtual Outcome decide(std::vector<std::string>& notes) = 0;
    virtual void encode(const TableRow& row, const Output& output) = 0;
    /// Whether the features are indicators of values, as in a one-hot encoding of categories.
    virtual bool has_named_values() const = 0;
    /// The suffix that is appended to the heading to name a feature.
    virtual std::string name_suffix(std::int32_t feature) const = 0;

protected:
    const std::string& heading() const { return plan_.headings[column_]; }

    const PlannedTable& plan_;
    std::size_t column_;
    std::int64_t width_ = 0;
};

std::unique_ptr<FeatureEncoder> make_feature_encoder(const PlannedTable& plan, std::size_t column,
                                                     NumberReader& numbers);
/// The encoder for a column with a single number or category in each cell.
std::unique_ptr<FeatureEncoder> make_scalar_encoder(const PlannedTable& plan, std::size_t column,
                                                    NumberReader& numbers);

}  // namespace edgewise
