#pragma once

#include "core/data/encoding/encoding.h"
#include "core/data/encoding/row_sample.h"

namespace edgewise {

enum class Scaling : std::uint8_t {
    /// Rescale only if some column's scale is much too large or too small.
    IfNeeded,
    Always,
    /// Do not rescale. A missing value becomes the column's mean, and gets no flag.
    Never,
};

struct FittingOptions {
    Scaling scaling = Scaling::IfNeeded;
    /// The features' names, or empty. A name with "=" in it is a category or a tag.
    std::span<const std::string> names = {};
    /// Whether the whole matrix has outliers, which a sample may have missed.
    bool has_outliers = false;
};

/// Fits an encoding for each numeric column of the sample.
///
/// A roughly normal or uniform column is standardised. Any other column gets a quantile transform
/// to the standard normal distribution, which tames heavy tails, outliers and sentinels such as
/// -999. In a sparse matrix, a column that is mostly zero keeps its zeros. Binary columns are
/// unchanged, unless they hold so many ones that they must be centred.
std::vector<NumberEncoding> fit_numbers(const RowSample& sample, const FittingOptions& options);

}  // namespace edgewise
