#include "gpu/kernels/kernels.cuh"

namespace edgewise::gpu {
namespace {

template <typename T>
struct RowCopier {
    Rows<T> x;
    std::span<const std::int32_t> from_rows;
    RowWriter out;
    std::span<const std::int32_t> to_rows;
    RowEnder ender;

    __device__ void operator()(std::int64_t row, const Piece& piece) const {
        const auto values = x.load(from_rows.empty() ? row : from_rows[row], piece).floats();
        out.store(to_rows.empty() ? row : to_rows[row], piece, ender.ended(values, row, piece));
    }
};

}  // namespace

void copy_rows(const Queue& queue, const CopyRows& task) {
    const auto shape = shape_of(task.out);
    const Pieces pieces(shape.columns);
    const auto copy = [&]<typename T>(MatrixView<T> x) {
        const auto rows =
            task.from_rows.empty() ? std::min(x.rows, shape.rows) : std::ssize(task.from_rows);
        for_each_piece(queue, rows, pieces,
                       RowCopier<T>{{x, pieces},
                                    task.from_rows,
                                    {task.out, pieces},
                                    task.to_rows,
                                    {task.ending, pieces}});
    };
    std::visit(copy, task.x);
}

void run(const Sweeper& queue, const CopyRows& task) {
    copy_rows(queue, task);
}

void run(const Sweeper& queue, const EndingBackward& task) {
    const Pieces pieces(task.gradient.columns);
    const FloatRows gradient(task.gradient, pieces);
    const FloatRows out(task.out, pieces);
    const RowWriter result(task.result, pieces);
    const auto activation = task.activation;
    const auto pass = [=] __device__(std::int64_t row, const Piece& piece) -> Four {
        auto values = gradient.load(row, piece).floats();
        if (activation.relu) {
            const auto activated = out.load(row, piece);
            for (int at = 0; at < piece_size; ++at)
                values.values[at] = activated.values[at] > 0 ? values.values[at] : 0;
        } else if (activation.dropout > 0) {
            const auto mask = activation.mask(row);
            for (int at = 0; at < piece_size; ++at)
                values.values[at] = mask.keeps(piece.column + at) ? values.values[at] : 0;
        }
        values.scale(activation.survivor_scale());
        result.store(row, piece, values);
        return values;
    };
    float* of_bias = task.of_bias.data;
    if (of_bias == nullptr) {
        for_each_piece(queue, gradient.rows, pieces, pass);
        return;
    }
    sum_over_rows<piece_size>(queue, gradient.rows, pieces, pass,
                              [=] __device__(const Piece& piece, int which, float sum) {
                                  if (which < piece.count) of_bias[piece.column + which] = sum;
                              });
}

}  // namespace edgewise::gpu
