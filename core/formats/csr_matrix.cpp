#include "core/formats/csr_matrix.h"

#include <algorithm>

#include "core/base/error.h"

namespace edgewise {
namespace {

/// Sorts each row and adds up repeated columns, as SciPy does when it reads such a matrix.
FeatureArrays canonical(const FeatureArrays& matrix) {
    FeatureArrays result{matrix.width, {}, {0}, {}};
    std::vector<std::pair<std::int32_t, float>> entries;
    for (std::int64_t row = 0; row < csr_rows(matrix); ++row) {
        entries.clear();
        for (auto at = matrix.offsets[row]; at < matrix.offsets[row + 1]; ++at) {
            entries.emplace_back(matrix.columns[at], matrix.values[at]);
        }
        std::ranges::stable_sort(entries, {}, &std::pair<std::int32_t, float>::first);
        for (const auto& [column, value] : entries) {
            if (std::ssize(result.columns) > result.offsets.back() &&
                result.columns.back() == column) {
                result.values.back() += value;
            } else {
                result.columns.push_back(column);
                result.values.push_back(value);
            }
        }
        result.offsets.push_back(std::ssize(result.columns));
    }
    return result;
}

FeatureArrays assemble_csr(const std::string& name, const Shape& shape, Array data, Array indices,
                           Array indptr) {
    const auto require = [&](bool condition, const std::string& fault) {
        if (!condition) throw InputError(tr("%1 is not a valid CSR matrix: %2.", name, fault));
    };
    require(shape.size() == 2 && shape[0] >= 0 && shape[1] >= 0, tr("its shape is not two sizes"));
    narrow<std::int32_t>(std::max(shape[0], shape[1]), tr("The size of %1", name));
    const FeatureArrays matrix{shape[1], data.read<float>(), indptr.read<std::int64_t>(),
                               indices.read<std::int32_t>()};
    require(csr_rows(matrix) == shape[0], tr("indptr does not fit its %1 rows", shape[0]));
    require(matrix.values.size() == matrix.columns.size(), tr("data and indices differ in length"));
    require(matrix.offsets.front() == 0 && std::ranges::is_sorted(matrix.offsets) &&
                matrix.offsets.back() == std::ssize(matrix.columns),
            tr("indptr does not rise from 0 to the number of entries"));
    require(std::ranges::all_of(matrix.columns, [&](auto at) { return at >= 0 && at < shape[1]; }),
            tr("an index lies outside its %1 columns", shape[1]));
    return canonical(matrix);
}

}  // namespace

FeatureArrays read_csr(const NpzReader& archive, const std::string& prefix) {
    return assemble_csr(archive.name_of(prefix + "*"),
                        archive.array(prefix + "shape").read<std::int64_t>(),
                        archive.array(prefix + "data"), archive.array(prefix + "indices"),
                        archive.array(prefix + "indptr"));
}

FeatureArrays read_csr(const Pickle& pickle, const PickleValue& matrix) {
    if (!matrix.text.starts_with("csr_")) pickle.reject(tr("a SciPy CSR matrix"));
    const auto part = [&](const char* key) { return pickle.array(pickle.attribute(matrix, key)); };
    return assemble_csr(pickle.name(), pickle.integers(pickle.attribute(matrix, "_shape")),
                        part("data"), part("indices"), part("indptr"));
}

}  // namespace edgewise
