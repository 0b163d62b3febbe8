#include "core/runs/search/halving.h"
#include "core/runs/search/search_planner.h"
#include "core/runs/search/search_request.h"
#include "core/runs/search/trial_runs.h"
#include "core/runs/search/winner.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

SearchRequest request_with(std::string_view ranges) {
    SearchRequest request{.settings = {}, .budget_seconds = 600};
    add_ranges(request.settings, ranges);
    return checked_request(request);
}

DatasetInfo graph_of(std::int64_t nodes) {
    auto dataset = made_up_dataset(nodes);
    dataset.edges = 10 * nodes;
    dataset.splits = {{nodes / 2, nodes / 4, nodes / 4}, {nodes / 2, 0, nodes / 2}};
    return dataset;
}

/// What a configuration scores in the end. Its best values are none of the starting recipes'.
double simulated_score(const Config& config) {
    const double rate = std::log10(config.lr / 0.002);
    const double heads = config.heads == 2 ? 0.03 : 0.01;
    return 0.85 + (config.model == "gat" ? heads : 0) - 0.05 * rate * rate -
           0.3 * std::pow(config.dropout - 0.6, 2) - 0.004 * std::abs(double(config.layers) - 4) -
           0.1 * config.input_dropout - 8 * config.weight_decay;
}

/// Trains one trial at a time on a simulated clock, on which an epoch's time grows with the width.
SearchRecord simulated_search(const SearchRequest& request, double seconds, double slowness = 1) {
    const ModelSpace space(request, graph_of(10'000));
    SearchRecord search{1, request};
    SearchPlanner planner(space, search, 1, 1);
    for (double clock = 0; clock < seconds;) {
        const auto step = planner.next_step();
        if (!step) break;
        auto& trial = begin_step(*step, search);
        const auto config = planner.candidate_of(trial.trial).config;
        const auto score_at = [&](std::int64_t epoch) {
            return simulated_score(config) - 2 / double(epoch);
        };
        const auto end = std::min<std::int64_t>(step->until_epoch, 900);
        trial.start_seconds = 0.4;
        trial.epoch_seconds = slowness * 5e-5 * double(config.hidden * config.layers);
        clock += trial.start_seconds + double(end - trial.epochs) * trial.epoch_seconds;
        trial.epochs = trial.best_epoch = end;
        trial.valid = score_at(end);
        trial.state = end == 900 ? TrialState::Finished : TrialState::Pruned;
        for (auto rung = std::ssize(trial.rung_scores); space.epochs_at_rung(config, rung) <= end;
             ++rung)
            trial.rung_scores.push_back(score_at(space.epochs_at_rung(config, rung)));
    }
    return search;
}

double best_score_of(const SearchRecord& search) {
    return search.trial(best_trials(search.trials, metric_entry("accuracy")).at(0))
        .valid.value_or(0);
}

SearchTrial paused_at(std::int64_t number, std::vector<double> scores) {
    return {.trial = number,
            .state = TrialState::Pruned,
            .valid = scores.back(),
            .rung_scores = std::move(scores)};
}

}  // namespace

class PlanningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void budgets_are_read_as_people_type_them() {
        for (const char* typed : {"90s", "1.5m", "1m30s", " 1 min 30 sec ", "90", "0.025H"})
            VERIFY_NEAR(parse_budget(typed), 90, 1e-9);
        for (const char* typed :
             {"", "0", "-5m", "m", "10 parsecs", "1,5m", "1m30", "nan", "inf", "400d", "500ms"})
            VERIFY_ERROR(SettingError, "such as 90s", parse_budget(typed));
    }

    static void what_would_make_scores_incomparable_is_refused() {
        VERIFY_ERROR(SettingError, "one split", request_with("splits=3"));
        VERIFY_ERROR(SettingError, "one split", request_with("split=0,1"));
        for (const char* ranges : {"seed=0,1", "metric=accuracy,roc_auc", "ranks=1,2"})
            VERIFY_ERROR(SettingError, "cannot vary", request_with(ranges));
        VERIFY_ERROR(SettingError, "needs validation",
                     ModelSpace(request_with("split=1"), graph_of(100)));
        VERIFY_ERROR(SettingError, "no split 7",
                     ModelSpace(request_with("split=7"), graph_of(100)));
    }

    static void the_first_trial_is_the_default_recipe() {
        for (const std::int64_t nodes : {100, 10'000, 2'000'000}) {
            auto usual = made_up_config({}, graph_of(nodes));
            const auto first =
                ModelSpace(request_with(""), graph_of(nodes)).starts().front().config;
            QVERIFY(first.epochs >= usual.epochs);
            // A race would leave these open.
            usual.preset = first.preset;
            usual.edge_weights = usual.edge_features = false;
            usual.epochs = first.epochs;
            QVERIFY(first == usual);
        }
    }

    static void every_candidate_obeys_the_request_and_can_be_rebuilt_from_its_choice() {
        RandomStream random(RandomKey(3, Purpose::Search));
        for (const std::int64_t nodes : {10'000, 2'000'000}) {
            const ModelSpace space(
                request_with("hidden=24 residual=false lr=0.02..0.04 model=gat,sage"),
                graph_of(nodes));
            auto point = space.starts().front().choice;
            std::set<std::string> samplers;
            for (int round = 0; round < 300; ++round) {
                const auto candidate = space.valid_candidate_at(
                    round % 2 == 0 ? space.random_point(random) : space.point_near(point, random));
                if (!candidate) continue;
                const auto& [choice, config] = *candidate;
                QVERIFY(config.hidden == 24 && !config.has_residuals() &&
                        !choice.contains("hidden"));
                QVERIFY(config.lr >= 0.02 && config.lr <= 0.04);
                QCOMPARE(choice.contains("heads"), config.model == "gat");
                QCOMPARE(choice.contains("aggregation"), config.model == "sage");
                QVERIFY(!config.layer_norm || !config.batch_norm);
                QVERIFY(space.candidate_at(choice).choice == choice);
                QVERIFY(space.candidate_at(choice).config == config);
                samplers.insert(config.sampler);
                point = choice;
            }
            COMPARE_TEXT(join(samplers), nodes == 10'000 ? "full" : "cluster, labor, neighbor");
        }
    }

    static void fixed_settings_need_only_suit_the_varied_ones() {
        const ModelSpace space(request_with("model=gat heads=3 hidden=48,96"), graph_of(100));
        QCOMPARE(space.starts().front().config.hidden, 48);
        VERIFY_ERROR(SettingError, "3 heads",
                     ModelSpace(request_with("model=gat heads=3 hidden=16,32"), graph_of(100)));
    }

    static void trials_share_the_free_cores_gpus_and_memory() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto search = add_made_up_run(workspace);
        const auto lanes = [&](std::int64_t nodes, std::int64_t gpus,
                               std::int64_t memory_bytes = 4096 * gibibyte) {
            const TrialRuns runs(workspace, search,
                                 {Topology::synthetic("core:8 pu:1"), gpus, memory_bytes}, 8);
            return runs.lanes_for(made_up_config({{"preset", "argo"}}, graph_of(nodes)),
                                  graph_of(nodes));
        };
        QCOMPARE(lanes(2'000'000, 0), 8);
        QCOMPARE(lanes(2'000'000, 2), 2);
        // A graph that is too small for a GPU does not wait for one.
        QCOMPARE(lanes(100, 2), 8);
        QCOMPARE(lanes(2'000'000, 0, gibibyte), 1);
        add_made_up_run(workspace, {{"cpus", "0-2"}}, {.state = RunState::Queued});
        QCOMPARE(lanes(100, 0), 5);
    }

    static void the_best_third_of_each_rung_goes_on() {
        std::vector trials{paused_at(1, {0.5}), paused_at(2, {0.9, 0.91}), paused_at(3, {0.8}),
                           paused_at(4, {0.6}), paused_at(5, {0.7}),       paused_at(6, {0.8})};
        const auto going_on = [&](const char* metric) {
            std::vector<std::int64_t> numbers;
            for (const auto& paused : paused_trials(trials, metric_entry(metric))) {
                if (paused.may_go_on) numbers.push_back(paused.trial);
            }
            return join(numbers);
        };
        COMPARE_TEXT(going_on("accuracy"), "2, 3");
        COMPARE_TEXT(going_on("rmse"), "1, 4");
        // Once a third have gone on, only the best of all follows them.
        trials[1].promotions = trials[4].promotions = {0};
        COMPARE_TEXT(going_on("accuracy"), "2");
        COMPARE_TEXT(going_on("rmse"), "1");
    }

    static void it_beats_random_search_in_simulation() {
        for (int seed = 0; seed < 4; ++seed) {
            auto request = request_with("seed=" + to_text(seed));
            const auto guided = simulated_search(request, 150);
            request.is_random = true;
            QVERIFY(best_score_of(guided) > best_score_of(simulated_search(request, 150)));
            QVERIFY(best_score_of(guided) > guided.trial(1).valid.value_or(1) + 0.03);
            // Of the trials that were paused, some go on, and most do not.
            const auto promoted = std::ranges::count_if(
                guided.trials, [](const auto& trial) { return !trial.promotions.empty(); });
            QVERIFY(promoted > 2 && promoted < std::ranges::count(guided.trials, TrialState::Pruned,
                                                                  &SearchTrial::state));
        }
    }

    static void a_long_search_keeps_tuning_the_other_models() {
        const auto search =
            simulated_search(request_with("model=gcn,gat layers=1 hidden=16 trials=80"), INFINITY);
        const auto later = std::span(search.trials).subspan(64);
        const auto of_gcn = std::ranges::count_if(
            later, [](const auto& trial) { return trial.choice.at("model") == "gcn"; });
        QVERIFY(later.size() > 8 && 3 * of_gcn > std::ssize(later));
    }

    static void with_a_number_of_trials_no_measured_time_changes_a_decision() {
        auto request = request_with("");
        request.trials = 14;
        const auto quick = simulated_search(request, INFINITY);
        const auto slow = simulated_search(request, INFINITY, 30);
        QCOMPARE(quick.trials.size(), 14U);
        QVERIFY(
            std::ranges::equal(quick.trials, slow.trials, [](const auto& one, const auto& other) {
                return one.choice == other.choice && one.epochs == other.epochs;
            }));
    }

    static void a_small_space_is_tried_once_and_then_ends() {
        auto request = request_with("hidden=16,32,64 model=gcn,gat heads=1,2");
        request.varies_only_named = true;
        QCOMPARE(simulated_search(request, INFINITY).trials.size(), 9U);
    }

    static void fewer_finalists_are_repeated_when_time_is_short() {
        const auto request = request_with("");
        const ModelSpace space(request, graph_of(10'000));
        const auto search = simulated_search(request, 150);
        SearchPlanner planner(space, search, 2, 1);
        // The default recipe is far from the best, and still has to be beaten on fresh seeds.
        QCOMPARE(planner.finalists_within(1000).back().trial, 1);
        std::size_t most_runs = 100;
        for (const double seconds : {1000.0, 60.0, 20.0, 0.1}) {
            std::size_t runs = 0;
            double busy = 0;
            for (const auto& finalist : planner.finalists_within(seconds)) {
                const auto& trial = search.trial(finalist.trial);
                runs += finalist.repeats.size();
                busy +=
                    double(finalist.repeats.size()) * double(trial.epochs) * trial.epoch_seconds;
            }
            QVERIFY(runs <= most_runs && busy <= 2 * seconds);
            QVERIFY(seconds < 1000 || runs >= 6);
            most_runs = runs;
        }
        QCOMPARE(most_runs, 0U);
    }

    static void finalists_are_compared_on_the_seeds_that_all_have_finished() {
        std::vector<Finalist> finalists{{1, 9, {{1, 0.70}, {2, 0.72}, {3, 0.99}}},
                                        {2, 9, {{4, 0.75}, {5, 0.71}, {6}}},
                                        {3, 9, {{7, 0.99}, {8}, {9}}, true},
                                        {4, 9, {{10}, {11}, {12}}}};
        QCOMPARE(best_finalist(finalists, metric_entry("accuracy"))->trial, 2);
        QCOMPARE(best_finalist(finalists, metric_entry("rmse"))->trial, 1);
        QCOMPARE(finalists.size(), 3U);
    }
};

EDGEWISE_REGISTER_TEST(PlanningTest)
#include "planning_test.moc"
