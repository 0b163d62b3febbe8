#pragma once

#include "core/graph/node_data.h"

namespace edgewise {

/// A model's logits for some nodes, a row for each, beside their true labels.
struct Predictions {
    std::span<const float> logits;
    Labels labels;

    NodeId rows() const { return NodeId(std::ssize(logits) / labels.classes); }
    std::span<const float> row(NodeId at) const {
        return logits.subspan(std::size_t(at) * labels.classes, labels.classes);
    }
};

}  // namespace edgewise
