#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

template <int Size>
struct SumRule : EdgeSum {
    using State = Floats<Size>;
    int pieces_per_head;

    __device__ void add(State& sum, std::int64_t /*row*/, EdgeId edge, int piece) const {
        const auto position = positions.empty() ? edge : positions[edge];
        float factor = edges.weights.empty() ? 1 : edges.weights[edge];
        if (head_weights) factor *= head_weights.row(position)[piece / pieces_per_head];
        sum.add(factor, State::in(x.row(x_is_by_edge ? position : edges.columns[edge]), piece));
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        State scaled;
        scaled.add(edges.row_scales.empty() ? 1 : edges.row_scales[row], sum);
        scaled.store(out.row(row), piece);
    }
};

template <int Size>
struct SpreadRule : EdgeSpread {
    using State = NoState;

    __device__ void add(State& /*none*/, std::int64_t row, EdgeId edge, int piece) const {
        Floats<Size>::in(x.row(from_sources ? edges.columns[edge] : row), piece)
            .store(out.row(edge), piece);
    }
};

template <int Size>
struct DotsRule : EdgeDots {
    using State = NoState;
    int head_width;

    __device__ void add(State& /*none*/, std::int64_t row, EdgeId edge, int head) const {
        out.row(edge)[head] =
            dot_product<Size>(of_sources.row(edges.columns[edge]) + head * head_width,
                              of_destinations.row(row) + head * head_width, head_width / Size);
    }
};

template <int Size>
struct MaximumRule : EdgeMaximum {
    struct State {
        Floats<Size> largest;
        /// For each maximum, the position of its edge in the row, counted from 1. 0 means no edge
        /// yet.
        std::int32_t places[Size] = {};

        /// A NaN wins, so that it propagates, and the first edge wins a tie.
        __device__ void take(int at, float value, std::int32_t place) {
            const float held = largest.values[at];
            if (places[at] == 0 || value > held || std::isnan(value) ||
                (value == held && place < places[at])) {
                largest.values[at] = value;
                places[at] = place;
            }
        }
        __device__ void merge(const State& other) {
            for (int at = 0; at < Size; ++at) {
                if (other.places[at] != 0) take(at, other.largest.values[at], other.places[at]);
            }
        }
    };

    __device__ std::int64_t row_of_x(EdgeId edge) const {
        return x_is_by_edge ? edge : edges.columns[edge];
    }
    __device__ void add(State& state, std::int64_t row, EdgeId edge, int piece) const {
        const auto loaded = Floats<Size>::in(x.row(row_of_x(edge)), piece);
        const auto place = std::int32_t(edge - edges.offsets[row] + 1);
        for (int at = 0; at < Size; ++at) state.take(at, loaded.values[at], place);
    }
    __device__ void finish(const State& state, std::int64_t row, int piece) const {
        const bool has_edges = state.places[0] != 0;
        auto result = state.largest;
        if (has_edges && addend) result.add(1, Floats<Size>::in(addend.row(row), piece));
        result.store(out.row(row), piece);
        for (int at = 0; at < Size; ++at) {
            winners.row(row)[piece * Size + at] =
                has_edges ? std::int32_t(row_of_x(edges.offsets[row] + state.places[at] - 1)) : -1;
        }
    }
};

}  // namespace

void run(const Sweeper& queue, const EdgeSum& task) {
    const auto width = task.out.columns;
    const auto head_width = int(task.head_weights ? width / task.head_weights.columns : width);
    if (fits_vectors(head_width, {task.x, task.out})) {
        queue.sweep(task.edges, width / 4, SumRule<4>{task, head_width / 4});
    } else {
        queue.sweep(task.edges, width, SumRule<1>{task, head_width});
    }
}

void run(const Sweeper& queue, const EdgeSpread& task) {
    if (fits_vectors(task.out.columns, {task.x, task.out})) {
        queue.sweep(task.edges, task.out.columns / 4, SpreadRule<4>{task});
    } else {
        queue.sweep(task.edges, task.out.columns, SpreadRule<1>{task});
    }
}

void run(const Sweeper& queue, const EdgeDots& task) {
    const auto heads = task.out.columns;
    const auto head_width = int(task.of_sources.columns / heads);
    if (fits_vectors(head_width, {task.of_sources, task.of_destinations})) {
        queue.sweep(task.edges, heads, DotsRule<4>{task, head_width});
    } else {
        queue.sweep(task.edges, heads, DotsRule<1>{task, head_width});
    }
}

void run(const Sweeper& queue, const EdgeMaximum& task) {
    if (fits_vectors(task.out.columns, {task.x, task.addend, task.out})) {
        queue.sweep(task.edges, task.out.columns / 4, MaximumRule<4>{task});
    } else {
        queue.sweep(task.edges, task.out.columns, MaximumRule<1>{task});
    }
}

/// The only atomic sum. EdgeConv then needs no reversed edges, but the rounding varies between
/// runs.
void run(const Sweeper& queue, const EdgeMaximumBackward& task) {
    queue.for_each_warp(task.gradient.rows, [=] __device__(std::int64_t row, int lane) {
        for (int column = lane; column < task.gradient.columns; column += warp_size) {
            const auto winner = task.winners.row(row)[column];
            if (winner < 0) continue;
            const float gradient = task.gradient.row(row)[column];
            atomicAdd(&task.of_x.row(winner)[column], gradient);
            if (task.of_addend) task.of_addend.row(row)[column] = gradient;
        }
    });
}

}  // namespace edgewise::gpu
