#pragma once

#include "core/data/encoding/encoding.h"
#include "core/data/encoding/row_sample.h"

namespace edgewise {

enum class Scaling : std::uint8_t {
    /// Numbers are rescaled only if some column would otherwise drown the others or be drowned.
    IfNeeded,
    Always,
    /// Numbers stay as they are. A gap becomes the column's mean, and gets no flag.
    Never,
};

struct FittingOptions {
    Scaling scaling = Scaling::IfNeeded;
    /// The features' names, or empty. A name with "=" in it is a category or a tag.
    std::span<const std::string> names = {};
    /// Whether the whole matrix has outliers, which a sample may have missed.
    bool has_outliers = false;
};

/// The encodings of the sample's columns of numbers.
///
/// A column that is shaped roughly like a bell or a box is standardised. Any other has its
/// quantiles mapped to those of the standard normal distribution, which tames heavy tails, outliers
/// and sentinels such as -999. In a sparse matrix, a column that is mostly zero keeps its zeros.
/// Columns of zeros and ones stay as they are, unless so many are set that they must be centred.
std::vector<NumberEncoding> fit_numbers(const RowSample& sample, const FittingOptions& options);

}  // namespace edgewise
