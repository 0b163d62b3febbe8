#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// A JSON file with "split" or "fold" in its name.
bool is_fold_file(const InputFile& file);

/// Reads a list of folds, each an object whose keys `train`, `valid` and `test` list graph numbers
/// from 0. The first two may be inside a list `model_selection`, as in Errica and others' files.
/// Returns `graphs` entries for each fold.
std::vector<RoleBits> read_fold_file(const InputFile& file, std::int64_t graphs);

}  // namespace edgewise
