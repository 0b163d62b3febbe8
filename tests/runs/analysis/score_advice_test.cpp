#include "core/base/json.h"
#include "core/metrics/score_report.h"
#include "core/runs/analysis/advice.h"
#include "core/runs/analysis/grid_labels.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Of ten epochs, only `best` reaches the scores. The trivial answer scores a half.
Advice advice_for(std::int64_t best, double train, double valid) {
    RunRecord run;
    run.state = RunState::Finished;
    run.config = made_up_config(
        {{"epochs", "10"}, {"dropout", "0.1"}, {"hidden", "8"}, {"metric", "accuracy"}});
    ScoreReport report;
    report.baseline = {0.5, 0.5};
    run.best = {best, valid, {}, json_text(report)};
    std::vector<EpochRecord> epochs(10);
    for (std::int64_t number = 1; auto& epoch : epochs) {
        epoch.epoch = number++;
        epoch.valid = epoch.epoch == best ? valid : valid - 0.1;
        epoch.train = train;
    }
    return advise_on_score(run, epochs).value_or(Advice());
}

}  // namespace

class ScoreAdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void each_shape_of_curve_gets_its_advice() {
        QCOMPARE(advice_for(10, 0.9, 0.8).change, (Settings{{"epochs", "30"}}));
        QCOMPARE(advice_for(3, 0.99, 0.7).change, (Settings{{"dropout", "0.3"}}));
        QCOMPARE(advice_for(3, 0.66, 0.65).change, (Settings{{"hidden", "16"}}));
        QVERIFY(advice_for(3, 0.9, 0.5).finding.find("learnt nothing") != std::string::npos);
        QVERIFY(advice_for(3, 1, 1).suggestion.find("gives the label away") != std::string::npos);
    }

    static void a_run_is_labelled_by_what_its_own_grid_varies() {
        std::vector<RunRecord> runs;
        const auto add = [&](double created, const Settings& settings) {
            auto& run = runs.emplace_back();
            std::tie(run.id, run.created, run.config) =
                std::tuple(std::ssize(runs), created, made_up_config(settings));
        };
        add(0, {{"model", "gin"}, {"layers", "5"}, {"hidden", "7"}, {"dropout", "0"}});
        for (const auto* model : {"gat", "gcn"}) {
            for (const auto* decay : {"0", "0.1"})
                add(60,
                    {{"model", model}, {"weight_decay", decay}, {"seed", to_text(runs.size())}});
        }
        GridLabels labels;
        COMPARE_TEXT(labels.of(runs[2], runs), "model=gat weight_decay=0.1");
        COMPARE_TEXT(labels.of(runs[0], runs), "gin full");
    }
};

EDGEWISE_REGISTER_TEST(ScoreAdviceTest)
#include "score_advice_test.moc"
