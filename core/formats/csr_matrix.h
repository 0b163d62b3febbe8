#pragma once

#include <string>

#include "core/formats/npz.h"
#include "core/formats/pickle.h"
#include "core/graph/node_data.h"

// SciPy's compressed sparse row matrices. Whatever is returned has been checked, and each of its
// rows has ascending columns.
namespace edgewise {

/// From the members `<prefix>data`, `<prefix>indices`, `<prefix>indptr` and `<prefix>shape`.
FeatureArrays read_csr(const NpzReader& archive, const std::string& prefix);

FeatureArrays read_csr(const Pickle& pickle, const PickleValue& matrix);

inline std::int64_t csr_rows(const FeatureArrays& matrix) {
    return std::ssize(matrix.offsets) - 1;
}

}  // namespace edgewise
