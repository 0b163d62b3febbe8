#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

/// Each block leaves partial sums for every parameter, so there should not be many.
constexpr std::int64_t most_parameter_blocks = 1024;

struct MixtureLayer : Mixture {
    /// How many of a sweep's columns make one kernel's share of z.
    int pieces_per_kernel = 1;

    __device__ float gap(EdgeId edge, int kernel, int dimension) const {
        return pseudo.row(edge)[dimension] - means.row(kernel)[dimension];
    }
    __device__ float computed_weight(EdgeId edge, int kernel) const {
        float squares = 0;
        for (int dimension = 0; dimension < means.columns; ++dimension) {
            const float scaled =
                gap(edge, kernel, dimension) * inverse_widths.row(kernel)[dimension];
            squares += scaled * scaled;
        }
        return expf(-0.5F * squares);
    }
    __device__ float weight(EdgeId edge, int kernel) const {
        return stashed_weights ? stashed_weights.row(edge)[kernel] : computed_weight(edge, kernel);
    }
};

template <int Size>
struct MixRule : MixtureLayer {
    using State = Floats<Size>;

    __device__ void add(State& sum, std::int64_t /*row*/, EdgeId edge, int piece) const {
        const float* source = z.row(block.edges.columns[edge]);
        for (int kernel = 0; kernel < means.rows; ++kernel)
            sum.add(weight(edge, kernel), State::in(source, kernel * pieces_per_kernel + piece));
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        sum.store(out.row(row), piece);
    }
};

/// Over the reversed edges.
template <int Size>
struct MixBackRule : MixtureLayer {
    using State = Floats<Size>;
    ConstMatrix gradient;
    Matrix of_z;

    __device__ void add(State& sum, std::int64_t /*row*/, EdgeId edge, int piece) const {
        sum.add(weight(block.lists.reversed_positions[edge], piece / pieces_per_kernel),
                State::in(gradient.row(block.reversed.columns[edge]), piece % pieces_per_kernel));
    }
    __device__ void finish(const State& sum, std::int64_t row, int piece) const {
        sum.store(of_z.row(row), piece);
    }
};

/// A thread for each edge. Each block adds to its own row of `partials`, which has two sums for
/// each kernel and dimension: of the mean's gradient and of the inverse width's.
template <int Size>
__global__ void __launch_bounds__(block_size)
    parameter_kernel(MixtureLayer layer, ConstMatrix gradient, Matrix of_pseudo, Matrix partials) {
    const auto edges = layer.block.edges;
    const auto stride = std::int64_t{gridDim.x} * block_size;
    for (auto first = std::int64_t{blockIdx.x} * block_size; first < edges.entries();
         first += stride) {
        // Spare threads must reach the barriers too, so they repeat the last edge with weight 0.
        const bool is_spare = first + threadIdx.x >= edges.entries();
        const auto edge = is_spare ? edges.entries() - 1 : first + threadIdx.x;
        const float* incoming = gradient.row(row_of_edge(edges.offsets, edge));
        const float* source = layer.z.row(edges.columns[edge]);
        float* sums = partials.row(blockIdx.x);
        for (int kernel = 0; kernel < layer.means.rows; ++kernel, source += gradient.columns) {
            const float effect =
                is_spare ? 0
                         : layer.weight(edge, kernel) *
                               dot_product<Size>(incoming, source, layer.pieces_per_kernel);
            for (int dimension = 0; dimension < layer.means.columns; ++dimension, sums += 2) {
                const float gap = layer.gap(edge, kernel, dimension);
                const float inverse_width = layer.inverse_widths.row(kernel)[dimension];
                const float shared = effect * gap * inverse_width;
                if (of_pseudo && !is_spare)
                    of_pseudo.row(edge)[dimension] -= shared * inverse_width;
                const float of_mean = block_sum(shared * inverse_width);
                const float of_inverse_width = block_sum(-shared * gap);
                if (threadIdx.x != 0) continue;
                sums[0] += of_mean;
                sums[1] += of_inverse_width;
            }
        }
    }
}

template <int Size>
void mixture_backward(const Sweeper& queue, const MixtureBackward& task) {
    const MixtureLayer layer{task.layer, int(task.gradient.columns / Size)};
    queue.sweep(layer.block.reversed, task.of_z.columns / Size,
                MixBackRule<Size>{layer, task.gradient, task.of_z});

    const auto blocks =
        std::min(divide_up(layer.block.edges.entries(), block_size), most_parameter_blocks);
    const auto parameters = layer.means.rows * layer.means.columns;
    auto scratch = queue.arena();
    const auto sums = scratch.make<float>(blocks * 2 * parameters);
    const Matrix partials{sums.data(), blocks, 2 * parameters};
    queue.fill_bytes(sums, 0);
    queue.fill_bytes(std::span(task.of_pseudo.data, task.of_pseudo.rows * task.of_pseudo.columns),
                     0);
    queue.launch(parameter_kernel<Size>, dim3(unsigned(blocks)), layer, task.gradient,
                 task.of_pseudo, partials);
    float* of_means = task.of_means.data;
    float* of_inverse_widths = task.of_inverse_widths.data;
    queue.for_each_warp(partials.columns, [=] __device__(std::int64_t column, int lane) {
        float sum = 0;
        for (std::int64_t row = lane; row < partials.rows; row += warp_size)
            sum += partials.row(row)[column];
        sum = warp_sum(sum);
        if (lane == 0) (column % 2 == 0 ? of_means : of_inverse_widths)[column / 2] = sum;
    });
}

}  // namespace

void run(const Sweeper& queue, const Mixture& task) {
    if (const auto stash = task.stashed_weights) {
        const MixtureLayer layer{task};
        queue.for_each(stash.rows, [=] __device__(EdgeId edge) {
            for (int kernel = 0; kernel < stash.columns; ++kernel)
                stash.row(edge)[kernel] = layer.computed_weight(edge, kernel);
        });
    }
    const auto width = int(task.out.columns);
    if (fits_vectors(width, {task.z, task.out})) {
        queue.sweep(task.block.edges, width / 4, MixRule<4>{{task, width / 4}});
    } else {
        queue.sweep(task.block.edges, width, MixRule<1>{{task, width}});
    }
}

void run(const Sweeper& queue, const MixtureBackward& task) {
    const bool has_vectors =
        fits_vectors(task.gradient.columns, {task.layer.z, task.gradient, task.of_z});
    (has_vectors ? mixture_backward<4> : mixture_backward<1>)(queue, task);
}

}  // namespace edgewise::gpu
