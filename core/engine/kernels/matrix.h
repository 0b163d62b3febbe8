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
using BfloatMatrix = MatrixView<const Bfloat>;
/// Rows that a kernel gathers. It widens them to float32 as it reads.
using InputRows = std::variant<ConstMatrix, HalfMatrix, BfloatMatrix>;
/// Rows that a kernel stores for later.
using StoredRows = std::variant<Matrix, MatrixView<Bfloat>>;

inline InputRows as_input(const StoredRows& stored) {
    if (const auto* floats = std::get_if<Matrix>(&stored)) return ConstMatrix(*floats);
    return BfloatMatrix(std::get<MatrixView<Bfloat>>(stored));
}

template <typename... Views>
std::variant<Views...> row_range(const std::variant<Views...>& rows, std::int64_t begin,
                                 std::int64_t end) {
    return std::visit(
        [&](auto view) -> std::variant<Views...> { return view.row_range(begin, end); }, rows);
}

template <typename... Views>
bool is_present(const std::variant<Views...>& rows) {
    return std::visit([](auto view) { return bool(view); }, rows);
}

/// The type of the factors in matrix products, and of the rows that are stored and gathered. Sums,
/// weights and their gradients are always float32. Bfloat16 needs `has_bfloat16()`.
enum class Precision : std::uint8_t { Float32, Bfloat16 };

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
