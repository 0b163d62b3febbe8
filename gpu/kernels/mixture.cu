#include "gpu/kernels/kernels.cuh"

// A sweep takes up to four Gaussian kernels. One lane computes an edge's weights for them, and each
// lane takes the same piece of every kernel's part of z.
namespace edgewise::gpu {
namespace {

struct MixtureLayer : BasicRule {
    static constexpr int edges_in_flight = 2;

    Mixture task;
    FloatRows z;
    int width;
    int first_kernel;
    int kernels;

    __device__ Four computed_weights(EdgeId edge) const {
        Four squares;
        for (int dimension = 0; dimension < task.means.columns; ++dimension) {
            const float coordinate = task.pseudo.row(edge)[dimension];
            for (int at = 0; at < piece_size; ++at) {
                const int kernel = first_kernel + std::min(at, kernels - 1);
                const float scaled = (coordinate - task.means.row(kernel)[dimension]) *
                                     task.inverse_widths.row(kernel)[dimension];
                squares.values[at] += scaled * scaled;
            }
        }
        for (float& value : squares.values) value = expf(-0.5F * value);
        return squares;
    }

    struct Parts {
        Packed<float> of_kernel[piece_size];
    };
    __device__ Parts parts_of(std::int64_t node, const Piece& piece) const {
        Parts parts{};
        for (int at = 0; at < piece_size; ++at) {
            if (at < kernels)
                parts.of_kernel[at] = z.load(node, piece, (first_kernel + at) * width);
        }
        return parts;
    }
};

MixtureLayer layer_of(const Mixture& task, const Pieces& pieces, std::int64_t first_kernel) {
    return {{},
            task,
            {task.z, pieces},
            pieces.head_width,
            int(first_kernel),
            int(std::min<std::int64_t>(task.means.rows - first_kernel, piece_size))};
}

struct MixRule : MixtureLayer {
    using State = Four;
    struct Link {
        std::int32_t source;
        Four weights;
    };
    struct Loaded {
        Parts parts;
        Four weights;
    };

    Rows<float> out;

    __device__ Link link(std::int64_t /*row*/, EdgeId edge) const {
        const Link link{task.block.edges.columns[edge], computed_weights(edge)};
        for (int at = 0; at < piece_size; ++at) {
            if (task.stashed_weights && at < kernels && blockIdx.y == 0)
                task.stashed_weights.row(edge)[first_kernel + at] = link.weights.values[at];
        }
        return link;
    }
    __device__ Loaded load(const Link& link, const Piece& piece) const {
        return {parts_of(link.source, piece), link.weights};
    }
    __device__ static void add(State& sum, Nothing /*own*/, const Loaded& loaded,
                               const Site& /*site*/) {
        for (int at = 0; at < piece_size; ++at)
            sum.add(loaded.weights.values[at], loaded.parts.of_kernel[at].floats());
    }
    __device__ void finish(State sum, Nothing /*own*/, std::int64_t row, const Piece& piece) const {
        if (first_kernel > 0) sum.merge(out.load(row, piece).floats());
        out.store(row, piece, sum);
    }
};

/// Over the reversed edges: the gradient of z, and of the logarithm of each edge's weights.
struct MixBackRule : MixtureLayer {
    static constexpr bool sums_over_pieces = true;
    struct State {
        Four of_kernel[piece_size];

        __device__ void merge(const State& other) {
            for (int at = 0; at < piece_size; ++at) of_kernel[at].merge(other.of_kernel[at]);
        }
    };
    struct Link {
        std::int32_t destination;
        /// In two words, so that the struct has no padding to shuffle.
        std::uint32_t position[2];
        Four weights;
    };
    struct Loaded {
        Packed<float> gradient;
        Link link;
    };

    FloatRows gradient;
    Rows<float> of_z;
    /// A row for each edge, and for each tile a column for each kernel.
    Matrix effects;

    __device__ Link link(std::int64_t /*row*/, EdgeId edge) const {
        const auto position = task.block.lists.reversed_positions[edge];
        Link link{task.block.reversed.columns[edge],
                  {std::uint32_t(position), std::uint32_t(std::uint64_t(position) >> 32U)},
                  task.stashed_weights ? Four() : computed_weights(position)};
        for (int at = 0; at < piece_size; ++at) {
            if (task.stashed_weights && at < kernels)
                link.weights.values[at] = task.stashed_weights.row(position)[first_kernel + at];
        }
        return link;
    }
    __device__ Parts own(std::int64_t row, const Piece& piece) const {
        return parts_of(row, piece);
    }
    __device__ Loaded load(const Link& link, const Piece& piece) const {
        return {gradient.load(link.destination, piece), link};
    }
    __device__ static Four add(State& sum, const Parts& own, const Loaded& loaded,
                               const Site& /*site*/) {
        const auto incoming = loaded.gradient.floats();
        auto shares = loaded.link.weights;
        for (int at = 0; at < piece_size; ++at) {
            sum.of_kernel[at].add(shares.values[at], incoming);
            shares.values[at] *= incoming.dot(own.of_kernel[at].floats());
        }
        return shares;
    }
    __device__ void emit(const Loaded& loaded, const Four& sums) const {
        const auto& words = loaded.link.position;
        float* own = effects.row(EdgeId(std::uint64_t{words[1]} << 32U | words[0])) +
                     blockIdx.y * task.means.rows + first_kernel;
        for (int at = 0; at < piece_size; ++at) {
            if (at < kernels) own[at] = sums.values[at];
        }
    }
    __device__ void finish(const State& sum, const Parts& /*own*/, std::int64_t row,
                           const Piece& piece) const {
        for (int at = 0; at < piece_size; ++at) {
            if (at < kernels)
                of_z.store(row, piece, sum.of_kernel[at], (first_kernel + at) * width);
        }
    }
};

/// Passes the edges' effects on to the Gaussians and the pseudo-coordinates. A lane takes one
/// dimension of one edge, for up to four kernels.
void gaussians_backward(const Queue& queue, const MixtureBackward& task, const MixtureLayer& layer,
                        ConstMatrix effects) {
    const auto dimensions = task.layer.means.columns;
    const auto of_pseudo = task.of_pseudo;
    const auto of_means = task.of_means;
    const auto of_inverse_widths = task.of_inverse_widths;
    sum_over_rows<2 * piece_size>(
        queue, effects.rows, Pieces(dimensions, dimensions),
        [=] __device__(EdgeId edge, const Piece& dimension) -> Floats<2 * piece_size> {
            const auto& mixture = layer.task;
            const int column = dimension.column;
            const float coordinate = mixture.pseudo.row(edge)[column];
            float of_coordinate =
                of_pseudo && layer.first_kernel > 0 ? of_pseudo.row(edge)[column] : 0;
            Floats<2 * piece_size> terms;
            for (int at = 0; at < piece_size; ++at) {
                if (at >= layer.kernels) continue;
                const int kernel = layer.first_kernel + at;
                float effect = 0;
                for (std::int64_t part = kernel; part < effects.columns; part += mixture.means.rows)
                    effect += effects.row(edge)[part];
                const float gap = coordinate - mixture.means.row(kernel)[column];
                const float inverse_width = mixture.inverse_widths.row(kernel)[column];
                const float shared = effect * gap * inverse_width;
                terms.values[at] = shared * inverse_width;
                terms.values[piece_size + at] = -shared * gap;
                of_coordinate -= shared * inverse_width;
            }
            if (of_pseudo) of_pseudo.row(edge)[column] = of_coordinate;
            return terms;
        },
        [=] __device__(const Piece& dimension, int which, float sum) {
            const int at = which % piece_size;
            if (at >= layer.kernels) return;
            (which == at ? of_means : of_inverse_widths)
                .row(layer.first_kernel + at)[dimension.column] = sum;
        });
}

}  // namespace

void run(const Sweeper& queue, const Mixture& task) {
    const Pieces pieces(task.out.columns);
    for (std::int64_t kernel = 0; kernel < task.means.rows; kernel += piece_size)
        queue.sweep(task.block.edges, pieces,
                    MixRule{layer_of(task, pieces, kernel), {task.out, pieces}});
}

void run(const Sweeper& queue, const MixtureBackward& task) {
    const Pieces pieces(task.gradient.columns);
    const auto& block = task.layer.block;
    const auto kernels = task.layer.means.rows;
    auto scratch = queue.arena();
    const auto columns = kernels * pieces.tiles();
    const Matrix effects{scratch.make<float>(block.edges.entries() * columns).data(),
                         block.edges.entries(), columns};
    for (std::int64_t kernel = 0; kernel < kernels; kernel += piece_size) {
        const auto layer = layer_of(task.layer, pieces, kernel);
        queue.sweep(block.reversed, pieces,
                    MixBackRule{layer, {task.gradient, pieces}, {task.of_z, pieces}, effects});
        gaussians_backward(queue, task, layer, effects);
    }
}

}  // namespace edgewise::gpu
