// The core's row kernels need Highway, which a GPU machine may lack. These scalar versions stand in
// for the two that FeatureStore calls, in the programs that are built without the core.

#include <algorithm>

#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise {

void pick_rows(std::span<const std::int32_t> rows, const InputRows& x, Matrix out) {
    std::visit(
        [&](auto from) {
            for (std::int64_t i = 0; i < out.rows; ++i) {
                std::transform(from.row(rows[i]), from.row(rows[i]) + out.columns, out.row(i),
                               [](auto value) { return float(value); });
            }
        },
        x);
}

void scale_and_drop(std::span<const float> from, float scale, const DropoutMask& mask, float* to) {
    for (std::int64_t at = 0; at < std::ssize(from); ++at)
        to[at] = mask.keeps(at) ? from[at] * scale : 0;
}

}  // namespace edgewise
