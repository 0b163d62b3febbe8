#pragma once

#include <cuda_fp16.h>

#include <bit>

#include "gpu/warp.cuh"

// Kernels cut each row of a matrix into pieces of up to four columns, and give each piece to a
// lane. Where a row is aligned, one instruction loads or stores a piece.
namespace edgewise::gpu {

inline constexpr int piece_size = 4;

template <int Size>
struct Floats {
    float values[Size] = {};

    __device__ void add(float factor, const Floats& other) {
        for (int at = 0; at < Size; ++at) values[at] += factor * other.values[at];
    }
    __device__ void scale(float factor) {
        for (float& value : values) value *= factor;
    }
    __device__ float dot(const Floats& other) const {
        float sum = 0;
        for (int at = 0; at < Size; ++at) sum += values[at] * other.values[at];
        return sum;
    }
    __device__ void merge(const Floats& other) { add(1, other); }
};
using Four = Floats<piece_size>;

__device__ inline float widened(float value) {
    return value;
}
__device__ inline float widened(Bfloat value) {
    return __uint_as_float(unsigned{value.bits} << 16U);
}
__device__ inline float widened(Half value) {
    return __half2float(__ushort_as_half(value.bits));
}

template <typename T>
__device__ T narrowed(float value) {
    if constexpr (std::is_same_v<T, Bfloat>) {
        // To nearest, with ties to even.
        const auto bits = __float_as_uint(value);
        return {std::uint16_t(std::isnan(value) ? 0x7FC0U
                                                : (bits + 0x7FFFU + (bits >> 16U & 1U)) >> 16U)};
    } else {
        return value;
    }
}

/// A piece as it lies in memory. It is widened only when it is used, so that several loads can be
/// under way at once.
template <typename T>
struct alignas(piece_size * sizeof(T)) Packed {
    T values[piece_size];

    __device__ Four floats() const {
        Four result;
        for (int at = 0; at < piece_size; ++at) result.values[at] = widened(values[at]);
        return result;
    }
};

struct Piece {
    /// Its number in the row, and the number of the head that it is a part of.
    int index;
    int head;
    int column;
    int count;
    bool starts_head;
};

/// How rows are cut. No piece lies in two heads, and a plain row is one head.
struct Pieces {
    explicit Pieces(std::int64_t columns, std::int64_t heads = 1)
        : head_width(int(columns / heads)),
          per_head(int(divide_up(head_width, piece_size))),
          count(int(heads) * per_head),
          lanes(int(std::bit_ceil(unsigned(std::min(count, warp_size))))) {}

    /// A lane beyond the last piece gets that piece, so that it can load like the others.
    __device__ Piece at(int wanted) const {
        const int index = std::min(wanted, count - 1);
        return in_head(index / per_head, index % per_head);
    }
    __device__ Piece in_head(int head, int index) const {
        const int within = index * piece_size;
        return {head * per_head + index, head, head * head_width + within,
                std::min(head_width - within, int{piece_size}), index == 0};
    }
    /// This thread's piece. Rows of more than 32 pieces take several tiles of blocks.
    __device__ int own_index() const { return int(blockIdx.y * warp_size + threadIdx.x % lanes); }
    unsigned tiles() const { return unsigned(divide_up(count, warp_size)); }

    int head_width;
    int per_head;
    int count;
    /// How many lanes take one row's pieces: a power of two.
    int lanes;
};

/// A matrix that is read and written by pieces. Beyond a short piece, a load gives zeros, or the
/// padding of a padded row.
template <typename T>
struct Rows : MatrixView<T> {
    using Value = std::remove_const_t<T>;

    Rows() = default;
    Rows(MatrixView<T> view, const Pieces& pieces)
        : MatrixView<T>(view),
          is_aligned(reinterpret_cast<std::uintptr_t>(view.data) % sizeof(Packed<Value>) == 0 &&
                     view.stride % piece_size == 0 &&
                     (pieces.head_width % piece_size == 0 ||
                      (pieces.head_width == view.columns && view.stride > 0))) {}

    __device__ Packed<Value> load(std::int64_t index, const Piece& piece, int shift = 0) const {
        const T* from = this->row(index) + piece.column + shift;
        if (is_aligned) return *reinterpret_cast<const Packed<Value>*>(from);
        Packed<Value> packed{};
        for (int at = 0; at < piece_size; ++at) {
            if (at < piece.count) packed.values[at] = from[at];
        }
        return packed;
    }

    __device__ void store(std::int64_t index, const Piece& piece, const Four& floats,
                          int shift = 0) const {
        T* to = this->row(index) + piece.column + shift;
        Packed<Value> packed;
        for (int at = 0; at < piece_size; ++at)
            packed.values[at] = narrowed<Value>(floats.values[at]);
        if (is_aligned && piece.count == piece_size) {
            *reinterpret_cast<Packed<Value>*>(to) = packed;
            return;
        }
        for (int at = 0; at < piece_size; ++at) {
            if (at < piece.count) to[at] = packed.values[at];
        }
    }

    bool is_aligned = false;
};
using FloatRows = Rows<const float>;

/// Writes rows in whichever type they are stored.
struct RowWriter {
    RowWriter(const StoredRows& rows, const Pieces& pieces) {
        if (const auto* view = std::get_if<Matrix>(&rows)) {
            floats = {*view, pieces};
        } else {
            bfloats = {std::get<MatrixView<Bfloat>>(rows), pieces};
        }
    }

    __device__ void store(std::int64_t index, const Piece& piece, const Four& values) const {
        if (floats) floats.store(index, piece, values);
        if (bfloats) bfloats.store(index, piece, values);
    }

    Rows<float> floats;
    Rows<Bfloat> bfloats;
};

template <typename... Views>
Matrix shape_of(const std::variant<Views...>& rows) {
    return std::visit([](auto view) { return Matrix{nullptr, view.rows, view.columns}; }, rows);
}

/// Without dropout `nodes` may be empty, so that case has a mask that keeps everything.
__device__ inline DropoutMask mask_of_row(const Activation& activation, std::int64_t row) {
    return activation.dropout > 0 ? activation.mask(row) : DropoutMask({}, 0);
}

/// Applies an Ending to a row's piece.
struct RowEnder {
    RowEnder(const Ending& ending, const Pieces& pieces)
        : addend(ending.addend, pieces), bias(ending.bias, pieces), activation(ending.activation) {}

    __device__ Four ended(Four sum, std::int64_t row, const Piece& piece) const {
        if (row < addend.rows) sum.merge(addend.load(row, piece).floats());
        if (bias) sum.merge(bias.load(0, piece).floats());
        if (activation.is_identity()) return sum;
        const auto mask = mask_of_row(activation, row);
        for (int at = 0; at < piece_size; ++at) {
            float& value = sum.values[at];
            const bool is_stopped = (activation.relu && value < 0) ||
                                    (activation.dropout > 0 && !mask.keeps(piece.column + at));
            value = is_stopped ? 0 : value * activation.survivor_scale();
        }
        return sum;
    }

    FloatRows addend;
    FloatRows bias;
    Activation activation;
};

/// A thread keeps its piece, and goes through rows. With `Sums` above zero, it adds up what `body`
/// returns, and each block leaves its totals in `partials`.
template <int Sums, typename Body>
__global__ void __launch_bounds__(block_size)
    rows_kernel(std::int64_t rows, Pieces pieces, Body body, float* partials) {
    const auto piece = pieces.at(pieces.own_index());
    const bool has_piece = piece.index == pieces.own_index();
    const int rows_per_block = block_size / pieces.lanes;
    [[maybe_unused]] Floats<std::max(Sums, 1)> sums;
    for (auto row = std::int64_t{blockIdx.x} * rows_per_block + threadIdx.x / pieces.lanes;
         has_piece && row < rows; row += std::int64_t{gridDim.x} * rows_per_block) {
        if constexpr (Sums == 0) {
            body(row, piece);
        } else {
            sums.merge(body(row, piece));
        }
    }
    if constexpr (Sums > 0) {
        __shared__ float of_threads[Sums][block_size];
        for (int at = 0; at < Sums; ++at) of_threads[at][threadIdx.x] = sums.values[at];
        __syncthreads();
        if (!has_piece || int(threadIdx.x) >= pieces.lanes) return;
        for (int at = 0; at < Sums; ++at) {
            float sum = 0;
            for (auto thread = threadIdx.x; thread < block_size; thread += pieces.lanes)
                sum += of_threads[at][thread];
            partials[(std::int64_t{piece.index} * Sums + at) * gridDim.x + blockIdx.x] = sum;
        }
    }
}

/// Calls `body(row, piece)` with one thread for each piece of each row.
template <typename Body>
void for_each_piece(const Queue& queue, std::int64_t rows, const Pieces& pieces, const Body& body) {
    // A thread takes several rows, since finding its piece costs about as much as a row.
    const auto blocks = std::min(divide_up(rows, 2 * block_size / pieces.lanes), usual_block_limit);
    queue.launch(rows_kernel<0, Body>, dim3(unsigned(blocks), pieces.tiles()), rows, pieces, body,
                 static_cast<float*>(nullptr));
}

template <int Sums, typename Finish>
struct AddPartials {
    Pieces pieces;
    const float* partials;
    std::int64_t blocks;
    Finish finish;

    __device__ void operator()(std::int64_t item, int lane) const {
        float sum = 0;
        for (std::int64_t block = lane; block < blocks; block += warp_size)
            sum += partials[item * blocks + block];
        sum = warp_sum(sum);
        if (lane == 0) finish(pieces.at(int(item / Sums)), int(item % Sums), sum);
    }
};

/// Like `for_each_piece`, for a body that returns `Floats<Sums>`. Each of those is summed over the
/// rows in a fixed order, and passed to `finish(piece, which, sum)`.
template <int Sums, typename Body, typename Finish>
void sum_over_rows(const Queue& queue, std::int64_t rows, const Pieces& pieces, const Body& body,
                   const Finish& finish) {
    constexpr std::int64_t most_blocks = 1024;
    const auto blocks = std::min(divide_up(rows, 4 * block_size / pieces.lanes), most_blocks);
    auto scratch = queue.arena();
    float* partials = scratch.make<float>(blocks * pieces.count * Sums).data();
    queue.launch(rows_kernel<Sums, Body>, dim3(unsigned(blocks), pieces.tiles()), rows, pieces,
                 body, partials);
    queue.for_each_warp(pieces.count * Sums,
                        AddPartials<Sums, Finish>{pieces, partials, blocks, finish});
}

void copy_rows(const Queue& queue, const CopyRows& task);

}  // namespace edgewise::gpu
