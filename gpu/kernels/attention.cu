#include <cfloat>

#include "gpu/kernels/kernels.cuh"

// With g the output's gradient and k an edge's dropout factor, the gradient of an edge's score is
// α · slope · (k · g[v] · z[u] - g[v] · out[v]). That is linear in both products, so each lane sums
// its own piece over the edges, and the lanes of a head only meet once for each node.
//
// Over a destination's edges, these gradients would sum to zero if the slope were the same for all.
// So only edges with a positive score count, and the forward pass sums what they need. Each pass is
// then a single sweep.
namespace edgewise::gpu {
namespace {

/// Which of a destination's edges are dropped.
struct EdgeMask {
    std::uint32_t offset;
    std::uint32_t salt;

    __device__ static EdgeMask of(const BlockView& block, const kernels::EdgeDropout& dropout,
                                  std::int64_t destination) {
        if (dropout.rate == 0) return {};
        const DropoutMask mask(dropout.key.with(block.lists.destinations[destination]), 0);
        return {mask.offset, mask.salt};
    }

    /// `element` is the edge's position in its row times the number of heads, plus the head.
    __device__ float factor(float rate, std::int64_t element) const {
        if (rate == 0) return 1;
        DropoutMask mask({}, rate);
        mask.offset = offset;
        mask.salt = salt;
        return mask.keeps(element) ? 1 / (1 - rate) : 0;
    }
};

struct DropoutRule : BasicRule, EdgeDropoutFactors {
    __device__ static Nothing link(std::int64_t /*row*/, EdgeId /*edge*/) { return {}; }
    __device__ EdgeMask own(std::int64_t row, const Piece& /*head*/) const {
        return EdgeMask::of(block, dropout, row);
    }
    __device__ static Nothing load(Nothing /*link*/, const Piece& /*head*/) { return {}; }
    __device__ void add(Nothing& /*state*/, EdgeMask mask, Nothing /*loaded*/,
                        const Site& site) const {
        const auto place = site.edge - block.edges.offsets[site.row];
        factors.row(site.edge)[site.piece.head] =
            mask.factor(dropout.rate, place * factors.columns + site.piece.head);
    }
};

__device__ float leaky(float sum) {
    return sum > 0 ? sum : sum * leaky_slope;
}

/// A destination's entry in `Attention::statistics`, for one head.
struct alignas(16) Softmax {
    float own_score;
    float largest;
    float inverse_sum;
};

struct AttentionLayer : BasicRule {
    BlockView block;
    kernels::EdgeDropout dropout;
    int heads;
    FloatRows z;
    float* source_scores;
    Softmax* softmaxes;
    float* stashed_scores;
};

AttentionLayer layer_of(const Attention& task, const Pieces& pieces) {
    return {{},
            task.block,
            task.dropout,
            int(task.source_scores.columns),
            {task.z, pieces},
            task.source_scores.data,
            reinterpret_cast<Softmax*>(task.statistics.data),
            task.stashed_scores.data};
}

/// An online softmax: the sums are kept relative to the largest score so far.
struct AttendRule : AttentionLayer {
    struct State {
        float largest = -FLT_MAX;
        float sum = 0;
        float positive_sum = 0;
        Four all;
        Four positive;

        __device__ void scale(float factor) {
            sum *= factor;
            positive_sum *= factor;
            all.scale(factor);
            positive.scale(factor);
        }
        /// Returns the weight of a term with this score.
        __device__ float make_room_for(float score) {
            const float ratio = __expf(-fabsf(score - largest));
            const bool is_largest = score > largest;
            scale(is_largest ? ratio : 1);
            largest = is_largest ? score : largest;
            return is_largest ? 1 : ratio;
        }
        __device__ void merge(const State& other) {
            const float weight = make_room_for(other.largest);
            sum += weight * other.sum;
            positive_sum += weight * other.positive_sum;
            all.add(weight, other.all);
            positive.add(weight, other.positive);
        }
    };
    struct Own {
        float score;
        EdgeMask mask;
        EdgeId first_edge;
    };
    struct Loaded {
        Packed<float> z;
        float score;
    };

    RowEnder ender;
    Rows<float> out;
    Rows<float> score_effects;

    __device__ std::int32_t link(std::int64_t /*row*/, EdgeId edge) const {
        return block.edges.columns[edge];
    }
    __device__ Own own(std::int64_t row, const Piece& piece) const {
        return {softmaxes[row * heads + piece.head].own_score, EdgeMask::of(block, dropout, row),
                block.edges.offsets[row]};
    }
    __device__ Loaded load(std::int64_t source, const Piece& piece) const {
        return {z.load(source, piece), source_scores[source * heads + piece.head]};
    }
    __device__ void add(State& state, const Own& own, const Loaded& loaded,
                        const Site& site) const {
        const int head = site.piece.head;
        const float score = leaky(loaded.score + own.score);
        if (stashed_scores != nullptr && site.piece.starts_head)
            stashed_scores[site.edge * heads + head] = score;
        const float weight = state.make_room_for(score);
        const float kept =
            weight * own.mask.factor(dropout.rate, (site.edge - own.first_edge) * heads + head);
        state.sum += weight;
        state.positive_sum += score > 0 ? weight : 0;
        state.all.add(kept, loaded.z.floats());
        state.positive.add(score > 0 ? kept : 0, loaded.z.floats());
    }
    __device__ void finish(State state, const Own& /*own*/, std::int64_t row,
                           const Piece& piece) const {
        const float inverse_sum = state.sum == 0 ? 0 : 1 / state.sum;
        const float positive_share = state.sum == 0 ? 0 : state.positive_sum / state.sum;
        if (piece.starts_head) {
            softmaxes[row * heads + piece.head].largest = state.largest;
            softmaxes[row * heads + piece.head].inverse_sum = inverse_sum;
        }
        if (score_effects) {
            state.positive.add(-positive_share, state.all);
            state.positive.scale(inverse_sum * (1 - leaky_slope));
            score_effects.store(row, piece, state.positive);
        }
        state.all.scale(inverse_sum);
        out.store(row, piece, ender.ended(state.all, row, piece));
    }
};

/// An edge of the reversed graph. Stashed scores and dropout also need to know where it came from.
template <bool IsPlaced>
struct ReversedLink {
    std::int32_t destination;
};
template <>
struct ReversedLink<true> {
    std::int32_t destination;
    std::int32_t place;
    EdgeId position;
    EdgeMask mask;
};

/// Over the reversed edges: the gradient of z, and each piece's share of its score's gradient.
template <bool IsPlaced>
struct SourceGradientRule : AttentionLayer {
    struct State {
        Four of_z;
        float of_score = 0;

        __device__ void merge(const State& other) {
            of_z.merge(other.of_z);
            of_score += other.of_score;
        }
    };
    struct Own {
        Four z;
        float score;
    };
    struct Loaded {
        Packed<float> gradient;
        Softmax softmax;
        float output_dot;
        float stashed_score;
        float kept;
    };

    FloatRows gradient;
    /// g[v] · out[v] for each piece, so that it cancels early where one edge has all the attention.
    ConstMatrix output_dots;
    Rows<float> of_z;
    Matrix shares;

    __device__ ReversedLink<IsPlaced> link(std::int64_t /*row*/, EdgeId edge) const {
        const auto destination = block.reversed.columns[edge];
        if constexpr (IsPlaced) {
            const auto position = block.lists.reversed_positions[edge];
            const auto place = dropout.rate > 0 ? position - block.edges.offsets[destination] : 0;
            return {destination, std::int32_t(place), position,
                    EdgeMask::of(block, dropout, destination)};
        } else {
            return {destination};
        }
    }
    __device__ Own own(std::int64_t row, const Piece& piece) const {
        return {z.load(row, piece).floats(), source_scores[row * heads + piece.head]};
    }
    __device__ Loaded load(const ReversedLink<IsPlaced>& link, const Piece& piece) const {
        const std::int64_t destination = link.destination;
        Loaded loaded{gradient.load(destination, piece),
                      softmaxes[destination * heads + piece.head],
                      output_dots.row(destination)[piece.index], 0, 1};
        if constexpr (IsPlaced) {
            if (stashed_scores != nullptr)
                loaded.stashed_score = stashed_scores[link.position * heads + piece.head];
            loaded.kept =
                link.mask.factor(dropout.rate, std::int64_t{link.place} * heads + piece.head);
        }
        return loaded;
    }
    __device__ void add(State& sum, const Own& own, const Loaded& loaded,
                        const Site& /*site*/) const {
        const float score = IsPlaced && stashed_scores != nullptr
                                ? loaded.stashed_score
                                : leaky(own.score + loaded.softmax.own_score);
        const float attention = __expf(score - loaded.softmax.largest) * loaded.softmax.inverse_sum;
        const auto incoming = loaded.gradient.floats();
        sum.of_z.add(attention * loaded.kept, incoming);
        sum.of_score += (score > 0 ? attention : attention * leaky_slope) *
                        (loaded.kept * incoming.dot(own.z) - loaded.output_dot);
    }
    __device__ void finish(const State& sum, const Own& /*own*/, std::int64_t row,
                           const Piece& piece) const {
        of_z.store(row, piece, sum.of_z);
        shares.row(row)[piece.index] = sum.of_score;
    }
};

/// The attention vectors, each as one row like z's.
struct AttentionVectors {
    AttentionVectors(const Attention& task, const Pieces& pieces)
        : source({task.source_vectors.data, 1, task.z.columns}, pieces),
          destination({task.destination_vectors.data, 1, task.z.columns}, pieces) {}

    FloatRows source;
    FloatRows destination;
};

void score_nodes(const Queue& queue, const Attention& task, const Pieces& pieces) {
    const auto layer = layer_of(task, pieces);
    const AttentionVectors vectors(task, pieces);
    const auto destinations = task.out.rows;
    for_each_piece(queue, task.z.rows, Pieces(layer.heads, layer.heads),
                   [=] __device__(std::int64_t row, const Piece& head) {
                       float as_source = 0;
                       float as_destination = 0;
                       for (int index = 0; index < pieces.per_head; ++index) {
                           const auto piece = pieces.in_head(head.head, index);
                           const auto z = layer.z.load(row, piece).floats();
                           as_source += z.dot(vectors.source.load(0, piece).floats());
                           as_destination += z.dot(vectors.destination.load(0, piece).floats());
                       }
                       const auto at = row * layer.heads + head.head;
                       layer.source_scores[at] = as_source;
                       if (row < destinations) layer.softmaxes[at].own_score = as_destination;
                   });
}

/// Fills in, for each piece, g · out and that piece's share of the destination's score's gradient.
void multiply_by_gradient(const Queue& queue, const AttentionBackward& task, const Pieces& pieces,
                          Matrix output_dots, Matrix shares) {
    const FloatRows gradient(task.gradient, pieces);
    const FloatRows out(task.layer.out, pieces);
    const FloatRows score_effects(task.layer.score_effects, pieces);
    const FloatRows bias(task.layer.ending.bias, pieces);
    const float survivors = 1 - task.layer.ending.activation.dropout;
    for_each_piece(
        queue, gradient.rows, pieces, [=] __device__(std::int64_t row, const Piece& piece) {
            const auto incoming = gradient.load(row, piece).floats();
            // This undoes the ending wherever the gradient is not zero.
            auto sums = out.load(row, piece).floats();
            sums.scale(survivors);
            if (bias) sums.add(-1, bias.load(0, piece).floats());
            output_dots.row(row)[piece.index] = incoming.dot(sums);
            shares.row(row)[piece.index] = incoming.dot(score_effects.load(row, piece).floats());
        });
}

/// Passes the scores' gradients on to z and to the attention vectors.
void score_nodes_backward(const Queue& queue, const AttentionBackward& task, const Pieces& pieces,
                          ConstMatrix source_shares, ConstMatrix destination_shares) {
    const FloatRows z(task.layer.z, pieces);
    const Rows<float> of_z(task.of_z, pieces);
    const AttentionVectors vectors(task.layer, pieces);
    float* of_source = task.of_source_vectors.data;
    float* of_destination = task.of_destination_vectors.data;
    sum_over_rows<2 * piece_size>(
        queue, z.rows, pieces,
        [=] __device__(std::int64_t row, const Piece& piece) -> Floats<2 * piece_size> {
            float as_source = 0;
            float as_destination = 0;
            for (int at = piece.head * pieces.per_head, left = pieces.per_head; left > 0;
                 ++at, --left) {
                as_source += source_shares.row(row)[at];
                if (row < destination_shares.rows)
                    as_destination += destination_shares.row(row)[at];
            }
            auto sum = of_z.load(row, piece).floats();
            sum.add(as_source, vectors.source.load(0, piece).floats());
            sum.add(as_destination, vectors.destination.load(0, piece).floats());
            const auto own = z.load(row, piece);
            of_z.store(row, piece, sum);
            Floats<2 * piece_size> terms;
            for (int at = 0; at < piece_size; ++at) {
                terms.values[at] = as_source * own.values[at];
                terms.values[piece_size + at] = as_destination * own.values[at];
            }
            return terms;
        },
        [=] __device__(const Piece& piece, int which, float sum) {
            const int at = which % piece_size;
            if (at < piece.count)
                (which == at ? of_source : of_destination)[piece.column + at] = sum;
        });
}

}  // namespace

void run(const Sweeper& queue, const EdgeDropoutFactors& task) {
    const auto heads = task.factors.columns;
    queue.sweep(task.block.edges, Pieces(heads, heads), DropoutRule{{}, task});
}

void run(const Sweeper& queue, const Attention& task) {
    const Pieces pieces(task.z.columns, task.source_scores.columns);
    score_nodes(queue, task, pieces);
    queue.sweep(task.block.edges, pieces,
                AttendRule{layer_of(task, pieces),
                           {task.ending, pieces},
                           {task.out, pieces},
                           {task.score_effects, pieces}});
}

void run(const Sweeper& queue, const AttentionBackward& task) {
    const auto& layer = task.layer;
    const Pieces pieces(layer.z.columns, layer.source_scores.columns);
    auto scratch = queue.arena();
    const auto by_piece = [&](std::int64_t rows) {
        return Matrix{scratch.make<float>(rows * pieces.count).data(), rows, pieces.count};
    };
    const auto output_dots = by_piece(layer.out.rows);
    const auto destination_shares = by_piece(layer.out.rows);
    const auto source_shares = by_piece(layer.z.rows);
    multiply_by_gradient(queue, task, pieces, output_dots, destination_shares);
    const auto sweep = [&]<bool IsPlaced>(std::bool_constant<IsPlaced>) {
        queue.sweep(layer.block.reversed, pieces,
                    SourceGradientRule<IsPlaced>{layer_of(layer, pieces),
                                                 {task.gradient, pieces},
                                                 output_dots,
                                                 {task.of_z, pieces},
                                                 source_shares});
    };
    layer.stashed_scores || layer.dropout.rate > 0 ? sweep(std::true_type())
                                                   : sweep(std::false_type());
    score_nodes_backward(queue, task, pieces, source_shares, destination_shares);
}

}  // namespace edgewise::gpu
