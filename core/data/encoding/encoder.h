#pragma once

#include "core/data/encoding/encoding.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Applies an encoding. Dense rows stay dense, and sparse ones sparse.
class Encoder {
public:
    /// For a raw matrix of `columns` columns.
    Encoder(const Encoding& encoding, std::int64_t columns);

    std::int64_t width() const { return width_; }

    /// How to find a node's row in the raw matrix.
    enum class RawRows : std::uint8_t {
        ByNode,
        /// The matrix holds just the rows of the given nodes, in their order.
        Gathered,
    };
    /// Overwrites `inputs` with one encoded row for each of `nodes`, reusing its memory.
    void encode(const Features& raw, RawRows order, std::span<const NodeId> nodes,
                FeatureArrays& inputs) const;

private:
    /// One node type's encoding, laid out for speed.
    struct Type {
        explicit Type(TypeEncoding from);

        void encode_dense(std::span<const float> raw, std::span<float> inputs) const;
        void append_sparse(const Features& raw, NodeId row, FeatureArrays& inputs) const;

        TypeEncoding encoding;
        /// For each column, its index in `encoding.numbers`, or -1.
        std::vector<std::int32_t> number_of;
        /// The columns that map zero to a non-zero input, that have a missing-value flag, and whose
        /// mapping is not linear.
        std::vector<std::int32_t> filled, flagged, curved;
        /// Per column. A linear mapping is (clamp(x, lowest, highest) - origin) * slope + base.
        std::vector<float> centre, lowest, highest, origin, slope, base;
    };

    const Type& type_of(NodeId node) const;

    std::int64_t width_;
    std::vector<Type> types_;
};

}  // namespace edgewise
