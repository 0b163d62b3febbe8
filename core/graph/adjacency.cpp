#include "core/graph/adjacency.h"

#include <numeric>

namespace edgewise {

void transpose(const Adjacency& matrix, std::int64_t column_count, Adjacency& result,
               std::vector<std::int64_t>* positions) {
    // Counted two places ahead, each row's write position ends up as the next row's start.
    auto& offsets = result.offsets;
    offsets.assign(column_count + 2, 0);
    for (const std::int64_t column : matrix.columns) ++offsets[column + 2];
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());

    result.columns.resize(matrix.columns.size());
    const bool weighted = !matrix.weights.empty() || !matrix.row_scales.empty();
    result.weights.resize(weighted ? matrix.columns.size() : 0);
    if (positions != nullptr) positions->resize(matrix.columns.size());
    result.row_scales.clear();
    for (std::int32_t row = 0; row < matrix.rows(); ++row) {
        const float scale = matrix.row_scales.empty() ? 1 : matrix.row_scales[row];
        for (auto entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; ++entry) {
            const auto at = offsets[matrix.columns[entry] + 1]++;
            result.columns[at] = row;
            if (positions != nullptr) (*positions)[at] = entry;
            if (!weighted) continue;
            result.weights[at] = matrix.weights.empty() ? scale : scale * matrix.weights[entry];
        }
    }
    offsets.pop_back();
}

}  // namespace edgewise
