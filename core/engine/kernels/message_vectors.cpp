#include "core/engine/kernels/message_vectors.h"

#include <array>
#include <cfloat>
#include <cstring>

#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/message_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/exponential-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// One vector of one edge's message.
struct MessagePiece {
    std::int64_t column;
    std::int64_t count;
    Vector slopes;
    Vector values;
};

HWY_INLINE void add_product(Vector a, Vector b, std::int64_t count, float* to) {
    store_up_to(count, hn::MulAdd(a, b, load_up_to(count, to)), to);
}

/// Calls `visitor.start(row, edge, head)`, `add(piece)` for each of that head's vectors, and
/// `end()`. `HeadWidth` is 0 if it is only known at run time.
template <std::int64_t HeadWidth, bool HasFeatures>
HWY_INLINE void sweep_messages(const TileMessages messages, std::int64_t heads, auto visitor) {
    const auto& [tile, own, far, features, feature_weights, slope] = messages;
    const auto width = HeadWidth > 0 ? HeadWidth : far.columns / heads;
    const auto distance = rows_in_flight(far.columns);
    for (std::int64_t row = 0; row < tile.rows; ++row) {
        const float* near = own.row(row);
        prefetch_floats(own.row(std::min(row + 2, tile.rows - 1)), own.columns);
        for (auto edge = tile.begin(row), end = tile.end(row); edge < end; ++edge) {
            const float* other = far.row(tile.columns[edge]);
            const auto ahead = tile.column_after(edge, distance);
            prefetch_floats(far.row(ahead), far.columns);
            visitor.expect(ahead);
            for (std::int64_t head = 0; head < heads; ++head) {
                visitor.start(row, edge, head);
                for (std::int64_t done = 0; done < width; done += lanes) {
                    const auto at = head * width + done;
                    const auto count = HeadWidth > 0 ? lanes : width - done;
                    auto sum = hn::Add(load_up_to(count, near + at), load_up_to(count, other + at));
                    for (std::int64_t j = 0; HasFeatures && j < features.columns; ++j) {
                        sum = hn::MulAdd(broadcast(features.row(edge)[j]),
                                         load_up_to(count, feature_weights.row(j) + at), sum);
                    }
                    const auto slopes =
                        hn::IfThenElse(hn::Gt(sum, broadcast(0)), broadcast(1), broadcast(slope));
                    visitor.add({at, count, slopes, hn::Mul(sum, slopes)});
                }
                visitor.end();
            }
        }
    }
}

void visit_messages(const TileMessages& messages, std::int64_t heads, const auto& visitor) {
    const auto width = messages.far.columns / heads;
    if (messages.features) {
        sweep_messages<0, true>(messages, heads, visitor);
    } else if (width == lanes) {
        sweep_messages<lanes, false>(messages, heads, visitor);
    } else if (width == 2 * lanes) {
        sweep_messages<2 * lanes, false>(messages, heads, visitor);
    } else {
        sweep_messages<0, false>(messages, heads, visitor);
    }
}

struct Scorer {
    const float* vector;
    Matrix scores;
    float* score = nullptr;
    Vector sum = broadcast(0);

    static void expect(std::int64_t /*column*/) {}
    HWY_INLINE void start(std::int64_t /*row*/, std::int64_t edge, std::int64_t head) {
        score = scores.row(edge) + head;
        sum = broadcast(0);
    }
    HWY_INLINE void add(const MessagePiece& piece) {
        sum = hn::MulAdd(piece.values, load_up_to(piece.count, vector + piece.column), sum);
    }
    HWY_INLINE void end() const { *score = hn::GetLane(hn::SumOfLanes(Floats(), sum)); }
};

enum class Summed : std::uint8_t { Messages, GradientsAtDestinations, GradientsAtSources };

template <Summed What>
struct Summer {
    const std::int32_t* columns;
    ConstMatrix features;
    ConstMatrix factors;
    ConstMatrix gradient;
    Matrix out;
    Matrix totals = {};
    float* sums = nullptr;
    const float* gradient_row = nullptr;
    const float* feature_row = nullptr;
    Vector factor = broadcast(1);

    [[gnu::always_inline]] void expect(std::int64_t column) const {
        if (What == Summed::GradientsAtSources && gradient.stride != 0)
            prefetch_floats(gradient.row(column), gradient.columns);
    }
    HWY_INLINE void start(std::int64_t row, std::int64_t edge, std::int64_t head) {
        sums = out.row(row);
        if (factors) factor = broadcast(factors.row(edge)[head]);
        if (features) feature_row = features.row(edge);
        if constexpr (What != Summed::Messages)
            gradient_row = gradient.row(What == Summed::GradientsAtSources ? columns[edge] : row);
    }
    HWY_INLINE void add(const MessagePiece& piece) const {
        const auto& [at, count, slopes, values] = piece;
        if constexpr (What == Summed::Messages) {
            add_product(factor, values, count, sums + at);
        } else {
            const auto passed = hn::Mul(slopes, load_up_to(count, gradient_row + at));
            add_product(factor, passed, count, sums + at);
            if constexpr (What == Summed::GradientsAtSources) return;
            for (std::int64_t j = 0; j + 1 < totals.rows; ++j)
                add_product(hn::Mul(factor, broadcast(feature_row[j])), passed, count,
                            totals.row(j) + at);
            add_product(factor, values, count, totals.row(totals.rows - 1) + at);
        }
    }
    static void end() {}
};

/// The gradients of scores without edge features, for heads of whole vectors. All rows then have
/// the same `gradient`, and the sums stay in registers. `totals` may be absent.
template <int Vectors>
struct ScoreGradients {
    static void run(const TileMessages messages, std::int64_t first, ConstMatrix factors,
                    const float* gradient, Matrix out, Matrix totals) {
        const auto& [tile, own, far, features, feature_weights, slope] = messages;
        std::int64_t heads[Vectors];
        Vector weighted[Vectors];
        EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
            heads[v] = (first + v * lanes) / (far.columns / factors.columns);
            weighted[v] = broadcast(0);
        }
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            const float* near = own.row(row) + first;
            prefetch_floats(own.row(std::min(row + 2, tile.rows - 1)) + first, Vectors * lanes);
            Vector sums[Vectors];
            EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = broadcast(0);
            for (auto edge = tile.begin(row), end = tile.end(row); edge < end; ++edge) {
                const float* other = far.row(tile.columns[edge]) + first;
                prefetch_floats(
                    far.row(tile.column_after(edge, rows_in_flight(Vectors * lanes))) + first,
                    Vectors * lanes);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    const auto sum = hn::Add(load(near + v * lanes), load(other + v * lanes));
                    const auto factor = broadcast(factors.row(edge)[heads[v]]);
                    const auto passed = hn::IfThenElse(hn::Gt(sum, broadcast(0)), factor,
                                                       hn::Mul(factor, broadcast(slope)));
                    sums[v] = hn::Add(sums[v], passed);
                    weighted[v] = hn::MulAdd(passed, sum, weighted[v]);
                }
            }
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v)
                store(hn::Mul(sums[v], load(gradient + first + v * lanes)),
                      out.row(row) + first + v * lanes);
        }
        for (int v = 0; totals && v < Vectors; ++v)
            add_product(weighted[v], broadcast(1), lanes, totals.data + first + v * lanes);
    }
};

template <Summed What>
void sum_over_tile(const TileMessages& messages, ConstMatrix factors, ConstMatrix gradient,
                   Matrix out, Matrix totals) {
    if (gradient && gradient.stride == 0 && factors && !messages.features &&
        out.columns % (factors.columns * lanes) == 0) {
        for (std::int64_t first = 0; first < out.columns; first += 4 * lanes) {
            run_unrolled<ScoreGradients, 4>(
                std::min<std::int64_t>((out.columns - first) / lanes, 4), messages, first, factors,
                gradient.data, out, totals);
        }
        return;
    }
    std::fill(out.row(0), out.row(out.rows), 0.0F);
    visit_messages(
        messages, factors ? factors.columns : 1,
        Summer<What>{messages.tile.columns, messages.features, factors, gradient, out, totals});
}

void score_tile_messages(const TileMessages& messages, const float* vector, Matrix scores) {
    visit_messages(messages, scores.columns, Scorer{vector, scores});
}

void sum_tile_messages(const TileMessages& messages, ConstMatrix factors, Matrix out) {
    sum_over_tile<Summed::Messages>(messages, factors, {}, out, {});
}

void sum_gradients_at_destinations(const TileMessages& messages, ConstMatrix factors,
                                   ConstMatrix gradient, Matrix out, Matrix totals) {
    sum_over_tile<Summed::GradientsAtDestinations>(messages, factors, gradient, out, totals);
}

void sum_gradients_at_sources(const TileMessages& messages, ConstMatrix factors,
                              ConstMatrix gradient, Matrix out) {
    sum_over_tile<Summed::GradientsAtSources>(messages, factors, gradient, out, {});
}

/// The softmax's steps on a few columns, whose constant number lets the compiler vectorise them.
template <int Columns>
struct SoftmaxSteps {
    using Row = std::array<float, Columns>;

    static HWY_INLINE Row row_at(ConstMatrix matrix, EdgeId edge) {
        Row row;
        std::memcpy(row.data(), matrix.row(edge), sizeof(row));
        return row;
    }

    /// For each node, folds its edges into a total with `fold(total, a, b)`, and then writes
    /// `use(total, a, b)` for each edge. a and b are the edge's values in the two matrices.
    static void run(std::span<const EdgeId> offsets, ConstMatrix first, ConstMatrix second,
                    Matrix out, float start, const auto& fold, const auto& use) {
        for (std::size_t node = 0; node + 1 < offsets.size(); ++node) {
            const auto begin = offsets[node];
            const auto end = offsets[node + 1];
            Row totals;
            totals.fill(start);
            for (auto edge = begin; edge < end; ++edge) {
                const Row a = row_at(first, edge);
                const Row b = row_at(second, edge);
                EDGEWISE_UNROLLED_FOR (int at = 0; at < Columns; ++at)
                    totals[at] = fold(totals[at], a[at], b[at]);
            }
            for (auto edge = begin; edge < end; ++edge) {
                Row a = row_at(first, edge);
                const Row b = row_at(second, edge);
                EDGEWISE_UNROLLED_FOR (int at = 0; at < Columns; ++at)
                    a[at] = use(totals[at], a[at], b[at]);
                std::memcpy(out.row(edge), a.data(), sizeof(a));
            }
        }
    }
};

void fold_then_use(std::span<const EdgeId> offsets, ConstMatrix first, ConstMatrix second,
                   Matrix out, float start, const auto& fold, const auto& use) {
    for (std::int64_t begin = 0; begin < out.columns; begin += 4) {
        const auto end = std::min(begin + 4, out.columns);
        run_unrolled<SoftmaxSteps, 4>(end - begin, offsets, first.column_range(begin, end),
                                      second.column_range(begin, end), out.column_range(begin, end),
                                      start, fold, use);
    }
}

void softmax_over_edges(std::span<const EdgeId> offsets, ConstMatrix scores, Matrix attention) {
    fold_then_use(
        offsets, scores, scores, attention, -FLT_MAX,
        [](float largest, float score, float) { return largest > score ? largest : score; },
        [](float largest, float score, float) { return score - largest; });
    float* values = attention.data;
    const auto end = offsets.back() * scores.columns;
    for (auto at = offsets.front() * scores.columns; at < end; at += lanes)
        store_up_to(end - at, exponential(load_up_to(end - at, values + at)), values + at);
    fold_then_use(
        offsets, attention, attention, attention, 0,
        [](float sum, float power, float) { return sum + power; },
        [](float sum, float power, float) { return power / sum; });
}

void softmax_gradient_over_edges(std::span<const EdgeId> offsets, ConstMatrix attention,
                                 ConstMatrix gradient, Matrix result) {
    fold_then_use(
        offsets, attention, gradient, result, 0,
        [](float mean, float weight, float own) { return mean + weight * own; },
        [](float mean, float weight, float own) { return weight * (own - mean); });
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(score_tile_messages);
HWY_EXPORT(sum_tile_messages);
HWY_EXPORT(sum_gradients_at_destinations);
HWY_EXPORT(sum_gradients_at_sources);
HWY_EXPORT(softmax_over_edges);
HWY_EXPORT(softmax_gradient_over_edges);

void score_tile_messages(const TileMessages& messages, const float* vector, Matrix scores) {
    HWY_DYNAMIC_DISPATCH(score_tile_messages)(messages, vector, scores);
}

void sum_tile_messages(const TileMessages& messages, ConstMatrix factors, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_tile_messages)(messages, factors, out);
}

void sum_gradients_at_destinations(const TileMessages& messages, ConstMatrix factors,
                                   ConstMatrix gradient, Matrix out, Matrix totals) {
    HWY_DYNAMIC_DISPATCH(sum_gradients_at_destinations)(messages, factors, gradient, out, totals);
}

void sum_gradients_at_sources(const TileMessages& messages, ConstMatrix factors,
                              ConstMatrix gradient, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_gradients_at_sources)(messages, factors, gradient, out);
}

void softmax_over_edges(std::span<const EdgeId> offsets, ConstMatrix scores, Matrix attention) {
    HWY_DYNAMIC_DISPATCH(softmax_over_edges)(offsets, scores, attention);
}

void softmax_gradient_over_edges(std::span<const EdgeId> offsets, ConstMatrix attention,
                                 ConstMatrix gradient, Matrix result) {
    HWY_DYNAMIC_DISPATCH(softmax_gradient_over_edges)(offsets, attention, gradient, result);
}

}  // namespace edgewise
#endif
