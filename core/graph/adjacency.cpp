#include "core/graph/adjacency.h"

#include <algorithm>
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
    const auto last_entry = std::ssize(matrix.columns) - 1;
    for (std::int32_t row = 0; row < matrix.rows(); ++row) {
        const float scale = matrix.row_scales.empty() ? 1 : matrix.row_scales[row];
        for (auto entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; ++entry) {
            // Each write would otherwise miss the cache, and hold up those behind it.
            const auto ahead = offsets[matrix.columns[std::min(entry + 16, last_entry)] + 1];
            __builtin_prefetch(result.columns.data() + ahead, 1);
            if (weighted) __builtin_prefetch(result.weights.data() + ahead, 1);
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
