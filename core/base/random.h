#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

// Counter-based random numbers: a value depends only on its key, not on earlier draws. So the
// number of threads or ranks, or resuming a run, cannot change its samples or dropout masks.
namespace edgewise {

/// Stored runs depend on these values. Add new ones, but never renumber.
enum class Purpose : std::uint8_t {
    Initialisation = 1,
    Shuffle = 2,
    Sampling = 3,
    Dropout = 4,
    InputDropout = 5,
    Split = 6,
    Generator = 7,
    SurfaceSampling = 8,
    EdgeDropout = 9,
    Augmentation = 10,
    Benchmark = 11,
    Partitioning = 12,
    Presampling = 13,
    Search = 14,
    Negatives = 15,
    HeldOutNegatives = 16,
    DroppedEdges = 17,
    Attribution = 18,
    Layout = 19,
};

/// SplitMix64's step: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// Identifies a random stream: `RandomKey(seed, purpose).with(step).with(layer).with(node)`.
class RandomKey {
public:
    constexpr RandomKey() = default;
    constexpr RandomKey(std::int64_t seed, Purpose purpose)
        : bits_(RandomKey().with(seed).with(static_cast<std::int64_t>(purpose)).bits_) {}

    constexpr RandomKey with(std::int64_t part) const {
        RandomKey key;
        key.bits_ = scramble(bits_ ^ scramble(static_cast<std::uint64_t>(part)));
        return key;
    }
    constexpr std::uint64_t bits() const { return bits_; }

private:
    std::uint64_t bits_ = 0;
};

/// The sequence of random numbers that a key identifies.
class RandomStream {
public:
    explicit constexpr RandomStream(RandomKey key) : counter_(key.bits()) {}

    constexpr std::uint64_t next() { return scramble(counter_ += 0x9E3779B97F4A7C15ULL); }

    /// Uniform in [0, bound). The bias is below bound / 2^64.
    constexpr std::int64_t below(std::int64_t bound) {
        __extension__ using Wide = unsigned __int128;
        return static_cast<std::int64_t>((Wide{next()} * static_cast<Wide>(bound)) >> 64U);
    }

    /// Uniform in [0, 1).
    constexpr double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// Fisher-Yates, spelled out because std::shuffle differs between standard libraries.
    template <typename T>
    void shuffle(std::span<T> items) {
        for (auto i = std::ssize(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::uint64_t counter_;
};

/// Decides which elements of one node's row survive dropout. It uses 32-bit arithmetic only, so
/// that vector kernels can repeat it lane by lane.
class DropoutMask {
public:
    static constexpr std::uint32_t element_stride = 0x9E3779B9U;
    static constexpr std::uint32_t first_multiplier = 0x7FEB352DU;
    static constexpr std::uint32_t second_multiplier = 0x846CA68BU;

    constexpr DropoutMask(RandomKey row_key, float rate)
        : offset(static_cast<std::uint32_t>(row_key.bits())),
          salt(static_cast<std::uint32_t>(row_key.bits() >> 32U)),
          threshold(static_cast<std::uint32_t>(rate * 0x1p24F)) {}

    constexpr bool keeps(std::int64_t element) const {
        std::uint32_t bits = offset + static_cast<std::uint32_t>(element) * element_stride;
        bits = ((bits ^ (bits >> 16U)) * first_multiplier) ^ salt;
        bits = (bits ^ (bits >> 15U)) * second_multiplier;
        return (bits >> 8U) >= threshold;
    }

    std::uint32_t offset;
    std::uint32_t salt;
    std::uint32_t threshold;
};

}  // namespace edgewise
