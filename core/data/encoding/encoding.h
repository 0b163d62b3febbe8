#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <vector>

// An encoding turns a dataset's raw feature columns into a model's inputs. It is fitted once,
// saved with the model, and applied to one row at a time.
namespace edgewise {

/// How one numeric column is encoded.
struct NumberEncoding {
    std::int32_t column = 0;
    /// The raw value that replaces a missing value.
    float centre = 0;
    /// Whether an extra input is added, which is 1 where this column's value is missing.
    bool flags_gaps = false;
    /// A piecewise linear map from ascending raw values (`knots`) to inputs (`scaled`). Values
    /// outside the knots are clamped. Without knots, values are unchanged.
    std::vector<float> knots = {};
    std::vector<float> scaled = {};

    /// Encodes a raw value. NaN means that the value is missing.
    float apply(float raw) const;
    bool operator==(const NumberEncoding&) const = default;
};

/// The encoding of one node type. Its inputs are its columns, followed by the missing-value flags.
struct TypeEncoding {
    /// The type's nodes range from this ID up to the next type's `first_node`.
    std::int64_t first_node = 0;
    std::int64_t columns = 0;
    /// Sorted by column. Other columns, such as words or categories, are unchanged, except that a
    /// missing value becomes 0.
    std::vector<NumberEncoding> numbers = {};

    std::int64_t width() const;
    bool operator==(const TypeEncoding&) const = default;
};

struct Encoding {
    /// Empty for a model that reads no features.
    std::vector<TypeEncoding> types = {};

    /// The number of inputs for a matrix of `columns` raw columns.
    std::int64_t width(std::int64_t columns) const;
    /// Whether the inputs differ from the raw features. If not, the model reads the raw features.
    bool changes_features(bool have_gaps) const;
    bool operator==(const Encoding&) const = default;
};

void to_json(nlohmann::json& json, const Encoding& encoding);
/// Throws InputError if the columns or knots are out of order.
void from_json(const nlohmann::json& json, Encoding& encoding);

}  // namespace edgewise
