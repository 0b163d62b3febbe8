#pragma once

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Reads the given datasets of an HDF5 file into memory as floats, skipping any that are missing.
/// The HDF5 library is loaded on the first call.
ArraySet read_hdf5(const InputFile& file, std::initializer_list<const char*> paths,
                   const Progress& progress);

}  // namespace edgewise
