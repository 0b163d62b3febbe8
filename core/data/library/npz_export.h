#pragma once

#include "core/data/store/dataset.h"

namespace edgewise {

/// Writes an .npz file with PyG's keys, and edges in their imported order. The masks are those of
/// `split`; a dataset with several splits also gets all of them, as `train_masks` and so on.
/// Point clouds are written as `pos`, shapes × points × 3, in place of edges and features.
void export_npz(const Dataset& dataset, const std::filesystem::path& file, std::int64_t split = 0,
                const Progress& progress = {});

}  // namespace edgewise
