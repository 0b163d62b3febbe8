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

/// Like ScratchMatrix, with the type that a precision stores.
class ScratchRows {
public:
    ScratchRows(std::int64_t rows, std::int64_t columns, Precision precision) {
        precision == Precision::Bfloat16 ? allocate<Bfloat>(rows, columns)
                                         : allocate<float>(rows, columns);
    }

    const StoredRows& view() const { return view_; }

private:
    template <typename T>
    void allocate(std::int64_t rows, std::int64_t columns) {
        memory_ = pooled_buffer(sizeof(T) * rows * columns);
        view_ = MatrixView<T>{static_cast<T*>(memory_.get()), rows, columns};
    }

    std::shared_ptr<void> memory_;
    StoredRows view_;
};

}  // namespace edgewise
