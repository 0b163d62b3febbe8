#include "core/base/parallel.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/attention.h"
#include "core/engine/kernels/edge_reductions.h"
#include "core/engine/kernels/gaussian_mixture.h"
#include "core/engine/kernels/graph_linear.h"
#include "core/engine/kernels/linear.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/engine/kernels/softmax_loss.h"
#include "core/engine/sampling/block_builder.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Random matrices that a kernel may read or overwrite.
class Operands {
public:
    Matrix operator()(std::int64_t rows, std::int64_t columns) {
        auto& values = matrices_.emplace_back(rows * columns);
        for (float& value : values) value = float(random_.uniform() - 0.5);
        return {values.data(), rows, columns};
    }

    /// Relative to each matrix's largest value. Infinite for a NaN.
    double difference_from(const Operands& other) const {
        double worst = 0;
        for (std::size_t m = 0; m < matrices_.size(); ++m) {
            const auto [least, most] = std::ranges::minmax(matrices_[m]);
            for (std::size_t at = 0; at < matrices_[m].size(); ++at) {
                const double gap = std::abs(matrices_[m][at] - other.matrices_[m][at]) /
                                   std::max({1.0F, most, -least});
                worst = std::isnan(gap) ? INFINITY : std::max(worst, gap);
            }
        }
        return worst;
    }

private:
    RandomStream random_{RandomKey()};
    std::vector<std::vector<float>> matrices_;
};

Operands after_every_kernel(const Block& block, std::int64_t width) {
    constexpr std::int64_t heads = 3;
    const auto nodes = block.edges.rows();
    const auto edges = block.edges.entries();
    Operands make;
    const auto rows = [&] { return make(nodes, width); };
    const auto square = [&] { return make(width, width); };
    const auto x = rows();
    const auto gradient = rows();
    const float* bias = make(1, width).data;
    std::vector<std::uint32_t> bits(nodes * passed_words(width));
    const ActivationMask passed{bits.data(), nodes, passed_words(width)};
    const Activation dropout{false, 0.5, {}, block.destinations};

    const kernels::GraphLinear sage{block, ConstMatrix(x), square(), square(), dropout};
    const kernels::GraphLinearMemo kept{rows(), passed};
    kernels::graph_linear_forward(sage, bias, kept, rows());
    kernels::graph_linear_backward(sage, kept, gradient,
                                   {rows(), square(), square(), make(1, width).data});
    const auto gathered = make(nodes, 2 * width);
    kernels::graph_linear_forward(sage, bias, kept, block, gathered);
    kernels::graph_linear_backward(sage, kept, block, gathered,
                                   {{}, square(), square(), make(1, width).data});
    kernels::linear_forward(x, sage.self_weight, rows());
    kernels::linear_backward(x, sage.self_weight, gradient, rows(), square());

    const auto vectors = [&] { return make(heads, width / heads); };
    const kernels::Attention gat{block, x, vectors(), vectors(), bias, {0.3F}, dropout};
    const kernels::AttentionMemo memo{make(nodes, kernels::AttentionMemo::source_width(heads)),
                                      make(nodes, kernels::AttentionMemo::destination_width(heads)),
                                      rows(),
                                      {},
                                      {}};
    const auto attended = rows();
    kernels::attention_forward(gat, memo, attended, passed);
    kernels::attention_backward(gat, memo, attended, gradient,
                                {rows(), vectors(), vectors(), make(1, width).data});

    const kernels::GaussianMixture monet{block,          x, make(edges, 2), make(heads, 2),
                                         make(heads, 2), {}};
    const auto mixed = make(nodes, width / heads);
    kernels::gaussian_mixture_forward(monet, mixed);
    kernels::gaussian_mixture_backward(monet, mixed,
                                       {rows(), make(edges, 2), make(heads, 2), make(heads, 2)});

    std::vector<std::int32_t> winners(nodes * width);
    kernels::maximum(block.edges, x, {}, rows(), {winners.data(), nodes, width});
    kernels::maximum_backward({winners.data(), nodes, width}, gradient, rows(), {});

    const std::vector<std::int32_t> labels(nodes, 1);
    *make(1, 1).data = float(kernels::softmax_loss({x, labels, {}, 0.1}, 1, rows()));
    return make;
}

}  // namespace

// The values themselves are checked against float64 elsewhere, with LibTorch. This needs none, so
// it can run under the sanitizers.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_kernels_give_one_threads_results_on_many() {
        const auto graph = compress(2500, random_edges(2500, 20'000, 1), Direction::AsStored);
        const auto block = unsampled_block(graph.view());
        for (const auto width : {15, 48}) {
            set_thread_count(1);
            const auto alone = after_every_kernel(*block, width);
            set_thread_count(5);
            VERIFY_NEAR(after_every_kernel(*block, width).difference_from(alone), 0, 1e-5);
        }
    }
};

EDGEWISE_REGISTER_TEST(ThreadsTest)
#include "threads_test.moc"
