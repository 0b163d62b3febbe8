#include "core/engine/kernels/activation_vectors.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/activation_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// The vector form of DropoutMask::keeps. `bits` holds the elements' counters.
HWY_INLINE auto kept_lanes(hn::Vec<Words> bits, const DropoutMask& mask) {
    const Words words;
    const hn::RebindToSigned<Words> integers;
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)),
                   hn::Set(words, DropoutMask::first_multiplier));
    bits = hn::Xor(bits, hn::Set(words, mask.salt));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)),
                   hn::Set(words, DropoutMask::second_multiplier));
    const auto below_threshold = hn::Set(integers, static_cast<std::int32_t>(mask.threshold) - 1);
    return hn::RebindMask(Floats(),
                          hn::Gt(hn::BitCast(integers, hn::ShiftRight<8>(bits)), below_threshold));
}

/// ActivationMask stores each vector's mask in a whole number of bytes.
constexpr std::int64_t mask_bytes = divide_up(lanes, 8);

std::int64_t passed_words(std::int64_t width) {
    return divide_up(divide_up(width, lanes) * mask_bytes, 4);
}

/// Passes each vector of a row through `visit`.
template <typename Visit>
HWY_INLINE void map_row(const float* from, float* to, std::int64_t count, const Visit& visit) {
    std::int64_t at = 0;
    for (; at + lanes <= count; at += lanes) store(visit(load(from + at)), to + at);
    if (at < count) store_up_to(count - at, visit(load_up_to(count - at, from + at)), to + at);
}

/// Gives the mask of each vector of a row in turn.
class KeptLanes {
public:
    HWY_INLINE explicit KeptLanes(const DropoutMask& mask)
        : mask_(mask),
          counters_(
              hn::Add(hn::Mul(hn::Iota(Words(), 0), hn::Set(Words(), DropoutMask::element_stride)),
                      hn::Set(Words(), mask.offset))) {}

    HWY_INLINE auto next() {
        const auto kept = kept_lanes(counters_, mask_);
        counters_ = hn::Add(counters_,
                            hn::Set(Words(), std::uint32_t{lanes} * DropoutMask::element_stride));
        return kept;
    }

private:
    DropoutMask mask_;
    hn::Vec<Words> counters_;
};

void scale_and_drop(std::span<const float> from, float scale, const DropoutMask& mask, float* to) {
    KeptLanes kept(mask);
    const bool drops = mask.threshold > 0;
    map_row(from.data(), to, std::ssize(from), [&](Vector value) HWY_ATTR {
        value = hn::Mul(value, broadcast(scale));
        return drops ? hn::IfThenElseZero(kept.next(), value) : value;
    });
}

void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   ActivationMask passed) {
    if (activation.is_identity()) return;
    const Vector scale = broadcast(activation.survivor_scale());
    // Without ReLU the floor is NaN, since no value compares as at most NaN.
    const Vector floor = broadcast(activation.relu ? 0 : NAN);
    const bool drops = activation.dropout > 0;
    for (std::int64_t i = 0; i < tile.rows; ++i) {
        KeptLanes kept(drops ? activation.mask(first_row + i) : DropoutMask({}, 0));
        auto* bits = passed ? reinterpret_cast<std::uint8_t*>(passed.row(i)) : nullptr;
        map_row(tile.row(i), tile.row(i), tile.columns, [&](Vector value) HWY_ATTR {
            // "Not at most zero" lets a NaN through, so that it reaches the loss.
            auto passes = hn::Not(hn::Le(value, floor));
            if (drops) passes = hn::And(passes, kept.next());
            if (bits != nullptr) {
                // StoreMaskBits needs room for eight bytes.
                std::uint8_t own[8];
                hn::StoreMaskBits(Floats(), passes, own);
                std::memcpy(std::exchange(bits, bits + mask_bytes), own, mask_bytes);
            }
            return hn::IfThenElseZero(passes, hn::Mul(value, scale));
        });
    }
}

void activation_gradient_rows(const Activation& activation, ActivationMask passed,
                              ConstMatrix gradient, Matrix result) {
    const Vector scale = broadcast(activation.survivor_scale());
    for (std::int64_t i = 0; i < gradient.rows; ++i) {
        if (activation.is_identity()) {
            if (gradient.data != result.data)
                std::copy_n(gradient.row(i), gradient.columns, result.row(i));
            continue;
        }
        const auto* bits = reinterpret_cast<const std::uint8_t*>(passed.row(i));
        map_row(gradient.row(i), result.row(i), gradient.columns, [&](Vector value) HWY_ATTR {
            std::uint8_t own[8] = {};
            std::memcpy(own, std::exchange(bits, bits + mask_bytes), mask_bytes);
            return hn::IfThenElseZero(hn::LoadMaskBits(Floats(), own), hn::Mul(value, scale));
        });
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(passed_words);
HWY_EXPORT(scale_and_drop);
HWY_EXPORT(activate_rows);
HWY_EXPORT(activation_gradient_rows);

std::int64_t passed_words(std::int64_t width) {
    return HWY_DYNAMIC_DISPATCH(passed_words)(width);
}

void scale_and_drop(std::span<const float> from, float scale, const DropoutMask& mask, float* to) {
    HWY_DYNAMIC_DISPATCH(scale_and_drop)(from, scale, mask, to);
}

void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   ActivationMask passed) {
    HWY_DYNAMIC_DISPATCH(activate_rows)(activation, first_row, tile, passed);
}

void activation_gradient_rows(const Activation& activation, ActivationMask passed,
                              ConstMatrix gradient, Matrix result) {
    HWY_DYNAMIC_DISPATCH(activation_gradient_rows)(activation, passed, gradient, result);
}

}  // namespace edgewise
#endif
