#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/cache_counts.h"
#include "core/engine/kernels/matrix.h"
#include "core/graph/adjacency.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// The feature rows of some nodes: in `dense` if the features are dense, and otherwise in `sparse`.
struct FeatureRows {
    std::vector<float> dense;
    Adjacency sparse;
    /// The transpose of `sparse`, for the first layer's weight gradient.
    Adjacency sparse_reversed;

    /// Only for rows on a GPU: the dense rows, and the owner of all their GPU memory.
    std::span<const float> dense_on_gpu = {};
    std::shared_ptr<const void> gpu_memory = {};
};

/// Dense features as the kernels read them.
InputRows dense_rows(const Features& features);

/// Supplies feature rows that are not all in this process's memory.
class RowSource {
public:
    virtual ~RowSource() = default;
    /// Replaces `rows` by the nodes' rows, reusing its memory.
    virtual void gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) = 0;
    /// Returns the counts since the last call. They are zero without a cache.
    virtual CacheCounts take_cache_counts() { return {}; }
};

struct FeatureOptions {
    /// Scales each row so that its absolute values sum to 1.
    bool normalize = false;
    float dropout = 0;
    std::int64_t seed = 0;
    bool for_training = true;
    /// Set for a first layer that cannot read rows in place.
    bool always_fetch = false;
    /// If set, the rows come from this source, and the store's features only give their shape and
    /// type.
    std::shared_ptr<RowSource> source = {};
    /// If a GPU holds all rows, a first layer that reads them in place reads these.
    InputRows on_gpu = {};
};

/// Serves a dataset's features to the first layer.
class FeatureStore {
public:
    FeatureStore(const Features& features, FeatureOptions options)
        : features_(features), options_(std::move(options)) {}

    const Features& features() const { return features_; }
    const FeatureOptions& options() const { return options_; }

    /// Whether the first layer can read the mapped matrix itself, so that nothing need be fetched.
    bool is_read_in_place() const {
        return !options_.always_fetch && !options_.source && !features_.is_sparse() &&
               !options_.normalize && options_.dropout == 0;
    }

    /// Fills `rows`, reusing its memory. `step` selects the dropout mask.
    void fetch(std::span<const NodeId> nodes, std::int64_t step, FeatureRows& rows) const;

private:
    /// Where the rows of some nodes are.
    struct Located {
        Features matrix;
        std::span<const NodeId> nodes;
        /// Whether the matrix holds only these nodes' rows, in order.
        bool is_gathered = false;

        NodeId row(std::int64_t index) const { return is_gathered ? NodeId(index) : nodes[index]; }
    };

    float row_scale(std::span<const float> row) const;
    /// `rows` may alias the matrix.
    void fetch_dense(const Located& from, RandomKey key, std::span<float> rows) const;
    void fetch_sparse(const Located& from, RandomKey key, Adjacency& rows) const;

    Features features_;
    FeatureOptions options_;
};

}  // namespace edgewise
