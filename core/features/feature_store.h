#pragma once

#include <span>
#include <vector>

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
};

struct FeatureOptions {
    /// Scales each row so that its absolute values sum to 1.
    bool normalize = false;
    float dropout = 0;
    std::int64_t seed = 0;
    bool for_training = true;
    /// For a first layer that cannot read rows in place.
    bool always_fetch = false;
};

/// Serves a dataset's features to the first layer.
class FeatureStore {
public:
    FeatureStore(const Features& features, const FeatureOptions& options)
        : features_(features), options_(options) {}

    const Features& features() const { return features_; }

    /// Whether the first layer can read the mapped matrix itself, so that nothing need be fetched.
    bool is_read_in_place() const {
        return !options_.always_fetch && !features_.is_sparse() && !options_.normalize &&
               options_.dropout == 0;
    }

    /// Fills `rows`, reusing its memory. `step` keys the dropout.
    void fetch(std::span<const NodeId> nodes, std::int64_t step, FeatureRows& rows) const;

private:
    float row_scale(NodeId node) const;
    void fetch_dense(std::span<const NodeId> nodes, RandomKey key, std::vector<float>& rows) const;
    void fetch_sparse(std::span<const NodeId> nodes, RandomKey key, Adjacency& rows) const;

    Features features_;
    FeatureOptions options_;
};

}  // namespace edgewise
