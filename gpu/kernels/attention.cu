#include <cfloat>

#include "gpu/kernels/kernels.cuh"

// With g the output's gradient and k an edge's dropout factor, the gradient of an edge's score is
// α · slope · (k · g[v] · z[u] - g[v] · out[v]). That is linear in both products, so each lane sums
// its own few columns over the edges, and the lanes of a head only meet once for each node.
namespace edgewise::gpu {
namespace {

__device__ float dropout_factor(const BlockView& block, const kernels::EdgeDropout& dropout,
                                std::int64_t destination, EdgeId edge, int head,
                                std::int64_t heads) {
    if (dropout.rate == 0) return 1;
    const DropoutMask mask(dropout.key.with(block.lists.destinations[destination]), dropout.rate);
    const auto place = edge - block.edges.offsets[destination];
    return mask.keeps(heads * place + head) ? 1 / (1 - dropout.rate) : 0;
}

struct DropoutRule : EdgeDropoutFactors {
    using State = NoState;

    __device__ void add(State& /*none*/, std::int64_t row, EdgeId edge, int head) const {
        factors.row(edge)[head] = dropout_factor(block, dropout, row, edge, head, factors.columns);
    }
};

/// One head of one edge.
struct EdgeHead {
    std::int64_t source;
    std::int64_t destination;
    EdgeId edge;
    int head;
};

struct AttentionValues {
    float score;
    float attention;

    __device__ float times_slope() const { return score > 0 ? attention : attention * leaky_slope; }
};

struct AttentionLayer : Attention {
    /// How many of a sweep's columns make a head.
    int pieces_per_head = 1;

    __device__ EdgeHead into(std::int64_t destination, EdgeId edge, int piece) const {
        return {block.edges.columns[edge], destination, edge, piece / pieces_per_head};
    }
    __device__ float score_of(const EdgeHead& at) const {
        const float sum =
            source_scores.row(at.source)[at.head] + destination_scores.row(at.destination)[at.head];
        return sum > 0 ? sum : sum * leaky_slope;
    }
    __device__ AttentionValues computed(const EdgeHead& at) const {
        const float score = score_of(at);
        const auto softmax = Floats<2>::in(statistics.row(at.destination), at.head);
        return {score, expf(score - softmax.values[0]) / softmax.values[1]};
    }
    __device__ AttentionValues recalled(const EdgeHead& at) const {
        if (!stashed_scores) return computed(at);
        return {stashed_scores.row(at.edge)[at.head], stashed_attention.row(at.edge)[at.head]};
    }
    __device__ float kept(const EdgeHead& at) const {
        return dropout_factor(block, dropout, at.destination, at.edge, at.head,
                              source_scores.columns);
    }
};

/// An online softmax: finds the largest score and the sum of exponentials in one pass.
struct SoftmaxRule : AttentionLayer {
    struct State {
        float largest = -FLT_MAX;
        float sum = 0;

        __device__ void merge(const State& other) {
            const float top = fmaxf(largest, other.largest);
            sum = sum * expf(largest - top) + other.sum * expf(other.largest - top);
            largest = top;
        }
    };

    __device__ void add(State& state, std::int64_t row, EdgeId edge, int head) const {
        state.merge({score_of(into(row, edge, head)), 1});
    }
    __device__ void finish(const State& state, std::int64_t row, int head) const {
        Floats<2>{{state.largest, state.sum}}.store(statistics.row(row), head);
    }
};

template <int Size>
struct AttendRule : AttentionLayer {
    using State = Floats<Size>;

    __device__ void add(State& sum, std::int64_t row, EdgeId edge, int piece) const {
        const auto at = into(row, edge, piece);
        const auto values = computed(at);
        if (stashed_scores && piece % pieces_per_head == 0) {
            stashed_scores.row(edge)[at.head] = values.score;
            stashed_attention.row(edge)[at.head] = values.attention;
        }
        sum.add(values.attention * kept(at), State::in(z.row(at.source), piece));
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        sum.store(out.row(row), piece);
    }
};

struct AttentionGradientLayer : AttentionLayer {
    ConstMatrix gradient;
    /// g[v] · out[v] for each piece, so that it cancels early where one edge has all the attention.
    ConstMatrix output_dots;
    /// Each column's share of the gradient of its head's score.
    Matrix shares;
};

/// Over the reversed edges: the gradients of z and of the sources' scores.
template <int Size>
struct SourceGradientRule : AttentionGradientLayer {
    struct State {
        Floats<Size> of_z;
        float of_score = 0;

        __device__ void merge(const State& other) {
            of_z.merge(other.of_z);
            of_score += other.of_score;
        }
    };
    Matrix of_z;

    __device__ void add(State& sum, std::int64_t row, EdgeId edge, int piece) const {
        const bool needs_place = stashed_scores || dropout.rate > 0;
        const EdgeHead at{row, block.reversed.columns[edge],
                          needs_place ? block.lists.reversed_positions[edge] : 0,
                          piece / pieces_per_head};
        const auto values = recalled(at);
        const float factor = kept(at);
        const auto incoming = Floats<Size>::in(gradient.row(at.destination), piece);
        sum.of_z.add(values.attention * factor, incoming);
        sum.of_score +=
            values.times_slope() * (factor * incoming.dot(Floats<Size>::in(z.row(row), piece)) -
                                    output_dots.row(at.destination)[piece]);
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        sum.of_z.store(of_z.row(row), piece);
        shares.row(row)[piece] = sum.of_score;
    }
};

template <int Size>
struct DestinationGradientRule : AttentionGradientLayer {
    using State = Floats<1>;

    __device__ void add(State& sum, std::int64_t row, EdgeId edge, int piece) const {
        const auto at = into(row, edge, piece);
        const float dot = Floats<Size>::in(gradient.row(row), piece)
                              .dot(Floats<Size>::in(z.row(at.source), piece));
        sum.values[0] +=
            recalled(at).times_slope() * (kept(at) * dot - output_dots.row(row)[piece]);
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        sum.store(shares.row(row), piece);
    }
};

void sum_by_head(const Queue& queue, ConstMatrix shares, Matrix sums) {
    const auto count = shares.columns / sums.columns;
    queue.for_each(sums.rows * sums.columns, [=] __device__(std::int64_t at) {
        float sum = 0;
        for (std::int64_t piece = 0; piece < count; ++piece) sum += shares.data[at * count + piece];
        sums.data[at] = sum;
    });
}

template <int Size>
void attention_backward(const Sweeper& queue, const AttentionBackward& task) {
    const auto& block = task.layer.block;
    const auto heads = task.layer.source_scores.columns;
    const auto pieces = task.of_z.columns / Size;
    const auto pieces_per_head = int(pieces / heads);
    auto scratch = queue.arena();
    const auto dots = scratch.make<float>(task.gradient.rows * pieces);
    const float* gradient = task.gradient.data;
    const float* out = task.layer.out.data;
    queue.for_each(std::ssize(dots), [=] __device__(std::int64_t at) {
        dots[at] = Floats<Size>::in(gradient, at).dot(Floats<Size>::in(out, at));
    });
    const AttentionGradientLayer layer{
        {task.layer, pieces_per_head},
        task.gradient,
        {dots.data(), task.gradient.rows, pieces},
        {scratch.make<float>(task.of_z.rows * pieces).data(), task.of_z.rows, pieces}};
    queue.sweep(block.reversed, pieces, SourceGradientRule<Size>{layer, task.of_z});
    sum_by_head(queue, layer.shares, task.of_source_scores);
    queue.sweep(block.edges, pieces, DestinationGradientRule<Size>{layer});
    sum_by_head(queue, layer.shares, task.of_destination_scores);
}

}  // namespace

void run(const Sweeper& queue, const EdgeDropoutFactors& task) {
    queue.sweep(task.block.edges, task.factors.columns, DropoutRule{task});
}

void run(const Sweeper& queue, const Attention& task) {
    const auto& edges = task.block.edges;
    const auto heads = task.source_scores.columns;
    const auto head_width = int(task.z.columns / heads);
    queue.sweep(edges, heads, SoftmaxRule{{task}});
    if (fits_vectors(head_width, {task.z, task.out})) {
        queue.sweep(edges, task.z.columns / 4, AttendRule<4>{{task, head_width / 4}});
    } else {
        queue.sweep(edges, task.z.columns, AttendRule<1>{{task, head_width}});
    }
}

void run(const Sweeper& queue, const AttentionBackward& task) {
    const auto& layer = task.layer;
    const bool has_vectors = fits_vectors(layer.z.columns / layer.source_scores.columns,
                                          {layer.z, layer.out, task.gradient, task.of_z});
    (has_vectors ? attention_backward<4> : attention_backward<1>)(queue, task);
}

}  // namespace edgewise::gpu
