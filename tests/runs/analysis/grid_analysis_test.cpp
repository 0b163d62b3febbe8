#include "core/runs/analysis/grid_analysis.h"

#include "core/base/random.h"
#include "core/runs/analysis/importance.h"
#include "core/runs/workspace/history.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void add_seeds(const Workspace& workspace, Settings settings, int first_seed,
               std::initializer_list<double> scores) {
    for (const double score : scores) {
        settings["seed"] = to_text(first_seed++);
        add_made_up_run(workspace, settings, {score});
    }
}

}  // namespace

class GridAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void intervals_are_scipys() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        add_seeds(workspace, {{"lr", "0.1"}}, 0, {0.70, 0.71, 0.72});
        add_seeds(workspace, {{"lr", "0.2"}}, 0, {0.60, 0.62, 0.64});
        add_seeds(workspace, {{"lr", "0.3"}}, 5, {0.60, 0.62, 0.67, 0.61});
        add_seeds(workspace, {{"lr", "0.4"}}, 0, {0.5});
        const auto groups = compare_runs(workspace, list_runs(workspace)).groups;
        const auto low_end = [&](std::size_t group) {
            const auto change = groups[group].test_change.value_or(ScoreDifference());
            return change.mean - change.margin.value_or(NAN);
        };
        // scipy.stats.ttest_rel(...).confidence_interval(), and ttest_ind with equal_var=False
        VERIFY_NEAR(low_end(1), -0.1148413771175033, 1e-8);
        VERIFY_NEAR(low_end(2), -0.13213493029395362, 1e-8);
        QVERIFY(std::isnan(low_end(0)) && std::isnan(low_end(3)));
    }

    static void the_winner_is_chosen_on_validation_in_the_metrics_direction() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        std::vector runs{add_made_up_run(workspace, {{"lr", "0.1"}}, {0.9}),
                         add_made_up_run(workspace, {{"lr", "0.2"}}, {0.5})};
        runs[1].best.valid = 0.95;
        COMPARE_TEXT(compare_runs(workspace, runs).winner()->label, "lr=0.2");
        for (auto& run : runs) run.config.metric = "rmse";
        COMPARE_TEXT(compare_runs(workspace, runs).winner()->label, "lr=0.1");
        runs[0].dataset_checksum = "other";
        QVERIFY(compare_runs(workspace, runs).winner() == nullptr);
    }

    static void a_full_grid_has_exact_importance_and_a_heat_map() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        for (const int hidden : {64, 16}) {
            for (const int tenths : {1, 2, 3}) {
                for (const int layers : {2, 3}) {
                    add_made_up_run(workspace,
                                    {{"hidden", to_text(hidden)},
                                     {"lr", to_text(tenths / 10.0)},
                                     {"layers", to_text(layers)}},
                                    {0.5 + (hidden == 64 ? 0.2 : 0) + 0.03 * tenths});
                }
            }
        }
        const auto comparison = compare_runs(workspace, list_runs(workspace));
        // The neighbours differ too, but only because the layers do.
        COMPARE_TEXT(join(comparison.varied_keys), "layers, hidden, lr");
        // The two effects add up, with variances of 0.1² and 0.03² × 2/3.
        VERIFY_NEAR(comparison.importance.at("hidden"), 0.01 / 0.0106, 1e-9);
        VERIFY_NEAR(comparison.importance.at("layers"), 0, 1e-9);
        const auto map = heat_map(comparison).value_or(HeatMap());
        COMPARE_TEXT(join(map.rows) + " by " + join(map.columns), "16, 64 by 0.1, 0.2, 0.3");
        VERIFY_NEAR(map.scores[1][2].value_or(0), 0.79, 1e-12);
        VERIFY_ERROR(InputError, "These differ: hidden, lr, layers",
                     heat_map(comparison, {"lr", "dropout"}));
    }

    static void scattered_trials_show_the_planted_settings() {
        for (int seed = 0; seed < 5; ++seed) {
            RandomStream random(RandomKey(seed, Purpose::Search));
            std::vector<ScoredSettings> rows;
            for (int trial = 0; trial < 60; ++trial) {
                const double dropout = 0.9 * random.uniform();
                const bool is_gat = random.below(2) == 0;
                auto& row = rows.emplace_back(ScoredSettings{
                    {{"dropout", to_text(dropout)},
                     {"lr", to_text(random.uniform())},
                     {"model", is_gat ? "gat" : "gcn"}},
                    -12 * std::pow(dropout - 0.4, 2) + (is_gat ? 0.8 : 0) + 0.1 * random.normal()});
                if (is_gat) row.settings["heads"] = to_text(1 + random.below(4));
            }
            const auto shares = setting_importance(rows);
            COMPARE_TEXT(by_importance(shares)[0] + " " + by_importance(shares)[1],
                         "dropout model");
            VERIFY_NEAR(shares.at("lr") + shares.at("heads"), 0, 0.03);
        }
    }
};

EDGEWISE_REGISTER_TEST(GridAnalysisTest)
#include "grid_analysis_test.moc"
