#pragma once

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Reads a file from `torch.save` without executing any of it: a dictionary of tensors, or a PyG
/// `Data` object. Tensors are streamed. Numbers, NumPy arrays and lists of names also become
/// arrays. A nested key becomes `outer/inner`, an edge type's key becomes `a__b__c`, and a sparse
/// tensor becomes the arrays of a SciPy matrix. A single tensor's key is the file's stem.
ArraySet read_pt(const InputFile& file, const Progress& progress = {});

}  // namespace edgewise
