#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

/// The common case of an EdgeSum, in which an edge only needs its source and its weight.
template <typename T>
struct SumRule : BasicRule {
    using State = Four;
    struct Link {
        std::int32_t source;
        float weight;
    };
    struct Loaded {
        Packed<std::remove_const_t<T>> values;
        float weight;
    };

    AdjacencyView edges;
    Rows<T> x;
    RowWriter out;
    RowEnder ender;

    __device__ Link link(std::int64_t /*row*/, EdgeId edge) const {
        return {edges.columns[edge], edges.weights.empty() ? 1 : edges.weights[edge]};
    }
    __device__ Loaded load(const Link& link, const Piece& piece) const {
        return {x.load(link.source, piece), link.weight};
    }
    __device__ static void add(State& sum, Nothing /*own*/, const Loaded& loaded,
                               const Site& /*site*/) {
        sum.add(loaded.weight, loaded.values.floats());
    }
    __device__ void finish(State sum, Nothing /*own*/, std::int64_t row, const Piece& piece) const {
        if (!edges.row_scales.empty()) sum.scale(edges.row_scales[row]);
        out.store(row, piece, ender.ended(sum, row, piece));
    }
};

/// An EdgeSum whose rows or head weights are stored by edge.
struct EdgeValueSumRule : SumRule<const float> {
    struct Link {
        EdgeId position;
        std::int32_t source;
        float weight;
    };

    std::span<const EdgeId> positions;
    ConstMatrix head_weights;
    bool x_is_by_edge;

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): rules bind at compile time
    __device__ Link link(std::int64_t row, EdgeId edge) const {
        const auto plain = SumRule::link(row, edge);
        return {positions.empty() ? edge : positions[edge], plain.source, plain.weight};
    }
    __device__ Loaded load(const Link& link, const Piece& piece) const {
        return {
            x.load(x_is_by_edge ? link.position : link.source, piece),
            head_weights ? link.weight * head_weights.row(link.position)[piece.head] : link.weight};
    }
};

struct SpreadRule : BasicRule {
    std::span<const std::int32_t> sources;
    FloatRows x;
    Rows<float> out;

    __device__ std::int32_t link(std::int64_t row, EdgeId edge) const {
        return sources.empty() ? std::int32_t(row) : sources[edge];
    }
    __device__ Packed<float> load(std::int32_t node, const Piece& piece) const {
        return x.load(node, piece);
    }
    __device__ void add(Nothing& /*state*/, Nothing /*own*/, const Packed<float>& loaded,
                        const Site& site) const {
        out.store(site.edge, site.piece, loaded.floats());
    }
};

/// Here a lane takes a whole head.
struct DotsRule : BasicRule {
    std::span<const std::int32_t> sources;
    Pieces of_heads;
    FloatRows of_sources;
    FloatRows of_destinations;
    Matrix out;

    __device__ std::int32_t link(std::int64_t /*row*/, EdgeId edge) const { return sources[edge]; }
    __device__ static std::int32_t load(std::int32_t source, const Piece& /*head*/) {
        return source;
    }
    __device__ void add(Nothing& /*state*/, Nothing /*own*/, std::int32_t source,
                        const Site& site) const {
        float sum = 0;
        for (int index = 0; index < of_heads.per_head; ++index) {
            const auto piece = of_heads.in_head(site.piece.head, index);
            sum += of_sources.load(source, piece)
                       .floats()
                       .dot(of_destinations.load(site.row, piece).floats());
        }
        out.row(site.edge)[site.piece.head] = sum;
    }
};

struct MaximumRule : BasicRule {
    struct State {
        Four largest;
        /// For each maximum, the position of its edge in the row, counted from 1. 0 means no edge
        /// yet.
        std::int32_t places[piece_size] = {};

        /// A NaN wins, so that it propagates.
        __device__ void take(int at, float value, std::int32_t place, bool wins_tie) {
            const float held = largest.values[at];
            if (places[at] == 0 || value > held || std::isnan(value) ||
                (wins_tie && value == held)) {
                largest.values[at] = value;
                places[at] = place;
            }
        }
        /// The first edge wins a tie.
        __device__ void merge(const State& other) {
            for (int at = 0; at < piece_size; ++at) {
                const auto place = other.places[at];
                if (place != 0) take(at, other.largest.values[at], place, place < places[at]);
            }
        }
    };

    AdjacencyView edges;
    bool x_is_by_edge;
    FloatRows x;
    FloatRows addend;
    Rows<float> out;
    /// The winners' bits, so that they are stored four at a time too.
    Rows<float> winners;

    __device__ std::int32_t link(std::int64_t /*row*/, EdgeId edge) const {
        return x_is_by_edge ? std::int32_t(edge) : edges.columns[edge];
    }
    __device__ EdgeId own(std::int64_t row, const Piece& /*piece*/) const {
        return edges.offsets[row];
    }
    __device__ Packed<float> load(std::int32_t row_of_x, const Piece& piece) const {
        return x.load(row_of_x, piece);
    }
    __device__ static void add(State& state, EdgeId first, const Packed<float>& loaded,
                               const Site& site) {
        for (int at = 0; at < piece_size; ++at)
            state.take(at, loaded.values[at], std::int32_t(site.edge - first + 1), false);
    }
    __device__ void finish(const State& state, EdgeId first, std::int64_t row,
                           const Piece& piece) const {
        const bool has_edges = state.places[0] != 0;
        auto result = state.largest;
        if (has_edges && addend) result.merge(addend.load(row, piece).floats());
        out.store(row, piece, result);
        for (int at = 0; at < piece_size; ++at) {
            result.values[at] =
                __uint_as_float(has_edges ? link(row, first + state.places[at] - 1) : -1);
        }
        winners.store(row, piece, result);
    }
};

}  // namespace

void run(const Sweeper& queue, const EdgeSum& task) {
    const Pieces pieces(shape_of(task.out).columns,
                        task.head_weights ? task.head_weights.columns : 1);
    const auto rule_for = [&]<typename T>(MatrixView<T> x) {
        return SumRule<T>{{}, task.edges, {x, pieces}, {task.out, pieces}, {task.ending, pieces}};
    };
    if (task.head_weights || task.x_is_by_edge) {
        queue.sweep(task.edges, pieces,
                    EdgeValueSumRule{rule_for(std::get<ConstMatrix>(task.x)), task.positions,
                                     task.head_weights, task.x_is_by_edge});
    } else {
        std::visit([&](auto x) { queue.sweep(task.edges, pieces, rule_for(x)); }, task.x);
    }
}

void run(const Sweeper& queue, const EdgeSpread& task) {
    const Pieces pieces(task.out.columns);
    const auto sources = task.edges.columns.first(task.from_sources ? task.edges.entries() : 0);
    queue.sweep(task.edges, pieces, SpreadRule{{}, sources, {task.x, pieces}, {task.out, pieces}});
}

void run(const Sweeper& queue, const EdgeDots& task) {
    const auto heads = task.out.columns;
    const Pieces of_heads(task.of_sources.columns, heads);
    queue.sweep(task.edges, Pieces(heads, heads),
                DotsRule{{},
                         task.edges.columns,
                         of_heads,
                         {task.of_sources, of_heads},
                         {task.of_destinations, of_heads},
                         task.out});
}

void run(const Sweeper& queue, const EdgeMaximum& task) {
    const Pieces pieces(task.out.columns);
    const Matrix winners{reinterpret_cast<float*>(task.winners.data), task.out.rows,
                         task.out.columns};
    queue.sweep(task.edges, pieces,
                MaximumRule{{},
                            task.edges,
                            task.x_is_by_edge,
                            {task.x, pieces},
                            {task.addend, pieces},
                            {task.out, pieces},
                            {winners, pieces}});
}

/// The only atomic sum. EdgeConv then needs no reversed edges, but the rounding varies between
/// runs.
void run(const Sweeper& queue, const EdgeMaximumBackward& task) {
    queue.for_each_warp(task.gradient.rows, [=] __device__(std::int64_t row, int lane) {
        for (int column = lane; column < task.gradient.columns; column += warp_size) {
            const auto winner = task.winners.row(row)[column];
            const float gradient = task.gradient.row(row)[column];
            if (winner >= 0) atomicAdd(&task.of_x.row(winner)[column], gradient);
            if (task.of_addend) task.of_addend.row(row)[column] = winner >= 0 ? gradient : 0;
        }
    });
}

}  // namespace edgewise::gpu
