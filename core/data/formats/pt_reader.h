#pragma once

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Reads what `torch.save` wrote, without executing any of it: a dictionary of tensors, or one of
/// PyG's `Data` objects. Tensors are streamed. Numbers, NumPy arrays and lists of names are arrays
/// too, a nested key is `outer/inner`, a key of three names is `a__b__c`, and a sparse tensor has
/// the parts of a SciPy matrix. A lone tensor has the file's stem for its key.
ArraySet read_pt(const InputFile& file, const Progress& progress = {});

}  // namespace edgewise
