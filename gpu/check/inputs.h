#pragma once

#include <string>

#include "core/graph/node_data.h"

namespace edgewise::gpu_check {

struct InputSize {
    NodeId nodes = 0;
    std::int64_t edges = 0;
    std::int64_t width = 0;
};

/// A graph with power-law in-degrees and out-degrees, self-loops, duplicate edges and isolated
/// nodes.
GraphArrays skewed_graph(const InputSize& size);
FeatureArrays random_features(const InputSize& size);

/// One line of the report.
struct Outcome {
    std::string name;
    /// Empty if it agrees with the reference.
    std::string fault = {};
    double milliseconds = 0;
    std::int64_t peak_bytes = 0;
};

}  // namespace edgewise::gpu_check
