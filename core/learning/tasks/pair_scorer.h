#pragma once

#include "core/graph/known_links.h"
#include "core/learning/models/decoder.h"
#include "core/learning/training/evaluator.h"

namespace edgewise {

/// Applies a decoder to the embeddings of all nodes, without gradients and in bounded memory.
/// Results are on the CPU. The decoder must outlive this object.
class PairScorer {
public:
    /// The embeddings are on the decoder's device.
    PairScorer(const Decoder& decoder, Tensor embeddings)
        : decoder_(decoder), embeddings_(std::move(embeddings)) {}

    bool has_finite_embeddings() const;
    /// A row of outputs for each pair. If the decoder reads the pairs' own features, they have a
    /// row each in `features`, on the CPU.
    Tensor outputs(std::span<const NodePair> pairs, const Tensor& features = {}) const;
    /// A row for each anchor, with a score for each candidate.
    Tensor scores(std::int32_t query, std::span<const NodeId> anchors, NodeRange candidates) const;

    /// How many anchors to pass to `scores` at a time.
    static std::int64_t anchors_at_once(std::int64_t candidates);

private:
    Tensor rows_of(std::span<const NodeId> nodes) const;

    const Decoder& decoder_;
    Tensor embeddings_;
};

}  // namespace edgewise
