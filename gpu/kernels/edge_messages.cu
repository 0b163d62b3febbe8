#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

/// Makes a piece of an edge's message, before its LeakyReLU.
struct MessageParts {
    MessageParts(const kernels::EdgeMessages& messages, const Pieces& pieces)
        : sources(messages.sources, pieces),
          destinations(messages.destinations, pieces),
          features(messages.features),
          feature_weights(messages.feature_weights, pieces),
          slope(messages.slope) {}

    __device__ Four sum(Four of_ends, EdgeId position, const Piece& piece) const {
        for (std::int64_t at = 0; features && at < features.columns; ++at)
            of_ends.add(features.row(position)[at], feature_weights.load(at, piece).floats());
        return of_ends;
    }
    __device__ float slope_at(float value) const { return value > 0 ? 1 : slope; }

    FloatRows sources;
    FloatRows destinations;
    ConstMatrix features;
    FloatRows feature_weights;
    float slope;
};

/// Here a lane takes a whole head.
struct MessageScoreRule : BasicRule {
    std::span<const std::int32_t> columns;
    Pieces of_heads;
    MessageParts parts;
    FloatRows vector;
    Matrix scores;

    __device__ std::int32_t link(std::int64_t /*row*/, EdgeId edge) const { return columns[edge]; }
    __device__ static std::int32_t load(std::int32_t source, const Piece& /*head*/) {
        return source;
    }
    __device__ void add(Nothing& /*state*/, Nothing /*own*/, std::int32_t source,
                        const Site& site) const {
        float score = 0;
        for (int index = 0; index < of_heads.per_head; ++index) {
            const auto piece = of_heads.in_head(site.piece.head, index);
            auto ends = parts.sources.load(source, piece).floats();
            ends.merge(parts.destinations.load(site.row, piece).floats());
            auto message = parts.sum(ends, site.edge, piece);
            for (float& value : message.values) value *= parts.slope_at(value);
            score += message.dot(vector.load(0, piece).floats());
        }
        scores.row(site.edge)[site.piece.head] = score;
    }
};

struct MessageSumRule : BasicRule {
    using State = Four;
    struct Link {
        EdgeId position;
        std::int32_t column;
    };
    struct Loaded {
        Packed<float> far;
        Link link;
    };

    AdjacencyView edges;
    std::span<const EdgeId> positions;
    bool is_reversed;
    MessageParts parts;
    ConstMatrix factors;
    std::int64_t feature;
    FloatRows gradient;
    Rows<float> out;

    __device__ Link link(std::int64_t /*row*/, EdgeId edge) const {
        return {is_reversed ? positions[edge] : edge, edges.columns[edge]};
    }
    __device__ Four own(std::int64_t row, const Piece& piece) const {
        return (is_reversed ? parts.sources : parts.destinations).load(row, piece).floats();
    }
    __device__ Loaded load(const Link& link, const Piece& piece) const {
        return {(is_reversed ? parts.destinations : parts.sources).load(link.column, piece), link};
    }
    __device__ void add(State& sum, Four own, const Loaded& loaded, const Site& site) const {
        const auto position = loaded.link.position;
        own.merge(loaded.far.floats());
        const auto before = parts.sum(own, position, site.piece);
        auto terms =
            gradient
                ? gradient.load(is_reversed ? loaded.link.column : site.row, site.piece).floats()
                : before;
        for (int at = 0; at < piece_size; ++at)
            terms.values[at] *= parts.slope_at(before.values[at]);
        const float factor = factors ? factors.row(position)[site.piece.head] : 1;
        sum.add(feature < 0 ? factor : factor * parts.features.row(position)[feature], terms);
    }
    __device__ void finish(const State& sum, const Four& /*own*/, std::int64_t row,
                           const Piece& piece) const {
        out.store(row, piece, sum);
    }
};

}  // namespace

void run(const Sweeper& queue, const MessageScores& task) {
    const auto heads = task.scores.columns;
    const Pieces of_heads(task.vector.columns, heads);
    queue.sweep(task.edges, Pieces(heads, heads),
                MessageScoreRule{{},
                                 task.edges.columns,
                                 of_heads,
                                 {task.messages, of_heads},
                                 {task.vector, of_heads},
                                 task.scores});
}

void run(const Sweeper& queue, const MessageSum& task) {
    const Pieces pieces(task.out.columns, task.factors ? task.factors.columns : 1);
    const auto edges = task.at_sources ? task.block.reversed : task.block.edges;
    queue.sweep(edges, pieces,
                MessageSumRule{{},
                               edges,
                               task.block.lists.reversed_positions,
                               task.at_sources,
                               {task.messages, pieces},
                               task.factors,
                               task.feature,
                               {task.gradient, pieces},
                               {task.out, pieces}});
}

}  // namespace edgewise::gpu
