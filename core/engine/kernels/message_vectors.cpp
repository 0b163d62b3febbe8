#include "core/engine/kernels/message_vectors.h"

#include <cfloat>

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

template <Summed What>
void sum_over_tile(const TileMessages& messages, ConstMatrix factors, ConstMatrix gradient,
                   Matrix out, Matrix totals) {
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

/// For each row and each vector of columns, folds the row's edges into a total with
/// `fold(total, edge, column, count)`, and then calls `use(total, edge, column, count)` for each.
HWY_INLINE void fold_then_use(std::span<const EdgeId> offsets, std::int64_t columns, float first,
                              const auto& fold, const auto& use) {
    for (std::size_t row = 0; row + 1 < offsets.size(); ++row) {
        const auto begin = offsets[row];
        const auto end = offsets[row + 1];
        for (std::int64_t at = 0; at < columns; at += lanes) {
            auto total = broadcast(first);
            for (auto edge = begin; edge < end; ++edge)
                total = fold(total, edge * columns + at, columns - at);
            for (auto edge = begin; edge < end; ++edge)
                use(total, edge * columns + at, columns - at);
        }
    }
}

void softmax_over_edges(std::span<const EdgeId> offsets, ConstMatrix scores, Matrix attention) {
    const float* from = scores.data;
    float* to = attention.data;
    fold_then_use(
        offsets, scores.columns, -FLT_MAX,
        [=](Vector largest, std::int64_t at, std::int64_t count)
            HWY_ATTR { return hn::Max(largest, load_up_to(count, from + at)); },
        [=](Vector largest, std::int64_t at, std::int64_t count) HWY_ATTR {
            store_up_to(count, hn::Sub(load_up_to(count, from + at), largest), to + at);
        });
    const auto end = offsets.back() * scores.columns;
    for (auto at = offsets.front() * scores.columns; at < end; at += lanes)
        store_up_to(end - at, exponential(load_up_to(end - at, to + at)), to + at);
    fold_then_use(
        offsets, scores.columns, 0,
        [=](Vector sum, std::int64_t at, std::int64_t count)
            HWY_ATTR { return hn::Add(sum, load_up_to(count, to + at)); },
        [=](Vector sum, std::int64_t at, std::int64_t count)
            HWY_ATTR { store_up_to(count, hn::Div(load_up_to(count, to + at), sum), to + at); });
}

void softmax_gradient_over_edges(std::span<const EdgeId> offsets, ConstMatrix attention,
                                 ConstMatrix gradient, Matrix result) {
    fold_then_use(
        offsets, attention.columns, 0,
        [=](Vector mean, std::int64_t at, std::int64_t count) HWY_ATTR {
            return hn::MulAdd(load_up_to(count, attention.data + at),
                              load_up_to(count, gradient.data + at), mean);
        },
        [=](Vector mean, std::int64_t at, std::int64_t count) HWY_ATTR {
            store_up_to(count,
                        hn::Mul(load_up_to(count, attention.data + at),
                                hn::Sub(load_up_to(count, gradient.data + at), mean)),
                        result.data + at);
        });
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
