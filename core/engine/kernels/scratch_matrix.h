#pragma once

#include <algorithm>
#include <memory>

#include "core/base/buffer_pool.h"
#include "core/engine/kernels/matrix.h"

namespace edgewise {

/// An uninitialised matrix in pooled memory.
class ScratchMatrix : public Matrix {
public:
    ScratchMatrix(std::int64_t row_count, std::int64_t column_count)
        : Matrix{nullptr, row_count, column_count},
          memory_(pooled_buffer(sizeof(float) * row_count * column_count)) {
        data = static_cast<float*>(memory_.get());
    }

    void set_to_zero() { std::fill_n(data, rows * columns, 0.0F); }

private:
    std::shared_ptr<void> memory_;
};

}  // namespace edgewise
