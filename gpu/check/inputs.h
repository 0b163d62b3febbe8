#pragma once

#include <string>

#include "core/graph/node_data.h"

namespace edgewise::gpu_check {

struct InputSize {
    NodeId nodes = 0;
    std::int64_t edges = 0;
    std::int64_t width = 0;
};

/// Degrees fall off as a power, both ways. There are loops, duplicates and nodes without edges.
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
