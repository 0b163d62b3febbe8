#pragma once

#include <cstdint>
#include <span>
#include <type_traits>
#include <variant>

#include "core/base/half.h"
#include "core/base/random.h"
#include "core/graph/graph.h"

namespace edgewise {

/// A view of row-major numbers, with rows `stride` apart. One with no data is "absent".
template <typename T>
struct MatrixView {
    T* data = nullptr;
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::int64_t stride = columns;

    constexpr explicit operator bool() const { return data != nullptr; }
    constexpr T* row(std::int64_t index) const { return data + index * stride; }
    MatrixView row_range(std::int64_t begin, std::int64_t end) const {
        return {data == nullptr ? nullptr : row(begin), end - begin, columns, stride};
    }
    MatrixView column_range(std::int64_t begin, std::int64_t end) const {
        return {data + begin, rows, end - begin, stride};
    }
    /// Adds const, as std::span does.
    template <typename Const>
        requires std::is_same_v<Const, const T>
    operator MatrixView<Const>() const {
        return {data, rows, columns, stride};
    }
};

using Matrix = MatrixView<float>;
using ConstMatrix = MatrixView<const float>;
using HalfMatrix = MatrixView<const Half>;
/// A first layer may read float16 features.
using InputRows = std::variant<ConstMatrix, HalfMatrix>;

/// A bit for each element of an output, set where ReLU and dropout let it through. The layout is
/// private to the kernels. The backward pass needs only these bits, so the output can be freed
/// early.
using ActivationMask = MatrixView<std::uint32_t>;

/// The negative slope of every LeakyReLU.
inline constexpr float leaky_slope = 0.2F;

/// ReLU and then dropout, each if asked for. Row i of the output belongs to `nodes[i]`.
struct Activation {
    bool relu = false;
    float dropout = 0;
    RandomKey key = {};
    std::span<const NodeId> nodes = {};

    constexpr bool is_identity() const { return !relu && dropout == 0; }
    constexpr float survivor_scale() const { return 1 / (1 - dropout); }
    constexpr DropoutMask mask(std::int64_t row) const { return {key.with(nodes[row]), dropout}; }
};

}  // namespace edgewise
