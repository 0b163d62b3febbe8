#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/where.h>
#include <ATen/ops/zeros.h>
#include <hwy/targets.h>
#include <numbers>
#include <numeric>

#include "core/data/formats/npz.h"
#include "core/learning/tasks/classification_loss.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class LossTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void balanced_weights_are_scikit_learns() {
        const NpzReader answers(fixture("score_answers.npz"));
        const auto truth = answers.array("classes_truth").read<std::int32_t>();
        const auto expected = answers.array("classes_weights").read<float>();
        std::vector<double> sizes(expected.size());
        for (const auto label : truth) ++sizes[label];
        QCOMPARE(balanced_weights(sizes, double(truth.size()), false), expected);
    }

    static void class_weights_weigh_the_loss_as_libtorch_does() {
        const ProcessGroup alone;
        const std::vector classes{2, 0, 2, 2};
        const std::vector flags{1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1};
        const std::vector<double> label_sizes{1, 1, 3};
        const auto yes = at::tensor(flags).view({4, 3}).to(at::kFloat);
        const auto counts = yes.sum(0);
        for (const bool multi_label : {false, true}) {
            const auto logits = at::arange(12, at::kFloat).sin().view({4, 3}).requires_grad_();
            const auto weights = balanced_weights(label_sizes, 4, multi_label);
            const auto expected =
                multi_label ? at::binary_cross_entropy_with_logits(
                                  logits, yes, at::where(yes > 0, 2 / counts, 2 / (4 - counts)), {},
                                  at::Reduction::Sum)
                            : at::cross_entropy_loss(logits, at::tensor(classes).to(at::kLong),
                                                     at::tensor(weights), at::Reduction::Sum);
            expected.backward();
            const auto loss = classification_loss(logits, multi_label ? flags : classes, {3, alone},
                                                  {multi_label, 0, weights}, 1);
            VERIFY_NEAR(loss.sum.item<double>(), expected.item<double>(), 1e-5);
            VERIFY_NEAR(loss.gradient.sub(logits.grad()).abs().max().item<double>(), 0, 1e-6);
        }
    }

    static void zero_logits_cost_ln_2_a_label() {
        const std::vector truth{1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0};
        const auto loss =
            classification_loss(at::zeros({4, 3}), truth, {3, ProcessGroup()}, {true}, 1);
        VERIFY_NEAR(loss.sum.item<double>() / 12, std::numbers::ln2, 1e-6);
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
                VERIFY_NEAR(loss.sum.item<double>(), expected.item<double>(), 1e-9);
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
                VERIFY_NEAR(loss().sum.item<double>(), expected.item<double>(),
                            1e-6 * expected.item<double>() + 1e-6);
                VERIFY_NEAR(loss().gradient.sub(exact.grad()).abs().max().item<double>(), 0, 1e-6);
                labels[7] = 0;
                logits[7][classes - 1] = NAN;
                QVERIFY(std::isnan(loss().sum.item<double>()));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }
};

EDGEWISE_REGISTER_TEST(LossTest)
#include "loss_test.moc"
