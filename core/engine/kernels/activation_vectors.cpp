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

/// Passes each vector of a row through `visit`. A short last one goes through a buffer.
template <typename Visit>
HWY_INLINE void map_row(const float* from, float* to, std::int64_t count, const Visit& visit) {
    std::int64_t at = 0;
    for (; at + lanes <= count; at += lanes) store(visit(load(from + at)), to + at);
    if (at == count) return;
    float rest[lanes] = {};
    std::copy(from + at, from + count, rest);
    store(visit(load(rest)), rest);
    std::copy_n(rest, count - at, to + at);
}

void activate_rows(const Activation& activation, std::int64_t first_row, Matrix tile,
                   ActivationMask passed) {
    if (activation.is_identity()) return;
    const Words words;
    const auto first_counters =
        hn::Mul(hn::Iota(words, 0), hn::Set(words, DropoutMask::element_stride));
    const auto advance = hn::Set(words, std::uint32_t{lanes} * DropoutMask::element_stride);
    const Vector scale = broadcast(activation.survivor_scale());
    // Without ReLU the floor is NaN, since no value compares as at most NaN.
    const Vector floor = broadcast(activation.relu ? 0 : NAN);
    const bool drops = activation.dropout > 0;
    for (std::int64_t i = 0; i < tile.rows; ++i) {
        const auto mask = drops ? activation.mask(first_row + i) : DropoutMask({}, 0);
        auto counters = hn::Add(first_counters, hn::Set(words, mask.offset));
        auto* bits = passed ? reinterpret_cast<std::uint8_t*>(passed.row(i)) : nullptr;
        map_row(tile.row(i), tile.row(i), tile.columns, [&](Vector value) HWY_ATTR {
            // "Not at most zero" lets a NaN through, so that it reaches the loss.
            auto passes = hn::Not(hn::Le(value, floor));
            if (drops) passes = hn::And(passes, kept_lanes(counters, mask));
            counters = hn::Add(counters, advance);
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
HWY_EXPORT(activate_rows);
HWY_EXPORT(activation_gradient_rows);

std::int64_t passed_words(std::int64_t width) {
    return HWY_DYNAMIC_DISPATCH(passed_words)(width);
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
