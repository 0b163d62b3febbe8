#pragma once

#include "core/data/formats/array_set.h"

namespace edgewise {

/// Reads these datasets of an HDF5 file into memory, as floats. Those that it lacks are left out.
/// The HDF5 library does the work, and is loaded on the first call.
ArraySet read_hdf5(const InputFile& file, std::initializer_list<const char*> paths,
                   const Progress& progress);

}  // namespace edgewise
