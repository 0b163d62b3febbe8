#include "core/graph/adjacency.h"

#include <algorithm>
#include <utility>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// Transposes a matrix in parallel, with one stripe of rows for each thread. Each stripe has its
/// own write cursor in every row of the result.
class Transposition {
public:
    Transposition(const Adjacency& matrix, std::int64_t column_count, Adjacency& result)
        : matrix_(matrix),
          result_(result),
          columns_(column_count),
          // The prefix sum over the cursors is serial, so a stripe needs many entries to pay off.
          stripes_(std::clamp<std::int64_t>(matrix.entries() / (4 * columns_ + 16'384), 1,
                                            thread_count())),
          cursors_((stripes_ - 1) * columns_) {
        result.offsets.assign(columns_ + 1, 0);
    }

    void run(std::int64_t* positions) {
        parallel_for(stripes_, 1, [&](std::int64_t stripe, std::int64_t) { count(stripe); });
        std::int64_t next = 0;
        for (std::int64_t column = 0; column < columns_; ++column) {
            for (std::int64_t stripe = 0; stripe < stripes_; ++stripe)
                next += std::exchange(cursors_of(stripe)[column], next);
        }
        parallel_for(stripes_, 1,
                     [&](std::int64_t stripe, std::int64_t) { scatter(stripe, positions); });
    }

private:
    std::int64_t first_row(std::int64_t stripe) const { return matrix_.rows() * stripe / stripes_; }

    /// The last stripe's cursors finish at the ends of the rows, so they double as the offsets.
    std::int64_t* cursors_of(std::int64_t stripe) {
        return stripe + 1 == stripes_ ? result_.offsets.data() + 1 : &cursors_[stripe * columns_];
    }

    void count(std::int64_t stripe) {
        auto* counts = cursors_of(stripe);
        const auto end = matrix_.offsets[first_row(stripe + 1)];
        for (auto entry = matrix_.offsets[first_row(stripe)]; entry < end; ++entry)
            ++counts[matrix_.columns[entry]];
    }

    void scatter(std::int64_t stripe, std::int64_t* positions) {
        auto* cursors = cursors_of(stripe);
        const bool weighted = !result_.weights.empty();
        const auto last_entry = matrix_.entries() - 1;
        for (auto row = first_row(stripe), end = first_row(stripe + 1); row < end; ++row) {
            const float scale = matrix_.row_scales.empty() ? 1 : matrix_.row_scales[row];
            for (auto entry = matrix_.offsets[row]; entry < matrix_.offsets[row + 1]; ++entry) {
                // Prefetch, or each scattered write would miss the cache and stall later ones.
                const auto ahead = cursors[matrix_.columns[std::min(entry + 16, last_entry)]];
                __builtin_prefetch(result_.columns.data() + ahead, 1);
                if (weighted) __builtin_prefetch(result_.weights.data() + ahead, 1);
                const auto at = cursors[matrix_.columns[entry]]++;
                result_.columns[at] = static_cast<std::int32_t>(row);
                if (positions != nullptr) positions[at] = entry;
                if (!weighted) continue;
                result_.weights[at] =
                    matrix_.weights.empty() ? scale : scale * matrix_.weights[entry];
            }
        }
    }

    const Adjacency& matrix_;
    Adjacency& result_;
    std::int64_t columns_;
    std::int64_t stripes_;
    std::vector<std::int64_t> cursors_;
};

}  // namespace

void write_edge_index(const Adjacency& matrix, std::int64_t* ends) {
    auto* rows = std::ranges::copy(matrix.columns, ends).out;
    for (std::int64_t row = 0; row < matrix.rows(); ++row)
        std::fill(rows + matrix.offsets[row], rows + matrix.offsets[row + 1], row);
}

void transpose(const Adjacency& matrix, std::int64_t column_count, Adjacency& result,
               std::vector<std::int64_t>* positions) {
    const bool weighted = !matrix.weights.empty() || !matrix.row_scales.empty();
    result.columns.resize(matrix.columns.size());
    result.weights.resize(weighted ? matrix.columns.size() : 0);
    result.row_scales.clear();
    if (positions != nullptr) positions->resize(matrix.columns.size());
    Transposition(matrix, column_count, result)
        .run(positions != nullptr ? positions->data() : nullptr);
}

}  // namespace edgewise
