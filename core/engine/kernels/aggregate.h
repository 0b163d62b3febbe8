#pragma once

#include <optional>

#include "core/engine/kernels/scratch_matrix.h"
#include "core/graph/adjacency.h"

namespace edgewise::kernels {

/// What is done to each aggregated row while it is in cache. Any part may be absent.
struct Epilogue {
    /// Added to the first `addend.rows` rows. It may be those rows of the output itself.
    ConstMatrix addend;
    const float* bias = nullptr;
    Activation activation;
    ActivationMask passed;
};

/// Applies the epilogue's bias and activation to a tile that starts at `first_row` of the output.
void finish_rows(const Epilogue& epilogue, std::int64_t first_row, Matrix tile);

/// The rows for a gather over `edges` to read. In bfloat16 they are a rounded copy of `x`, if each
/// row is read often enough to pay for making one.
class GatheredRows {
public:
    GatheredRows(const Adjacency& edges, const InputRows& x, Precision precision);
    const InputRows& view() const { return view_; }

private:
    std::optional<ScratchRows> rounded_;
    InputRows view_;
};

/// out = activation(edges · x + addend + bias). The rows of `out` must be contiguous.
void aggregate(const Adjacency& edges, const InputRows& x, const Epilogue& epilogue, Matrix out);

/// out = edges · x + scale · x, for a square matrix of edges.
void aggregate_with_own(const Adjacency& edges, ConstMatrix x, float scale, Matrix out);

/// The part of `edges · x` that comes from `some`, the rows of x from `first_source` to
/// `end_source`. It overwrites `out` if `first_source` is 0, and otherwise adds to `out`.
void aggregate_some(const Adjacency& edges, std::int64_t first_source, std::int64_t end_source,
                    const InputRows& some, Matrix out);

/// out = activation(addend + bias)
void activate(const Epilogue& epilogue, Matrix out);

/// Backpropagates `gradient` through the activation.
void activation_gradient(const Activation& activation, ActivationMask passed, ConstMatrix gradient,
                         Matrix result);

}  // namespace edgewise::kernels
