#pragma once

#include <optional>

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Adds a file of nothing but comma-separated numbers, as OGB writes them, to the set. One column
/// makes a vector, and an empty cell is NaN. Unless `rows` is given, they are counted first.
void add_csv_array(ArraySet& arrays, const std::string& key, const InputFile& file,
                   std::optional<std::int64_t> rows, const Progress& progress);

}  // namespace edgewise
