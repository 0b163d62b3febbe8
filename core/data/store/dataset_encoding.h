#pragma once

#include <array>

#include "core/data/encoding/fitting.h"
#include "core/data/store/dataset.h"

namespace edgewise {

/// The choices of the setting `encoding`, in the order of `Scaling`.
inline constexpr std::array<const char*, 3> scaling_names = {"auto", "always", "none"};
Scaling scaling_named(std::string_view name);

/// Fitted for each type of node, on the nodes outside the split's validation and test parts.
Encoding fit_encoding(const Dataset& dataset, std::int64_t split, Scaling scaling);

/// Leaves every value as it is, and gives each gap the mean of its whole column.
Encoding mean_filling(const Features& features, std::span<const NodeType> types);

}  // namespace edgewise
