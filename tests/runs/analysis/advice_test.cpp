#include "core/runs/analysis/advice.h"

#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// After two such steps, ten seconds apart, on eight cores. Throws if what it advises is refused.
std::string advice_for(const Settings& settings, const std::vector<PhaseSeconds>& ranks) {
    const auto dataset = made_up_dataset(1'000'000);
    RunRecord run;
    run.config = made_up_config(settings, dataset);
    run.hardware = R"({"cores": 8})";
    TimeBreakdown times;
    for (const int step : {1, 2}) {
        for (int rank = 0; const auto& [sample, fetch, compute, sync] : ranks)
            times.add({step, rank++, 10.0 * step, 1, sample, fetch, compute, sync});
    }
    auto advice = find_bottleneck(run, times);
    if (!advice) return "(none)";
    advice->change.insert(settings.begin(), settings.end());
    made_up_config(advice->change, dataset);
    return advice->finding + " " + advice->suggestion;
}

}  // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_bottleneck_is_named_with_a_setting() {
        COMPARE_TEXT(advice_for({{"prefetch", "0"}}, {{6, 0, 4, 0}}),
                     "Waiting for the sampler takes 60% of a step. Try --prefetch 2.");
        COMPARE_TEXT(advice_for({{"sampler_cores", "1"}}, {{3, 0, 7, 0}}),
                     "Waiting for the sampler takes 30% of a step. "
                     "Try --sampler-cores 2 --trainer-cores 6.");
        COMPARE_TEXT(advice_for({{"feature_cache", "64MiB"}}, {{0, 5, 5, 0}}),
                     "Fetching features takes 50% of a step. Try --feature-cache 128MiB.");
        COMPARE_TEXT(advice_for({{"model", "gat"}, {"variant", "naive"}}, {{1, 0, 9, 0}}),
                     "Computing takes 90% of a step. Try --variant recompute.");
        COMPARE_TEXT(advice_for({{"ranks", "2"}}, {{0, 0, 2, 8}, {0, 0, 10, 0}}),
                     "Waiting for rank 1 takes 40% of a step. Try --ranks 1.");
        COMPARE_TEXT(
            advice_for({}, {{0, 0, 10, 0}}),
            "Computing takes 100% of a step. Try --sampler labor, which changes the losses.");
        COMPARE_TEXT(advice_for({{"eval_every", "1"}}, {{0, 0, 1, 0}}),
                     "Evaluation and checkpoints take 82% of the time. Try --eval-every 5.");
        COMPARE_TEXT(advice_for({}, {}), "(none)");
    }

    static void a_failure_gets_the_remedy_that_fits_it() {
        RunRecord run;
        run.config = made_up_config({{"sampler", "neighbor"}, {"batch_size", "64"}});
        run.state = RunState::Failed;
        run.error = "Rank 2 ran out of GPU memory at step 340.";
        QVERIFY(remedy_for(run).value_or(Remedy()).change == (Settings{{"batch_size", "32"}}));
        run.error = "Rank 2 died: signal 11.";
        QVERIFY(!remedy_for(run));
    }
};

EDGEWISE_REGISTER_TEST(AdviceTest)
#include "advice_test.moc"
