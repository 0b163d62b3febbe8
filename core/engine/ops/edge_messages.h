#pragma once

#include "core/engine/kernels/edge_messages.h"
#include "core/engine/ops/tensors.h"

// `kernels::EdgeMessages` with gradients. The block must be compact, and a backward pass needs its
// `reversed_positions`.
namespace edgewise::ops {

struct Messages {
    /// A row for each source.
    Tensor sources;
    /// A row for each destination, or one row for all.
    Tensor destinations;
    /// A row for each edge, which gets no gradient, and a row for each feature. Both may be
    /// undefined.
    Tensor features = {};
    Tensor feature_weights = {};
    float slope = 0;
};

/// A row for each edge, made from separate operators. It also works in float64.
Tensor stored_messages(const Shared<Block>& block, const Messages& messages);

/// For each edge and head, the message times that head's row of `vectors`.
Tensor message_scores(const Shared<Block>& block, const Messages& messages, const Tensor& vectors);

/// For each destination, the sum of its messages times the block's weights, but not its row scale.
Tensor message_sums(const Shared<Block>& block, const Messages& messages);

/// What the kernels of each device compute. Without `factors`, all are 1.
struct MessageKernels {
    static Tensor scores(const Block& block, const Messages& messages, const Tensor& vectors);
    static Tensor sums(const Block& block, const Messages& messages, const Tensor& factors);
    /// The members of `kernels::MessageInputGradients`. `rows` may be one row for all.
    static std::array<Tensor, 3> gradients(const Block& block, const Messages& messages,
                                           const Tensor& factors, const Tensor& rows);
};

/// A matrix of one row stands for that row repeated.
inline ConstMatrix repeating_if_one_row(ConstMatrix rows) {
    if (rows.rows == 1) rows.stride = 0;
    return rows;
}

/// `view` gives a tensor's matrix on its device.
inline kernels::EdgeMessages views_of(const Messages& messages, Matrix (*view)(const Tensor&)) {
    return {view(messages.sources), repeating_if_one_row(view(messages.destinations)),
            view(messages.features), view(messages.feature_weights), messages.slope};
}

}  // namespace edgewise::ops
