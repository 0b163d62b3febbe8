#include "core/engine/kernels/row_vectors.h"
#include "core/engine/ops/linear.h"
#include "tests/engine/ops/against_float64.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Bfloat16 has eight significant bits, and a layer rounds a few times.
constexpr double bfloat16_tolerance = 0.02;

Tensor rounded_by_libtorch(const Tensor& values) {
    return values.detach().to(at::kBFloat16).to(at::kDouble);
}

}  // namespace

class Bfloat16Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        if (!has_bfloat16()) QSKIP("This processor lacks AVX-512 BF16.");
    }

    static void stored_rows_are_rounded_to_nearest() {
        for (const auto width : awkward_widths) {
            RandomStream random(RandomKey().with(width));
            const auto values = random_tensor({5, width}, random, 1e10);
            const auto stored = pooled_matrix(5, width, Precision::Bfloat16);
            place_rows(first_rows(5), matrix_of(values), stored_rows_of(stored));
            QVERIFY(stored.equal(values.to(at::kBFloat16)));
            const auto widened = pooled_like(values);
            pick_rows(first_rows(5), input_rows_of(stored), matrix_of(widened));
            QVERIFY(widened.equal(stored.to(at::kFloat)));
        }
    }

    /// Only the factors are rounded, so the result is as exact as one in float32.
    static void products_are_those_of_the_rounded_factors() {
        for (int seed = 0; seed < 39; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto inputs = awkward_widths[seed % awkward_widths.size()];
            const auto outputs = awkward_widths[(seed + 5 * (seed / 13)) % awkward_widths.size()];
            const auto rows = std::int64_t(1 + random.below(500));
            const auto x = random_tensor({rows, inputs}, random).requires_grad_();
            const auto weight = random_tensor({inputs, outputs}, random).requires_grad_();
            const auto upstream = random_tensor({rows, outputs}, random);
            const auto out = ops::linear(x, weight, Precision::Bfloat16);
            out.backward(upstream);
            const auto is_product = [](const Tensor& actual, const Tensor& a, const Tensor& b) {
                const auto expected = rounded_by_libtorch(a).mm(rounded_by_libtorch(b));
                return actual.sub(expected)
                    .abs()
                    .max()
                    .le(expected.abs().max().mul(1e-5))
                    .item<bool>();
            };
            QVERIFY(is_product(out, x, weight));
            QVERIFY(is_product(x.grad(), upstream, weight.t()));
            QVERIFY(is_product(weight.grad(), x.t(), upstream));
        }
    }

    static void layers_are_close_to_float64() {
        for (int seed = 0; seed < 26; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto inputs = std::min<std::int64_t>(awkward_widths[seed % 13], 130);
            const auto outputs = std::min<std::int64_t>(awkward_widths[(seed * 5) % 13], 130);
            // With many edges, the gathered rows are rounded too.
            const auto block = random_block(200, seed % 2 == 0 ? 400 : 4000,
                                            {1, Aggregation::Mean, false, true}, seed);
            const auto activation = activation_number(seed / 2, block);
            const auto weight = [&] {
                return random_tensor({inputs, outputs}, random, 1 / std::sqrt(double(inputs)))
                    .requires_grad_();
            };
            const Tensors tensors{
                random_tensor({block->source_count(), inputs}, random).requires_grad_(), weight(),
                weight(), random_tensor({outputs}, random).requires_grad_()};
            const auto fused = [&](const Tensors& t) {
                return ops::graph_linear(block, t[0], {t[1], t[2], t[3]}, activation,
                                         {.precision = Precision::Bfloat16});
            };
            const auto naive = [&](const Tensors& t) {
                return reference::graph_linear(*block, t[0], {t[1], t[2], t[3]}, activation);
            };
            // An output near ReLU's corner may be zero in only one of the two.
            const auto is_clear = fused(tensors).eq(0).eq(naive(tensors).eq(0));
            const auto problem =
                disagreement([&](const Tensors& t) { return fused(t).mul(is_clear); },
                             [&](const Tensors& t) { return naive(t).mul(is_clear); }, tensors,
                             random, bfloat16_tolerance);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
        }
    }
};

EDGEWISE_REGISTER_TEST(Bfloat16Test)
#include "bfloat16_test.moc"
