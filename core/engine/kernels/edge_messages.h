#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/graph/block.h"

// Layers with a non-linearity on each edge, such as GATv2 and GINE. The kernels make an edge's
// message in registers whenever they need it, and never store one.
namespace edgewise::kernels {

/// The message of an edge e = u→v is
/// LeakyReLU(sources[u] + destinations[v] + features[e] · feature_weights).
struct EdgeMessages {
    ConstMatrix sources;
    /// With a stride of 0, this is a bias.
    ConstMatrix destinations;
    /// These two may be absent.
    ConstMatrix features;
    ConstMatrix feature_weights;
    /// 0 gives ReLU.
    float slope = 0;
};

/// scores[e, h] = message[e, h] · vector[h], for each head h. `vector` is one row.
void score_messages(const Adjacency& edges, const EdgeMessages& messages, ConstMatrix vector,
                    Matrix scores);

/// out[v] = Σ factors[e] · message[e] over v's edges. `factors` has one column, or is absent.
void sum_messages(const Adjacency& edges, const EdgeMessages& messages, ConstMatrix factors,
                  Matrix out);

/// The gradient of message[e, h] is factors[e, h] · rows[v, h], at its destination v. For scores,
/// the factors are their gradient and `rows` is the vector, with a stride of 0.
struct MessageGradient {
    /// If absent, there is one head and all factors are 1.
    ConstMatrix factors;
    ConstMatrix rows;
};

struct MessageInputGradients {
    Matrix sources;
    /// A row for each destination, even for a bias.
    Matrix destinations;
    /// A row for each feature, and then one more with Σ factors · message.
    Matrix totals;
};

void message_gradients(const Block& block, const EdgeMessages& messages,
                       const MessageGradient& gradient, const MessageInputGradients& result);

}  // namespace edgewise::kernels
