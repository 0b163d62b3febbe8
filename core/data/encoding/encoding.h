#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <vector>

// An encoding turns a dataset's raw feature columns into a model's inputs. It is fitted once,
// saved with the model, and applied to one row at a time.
namespace edgewise {

/// What becomes of one column of numbers.
struct NumberEncoding {
    std::int32_t column = 0;
    /// The raw value that stands in for a gap.
    float centre = 0;
    /// Whether a further input is 1 where this column has a gap.
    bool flags_gaps = false;
    /// Raw values in ascending order, and what each of them becomes. A value between two knots is
    /// interpolated, and one beyond them counts as the nearest. Without knots, values stay as they
    /// are.
    std::vector<float> knots = {};
    std::vector<float> scaled = {};

    /// The input for a raw value, where NaN is a gap.
    float apply(float raw) const;
    bool operator==(const NumberEncoding&) const = default;
};

/// For one type of node. Its inputs are its columns, followed by the flags for gaps.
struct TypeEncoding {
    /// The type's nodes run from here to the next type's first.
    std::int64_t first_node = 0;
    std::int64_t columns = 0;
    /// By ascending column. Any other column, such as a word or a category, stays as it is, with 0
    /// for a gap.
    std::vector<NumberEncoding> numbers = {};

    std::int64_t width() const;
    bool operator==(const TypeEncoding&) const = default;
};

struct Encoding {
    /// Empty for a model that reads no features.
    std::vector<TypeEncoding> types = {};

    /// The number of inputs for a matrix of `columns` raw columns.
    std::int64_t width(std::int64_t columns) const;
    /// Whether the inputs differ from the raw values. If not, the model reads those directly.
    bool changes_features(bool have_gaps) const;
    bool operator==(const Encoding&) const = default;
};

void to_json(nlohmann::json& json, const Encoding& encoding);
/// Throws InputError if the columns or knots are out of order.
void from_json(const nlohmann::json& json, Encoding& encoding);

}  // namespace edgewise
