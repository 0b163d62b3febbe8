#include <algorithm>

#include "core/base/random.h"
#include "core/data/formats/npz.h"
#include "core/metrics/confusion.h"
#include "core/metrics/ranking.h"
#include "core/metrics/score_report.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::optional<double> score_with(Metric metric, const Predictions& predictions,
                                 const Thresholds& thresholds = {}) {
    Confusion confusion(predictions.labels.classes, predictions.labels.multi_label);
    confusion.add(predictions, thresholds);
    return confusion.score(metric);
}

}  // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_metric_is_scikit_learns() {
        const NpzReader answers(fixture("score_answers.npz"));
        for (const std::string name : {"binary", "classes", "labels"}) {
            const auto classes = std::int32_t(answers.array(name + "_logits").shape()[1]);
            const auto logits = answers.array(name + "_logits").read<float>();
            const auto truth = answers.array(name + "_truth").read<std::int32_t>();
            const auto expected = answers.array(name + "_scores").read<float>();
            const Predictions all{logits, {classes, name == "labels", truth}};
            VERIFY_NEAR(score_with(Metric::Accuracy, all).value_or(-1), expected[0], 1e-6);
            VERIFY_NEAR(score_with(Metric::MicroF1, all).value_or(-1), expected[1], 1e-6);
            VERIFY_NEAR(score_with(Metric::MacroF1, all).value_or(-1), expected[2], 1e-6);
            VERIFY_NEAR(ranking_scores(all, 1).roc_auc.value_or(-1), expected[3], 1e-6);
            VERIFY_NEAR(ranking_scores(all, 1).average_precision.value_or(-1), expected[4], 1e-6);
            VERIFY_NEAR(summed_loss(all) / all.rows(), expected[5], 1e-6);
        }
        QVERIFY(!score_with(Metric::Accuracy, {{}, {3, false, {}}}));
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
            VERIFY_NEAR(ranking_scores({logits, {2, false, truth}}, seed % 2).roc_auc.value_or(0),
                        wins / double(margins[0].size() * margins[1].size()), 1e-12);
        }
    }

    static void ranking_skips_labels_with_one_outcome() {
        const std::vector truth{1, 0, 1, 0, 0, 1, 1, 0, 0};
        const std::vector<float> logits{3, 9, 1, 0, 9, 3, 2, 9, 2};
        QCOMPARE(ranking_scores({logits, {3, true, truth}}, 1).roc_auc, 0.75);
        const std::vector same{1, 1};
        QVERIFY(!ranking_scores({std::span(logits).first(4), {2, false, same}}, 1).roc_auc);
    }

    static void no_threshold_beats_the_chosen_one() {
        for (int seed = 0; seed < 40; ++seed) {
            const bool multi_label = seed % 2 == 0;
            RandomStream random(RandomKey().with(seed));
            std::vector<std::int32_t> truth;
            std::vector<float> logits;
            for (int at = 0; at < 80; ++at) {
                truth.push_back(at == 0 || random.below(8) == 0 ? 1 : 0);
                if (!multi_label) logits.push_back(0);
                logits.push_back(float(random.below(12) + 4 * truth.back()) / 2 - 7);
            }
            const Predictions all{logits, {2, multi_label, truth}};
            const auto served = multi_label ? Metric::MicroF1 : Metric::MacroF1;
            double best = 0;
            for (int quarters = -33; quarters < 9; ++quarters) {
                const float tried = float(quarters) / 4;
                best = std::max(
                    best, score_with(served, all, {{multi_label ? tried : 0, tried}}).value_or(0));
            }
            const auto chosen = choose_thresholds(all, Metric::RocAuc, {});
            VERIFY_NEAR(score_with(served, all, chosen).value_or(0), best, 1e-12);
            QVERIFY(choose_thresholds(all, Metric::Accuracy, {}).logits.empty());
        }
    }

    static void a_threshold_lies_halfway_and_stays_at_zero_if_that_is_as_good() {
        const std::vector truth{0, 0, 0, 1};
        const std::vector<float> timid{0, -9, 0, -8, 0, -6, 0, -2};
        const auto moved = choose_thresholds({timid, {2, false, truth}}, Metric::RocAuc, {});
        QCOMPARE(moved.logits, (std::vector<float>{0, -4}));
        VERIFY_NEAR(moved.probabilities(false).at(1), 1 / (1 + std::exp(4.0)), 1e-12);
        const std::vector<float> sure{0, -9, 0, -8, 0, -6, 0, 1};
        QVERIFY(choose_thresholds({sure, {2, false, truth}}, Metric::RocAuc, {}).logits.empty());
    }

    static void macro_f1_gets_thresholds_that_find_rare_classes() {
        // The common class's logit leads everywhere, by its prior alone.
        const std::vector truth{0, 0, 0, 1, 2};
        const std::vector<float> logits{6, 0, 0, 6, 1, 0, 6, 0, 1, 4, 2, 0, 4, 0, 2};
        const Predictions all{logits, {3, false, truth}};
        const auto chosen = choose_thresholds(all, Metric::MacroF1, std::vector<double>{999, 9, 9});
        QCOMPARE(score_with(Metric::MacroF1, all), 0.25);
        QCOMPARE(score_with(Metric::MacroF1, all, chosen), 1.0);

        // Two labels that are each separable, but not by one threshold.
        std::vector<std::int32_t> flags;
        std::vector<float> apart;
        for (int node = 0; node < 40; ++node) {
            flags.insert(flags.end(), 2, node % 2);
            apart.insert(apart.end(), {float(node % 2) - 5, float(node % 2) + 5});
        }
        const Predictions labels{apart, {2, true, flags}};
        QCOMPARE(choose_thresholds(labels, Metric::MacroF1, {}).logits,
                 (std::vector<float>{-4.5, 5.5}));
    }

    static void a_score_no_better_than_the_commonest_class_is_called_so() {
        const std::vector truth{0, 0, 0, 1};
        const std::vector<float> logits{1, 0, 1, 0, 0, 1, 0, 1};
        Confusion confusion(2, false);
        confusion.add({logits, {2, false, truth}}, {});
        QCOMPARE(confusion.score_of_constant(Metric::Accuracy, 0), 0.75);
        QCOMPARE(confusion.score_of_constant(Metric::MacroF1, 0), 3.0 / 7);

        ScoreReport report;
        report.baseline = {0.5, 0.75};
        report.scores["accuracy"] = {0.9, 0.75};
        COMPARE_TEXT(join(report.warnings("accuracy")),
                     "This is no better than always giving the commonest class, which scores "
                     "75.00%.");
        report.scores["accuracy"].test = 0.76;
        QVERIFY(report.warnings("accuracy").empty());
    }
};

EDGEWISE_REGISTER_TEST(ScoresTest)
#include "scores_test.moc"
