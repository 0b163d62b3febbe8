#pragma once

#include "core/data/store/dataset.h"

namespace edgewise {

/// The files that an export to `file` writes. A table's ending asks for two: "g.parquet" gives
/// "g-nodes.parquet" and "g-edges.parquet".
std::vector<std::filesystem::path> exported_files(const std::filesystem::path& file);

/// Whether the name asks for a format that has attributes: GraphML, GEXF or tables.
bool has_attributes(const std::filesystem::path& file);

/// Writes such a format, or else .npz. See `tables_of` for `predictions`.
void export_dataset(const Dataset& dataset, const std::filesystem::path& file, std::int64_t split,
                    const Progress& progress, const std::filesystem::path& predictions = {});

}  // namespace edgewise
