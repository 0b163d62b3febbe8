#pragma once

#include <optional>

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Adds a purely numeric CSV file, as OGB writes them, to the set. A single column becomes a
/// vector, and an empty cell is NaN. If `rows` is not given, an extra pass counts the rows.
void add_csv_array(ArraySet& arrays, const std::string& key, const InputFile& file,
                   std::optional<std::int64_t> rows, const Progress& progress);

}  // namespace edgewise
