#include <ATen/ops/zeros.h>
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
    std::vector<NodeId> nodes(logits.size() / labels.classes);
    std::iota(nodes.begin(), nodes.end(), 0);
    return score(metric, {logits.data(), std::ssize(nodes), labels.classes}, nodes, labels);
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
        const auto loss = summed_loss(at::zeros({4, 3}), std::vector{0, 1, 2, 3}, {3, true, truth});
        VERIFY_NEAR(loss.item<double>() / 12, std::numbers::ln2, 1e-6);
    }
};

EDGEWISE_REGISTER_TEST(MetricsTest)
#include "metrics_test.moc"
