#pragma once

#include <map>

#include "core/data/encoding/encoding.h"
#include "core/data/store/dataset_columns.h"
#include "core/job/inspection.h"
#include "core/metrics/shapley.h"

namespace edgewise {

/// What the encoded inputs of one kind of row stand for.
struct InputColumns {
    /// For each input, the first raw feature of its column.
    std::vector<std::int64_t> features;
    /// The inputs of a row whose columns are all absent: their means. Empty for zeros.
    std::vector<float> usual = {};
};

/// Inputs beyond those of the encoding stand for `ColumnEffect::edge_weight`.
std::vector<std::int64_t> features_of_inputs(std::span<const DatasetColumn> columns,
                                             const TypeEncoding* encoding, std::int64_t inputs);

/// The mean of each column of a dense matrix, over an even sample of its rows.
std::vector<float> mean_row(const Features& rows);

/// Encoded rows, of which copies are made that lack some columns.
class MaskedRows {
public:
    /// Says whose row one is. The effect is not used.
    using Kind = ColumnEffect;

    MaskedRows() = default;
    /// Adds a player to `players` for each column in which some row of a kind is not as usual.
    /// `columns` is by the kinds' types.
    MaskedRows(FeatureArrays rows, std::span<const Kind> kinds, std::vector<InputColumns> columns,
               std::vector<ColumnEffect>& players);

    /// A matrix without rows, to append to.
    FeatureArrays empty_copy() const;
    /// Appends a row with only the columns of `present`, or with none if that is null.
    void append(NodeId row, const Coalition* present, FeatureArrays& to) const;

private:
    float usual(NodeId row, std::int64_t input) const;

    FeatureArrays rows_;
    std::vector<std::size_t> types_;
    std::vector<InputColumns> columns_;
    /// For each stored value, its player, or -1 if it is as usual anyway.
    std::vector<std::int32_t> players_;
};

}  // namespace edgewise
