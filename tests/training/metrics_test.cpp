#include <ATen/ops/arange.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <hwy/targets.h>
#include <numbers>
#include <numeric>

#include "core/training/loss.h"
#include "core/training/metrics.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::optional<double> score_rows(const std::string& metric, const std::vector<float>& logits,
                                 const Labels& labels) {
    ScoreTally tally(metric, labels.classes, labels.multi_label);
    for (NodeId node = 0; node < std::ssize(logits) / labels.classes; ++node)
        tally.add(std::span(logits).subspan(node * std::size_t(labels.classes), labels.classes),
                  labels.of(node));
    return tally.score(ProcessGroup());
}

}  // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void accuracy_takes_the_largest_logit() {
        const std::vector truth{0, 2, 1, 1};
        const std::vector<float> logits{3, 1, 2, 0, 1, 2, 5, 1, 0, -3, -1, -2};
        QCOMPARE(score_rows("accuracy", logits, {3, false, truth}), 0.75);
        QCOMPARE(score_rows("micro_f1", logits, {3, false, truth}), 0.75);
        QVERIFY(!score_rows("accuracy", {}, {3, false, {}}));
    }

    static void micro_f1_pools_all_labels() {
        // Two hits, one false alarm and two misses: precision 2/3, recall 1/2.
        const std::vector truth{1, 0, 1, 1, 1, 0};
        const std::vector<float> logits{2, 1, -1, 3, -2, -1};
        VERIFY_NEAR(score_rows("micro_f1", logits, {3, true, truth}).value_or(0), 4.0 / 7, 1e-12);
        QCOMPARE(score_rows("accuracy", logits, {3, true, truth}), 0.5);
    }

    static void roc_auc_agrees_with_counting_pairs() {
        for (int seed = 0; seed < 20; ++seed) {
            RandomStream random(RandomKey().with(seed));
            std::vector<std::int32_t> truth;
            std::vector<float> logits;
            std::vector<float> margins[2];
            for (int node = 0; node < 60; ++node) {
                truth.push_back(static_cast<std::int32_t>(random.below(2)));
                // Few distinct values make ties, and large ones would saturate a softmax.
                logits.insert(logits.end(), {50.0F * float(random.below(3)),
                                             50.0F * float(random.below(4) + truth.back())});
                margins[truth.back()].push_back(logits.back() - logits[logits.size() - 2]);
            }
            double wins = 0;
            for (const float positive : margins[1]) {
                for (const float negative : margins[0])
                    wins += positive == negative ? 0.5 : double(positive > negative);
            }
            VERIFY_NEAR(score_rows("roc_auc", logits, {2, false, truth}).value_or(0),
                        wins / double(margins[0].size() * margins[1].size()), 1e-12);
        }
    }

    static void roc_auc_skips_labels_with_one_outcome() {
        const std::vector truth{1, 0, 1, 0, 0, 1, 1, 0, 0};
        QCOMPARE(score_rows("roc_auc", {3, 9, 1, 0, 9, 3, 2, 9, 2}, {3, true, truth}), 0.75);
        QVERIFY(!score_rows("roc_auc", {1, 2, 3, 4}, {2, false, std::vector{1, 1}}));
    }

    static void zero_logits_cost_ln_2_a_label() {
        const std::vector truth{1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0};
        const auto loss =
            classification_loss(at::zeros({4, 3}), truth, {3, ProcessGroup()}, {true}, 1);
        VERIFY_NEAR(loss.sum / 12, std::numbers::ln2, 1e-6);
    }

    static void the_losses_and_their_gradients_are_libtorchs() {
        const ProcessGroup alone;
        const std::vector classes{2, 0, 4, 4};
        const std::vector flags{1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1};
        for (const bool multi_label : {false, true}) {
            for (const double smoothing : {0.0, 0.3}) {
                const auto logits = at::arange(20, at::kDouble)
                                        .mul(1.7)
                                        .sin()
                                        .mul(400)
                                        .view({4, 5})
                                        .requires_grad_();
                const auto soft = at::tensor(flags)
                                      .view({4, 5})
                                      .to(at::kDouble)
                                      .mul(1 - smoothing)
                                      .add(smoothing / 2);
                const auto expected =
                    multi_label ? at::binary_cross_entropy_with_logits(logits, soft, {}, {},
                                                                       at::Reduction::Sum)
                                : at::cross_entropy_loss(logits, at::tensor(classes).to(at::kLong),
                                                         {}, at::Reduction::Sum, -100, smoothing);
                expected.mul(0.25).backward();
                const auto loss = classification_loss(logits, multi_label ? flags : classes,
                                                      {5, alone}, {multi_label, smoothing}, 0.25);
                VERIFY_NEAR(loss.sum, expected.item<double>(), 1e-9);
                VERIFY_NEAR(loss.gradient.sub(logits.grad()).abs().max().item<double>(), 0, 1e-12);
            }
        }
    }

    static void the_fused_loss_is_float64s_on_every_instruction_set() {
        const ProcessGroup alone;
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int classes : {1, 3, 16, 47, 2500}) {
                const double smoothing = classes % 2 == 0 ? 0 : 0.2;
                RandomStream random(RandomKey().with(classes));
                std::vector<std::int32_t> labels(150);
                std::vector<float> weights(labels.size());
                // Some are -1.
                for (auto& label : labels) label = std::int32_t(random.below(classes + 1)) - 1;
                for (auto& weight : weights) weight = float(random.uniform());
                const auto logits = at::arange(150 * classes, at::kFloat)
                                        .sin()
                                        .mul(50)
                                        .sub(80)
                                        .view({150, classes});
                const auto exact = logits.to(at::kDouble).requires_grad_();
                const auto expected =
                    at::cross_entropy_loss(exact, at::tensor(labels).to(at::kLong), {},
                                           at::Reduction::None, -1, smoothing)
                        .mul(at::tensor(weights))
                        .sum();
                expected.mul(0.25).backward();
                const auto loss = [&] {
                    return classification_loss(logits, labels, {classes, alone}, {false, smoothing},
                                               0.25, weights);
                };
                VERIFY_NEAR(loss().sum, expected.item<double>(),
                            1e-6 * expected.item<double>() + 1e-6);
                VERIFY_NEAR(loss().gradient.sub(exact.grad()).abs().max().item<double>(), 0, 1e-6);
                labels[7] = 0;
                logits[7][classes - 1] = NAN;
                QVERIFY(std::isnan(loss().sum));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }
};

EDGEWISE_REGISTER_TEST(MetricsTest)
#include "metrics_test.moc"
