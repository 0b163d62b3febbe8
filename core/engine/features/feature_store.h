#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/cache_counts.h"
#include "core/base/random.h"
#include "core/graph/adjacency.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// The feature rows of some nodes: `dense` if the dataset's are, otherwise `sparse`.
struct FeatureRows {
    std::vector<float> dense;
    Adjacency sparse;
    /// The transpose of `sparse`, for the first layer's weight gradient.
    Adjacency sparse_reversed;

    /// Only for rows on a GPU: the dense ones, and the owner of all.
    std::span<const float> dense_on_gpu = {};
    std::shared_ptr<const void> gpu_memory = {};
};

/// Feature rows that are not all in this process.
class RowSource {
public:
    virtual ~RowSource() = default;
    /// Replaces `rows` by those of the nodes, reusing its memory.
    virtual void gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) = 0;
    /// Since the last call. Zero without a cache.
    virtual CacheCounts take_cache_counts() { return {}; }
};

struct FeatureOptions {
    /// Scales each row so that its absolute values sum to 1.
    bool normalize = false;
    float dropout = 0;
    std::int64_t seed = 0;
    bool for_training = true;
    /// For a first layer that cannot read rows in place.
    bool always_fetch = false;
    /// If set, the rows come from there, and the store's features only give their form.
    std::shared_ptr<RowSource> source = {};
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

    /// Fills `rows`, reusing its memory. `step` keys the dropout.
    void fetch(std::span<const NodeId> nodes, std::int64_t step, FeatureRows& rows) const;

private:
    /// Where the rows of some nodes are.
    struct Located {
        Features matrix;
        std::span<const NodeId> nodes;
        /// Whether the matrix has just their rows, in order.
        bool is_gathered = false;

        NodeId row(std::int64_t index) const { return is_gathered ? NodeId(index) : nodes[index]; }
    };

    float row_scale(std::span<const float> row) const;
    /// `rows` may be the matrix itself.
    void fetch_dense(const Located& from, RandomKey key, std::span<float> rows) const;
    void fetch_sparse(const Located& from, RandomKey key, Adjacency& rows) const;

    Features features_;
    FeatureOptions options_;
};

}  // namespace edgewise
