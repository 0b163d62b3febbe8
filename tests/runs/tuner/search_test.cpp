#include <numeric>
#include <set>

#include "core/base/random.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/tuner/search.h"
#include "core/runs/tuner/trial_meter.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

SearchSpace space_on(int cores, const std::string& axes) {
    return {parse_axes(axes), Topology::synthetic(edgewise::tr("core:%1 pu:1", cores))};
}

double number_at(const SearchSpace& space, SearchSpace::Point point, const std::string& key) {
    return std::stod(space.choice_at(point).at(key));
}

std::vector<TrialOutcome> searched(const SearchSpace& space, const SearchOptions& options,
                                   std::int64_t trials,
                                   const std::function<TrialOutcome(SearchSpace::Point)>& try_out) {
    std::vector<TrialOutcome> outcomes;
    while (std::ssize(outcomes) < trials) {
        const auto point = Search(space, options, outcomes).next();
        if (!point) break;
        outcomes.push_back(try_out(*point));
    }
    return outcomes;
}

TrialMeter meter_after(int steps, double seconds) {
    TrialMeter meter(1);
    for (int step = 0; step < steps; ++step) meter.add(seconds, false);
    return meter;
}

}  // namespace

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_space_is_read_as_people_type_it() {
        for (const char* typed : {"ranks=1-3,8 prefetch=0,2", "prefetch = 2, 0; Ranks = 1..3, 8",
                                  "ranks=1–3,8,prefetch=0,2,2", "ranks=1-3,8\u00A0prefetch=0,2",
                                  " ranks=8,3,2,1\tprefetch=0,2\n"})
            COMPARE_TEXT(axes_text(parse_axes(typed)), "ranks=1-3,8 prefetch=0,2");
        COMPARE_TEXT(axes_text(parse_axes("variant=fused,naive sampler-cores=1")),
                     "sampler_cores=1 variant=naive,fused");
        VERIFY_ERROR(SettingError, "cannot vary 'lr'", parse_axes("lr=1"));
        VERIFY_ERROR(SettingError, "names ranks twice", parse_axes("ranks=1 ranks=2"));
        VERIFY_ERROR(SettingError, "'4-2' is not a list", parse_axes("ranks=4-2"));
        VERIFY_ERROR(SettingError, "'' is not a list", parse_axes("ranks="));
        VERIFY_ERROR(SettingError, "In --search", parse_axes("ranks=0-2"));
        VERIFY_ERROR(SettingError, "In --search", parse_axes("variant=quick"));
    }

    static void a_space_holds_what_fits_and_an_empty_one_is_refused() {
        const std::string axes = "ranks=1-4 sampler_cores=0-2 trainer_cores=1-4 prefetch=0,1";
        // 1 × (0 + 1), 1 × (0 + 2) and 2 × (0 + 1) with either prefetch, and 1 × (1 + 1).
        QCOMPARE(space_on(2, axes).size(), 7);
        auto limited = Topology::synthetic("core:64 pu:1");
        limited.quota = 2;
        QCOMPARE(SearchSpace(parse_axes(axes), limited).size(), 7);
        VERIFY_ERROR(SettingError, "even 2 × (1 sampler + 1 trainer) cores are more than the 3",
                     space_on(3, "ranks=2-8 sampler_cores=1-4 trainer_cores=1-32"));
        VERIFY_ERROR(SettingError, "would stay idle", space_on(8, "sampler_cores=1 prefetch=0"));
    }

    static void the_full_graph_spends_no_trials_on_prefetching() {
        const auto prefetches_tried_with = [](const std::string& sampler) {
            const auto dataset = made_up_dataset(100);
            const auto config = resolve_config({{"sampler", sampler}}, dataset);
            const auto axes = resolve_axes({config, dataset, 4}, {});
            return join(std::ranges::find(axes, "prefetch", &SearchAxis::key)->values);
        };
        COMPARE_TEXT(prefetches_tried_with("neighbor"), "0, 1, 4");
        COMPARE_TEXT(prefetches_tried_with("full"), "1");
    }

    static void expected_improvement_is_the_mean_gain() {
        RandomStream random(RandomKey(0, Purpose::Search));
        double gain = 0;
        for (int draw = 0; draw < 200'000; ++draw)
            gain += std::max(0.0, 1 - (1.2 + 0.5 * random.normal())) / 200'000;
        VERIFY_NEAR(expected_improvement({1.2, 0.5}, 1), gain, 0.002);
    }

    static void a_belief_above_its_mean_is_half_normal() {
        const auto [mean, deviation] = given_above({3, 2}, 3);
        VERIFY_NEAR(mean, 3 + 2 * 0.797885, 1e-5);
        VERIFY_NEAR(deviation, 2 * 0.602810, 1e-5);
        VERIFY_NEAR(given_above({0, 0.01}, 5).mean, 5, 0.01);
    }

    static void a_gaussian_process_finds_the_curve_the_noise_and_the_idle_input() {
        RandomStream random(RandomKey(1, Purpose::Search));
        std::vector<std::array<double, 2>> inputs(80);
        std::vector<GaussianProcess::Observation> seen;
        for (auto& input : inputs) {
            input = {random.uniform(), random.uniform()};
            seen.push_back({input, std::sin(6 * input[0]) + 0.05 * random.normal()});
        }
        const GaussianProcess process(seen, {1, 0.2});
        VERIFY_NEAR(process.noise(), 0.05, 0.015);
        for (const double x : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            const auto belief = process.at(std::array{x, 1 - x});
            QVERIFY(belief.deviation < 0.06);
            VERIFY_NEAR(belief.mean, std::sin(6 * x), 3 * belief.deviation);
        }
        QVERIFY(process.at(std::array{2.0, 0.5}).deviation > 0.5);
    }

    static void one_slow_measurement_is_discounted() {
        const std::array point{0.5};
        std::vector<GaussianProcess::Observation> seen;
        for (const double value : {0.01, -0.01, 0.0, 0.01, -0.01, 0.0, 0.28})
            seen.push_back({point, value});
        VERIFY_NEAR(GaussianProcess(seen, {1, 0.03}).at(point).mean, 0.04, 1e-6);
        VERIFY_NEAR(GaussianProcess(seen, {1, 0.03, 0, 0.05, 0.15}).at(point).mean, 0, 0.02);
    }

    static void the_search_finds_a_valley_and_knows_which_axis_matters() {
        const auto space = space_on(64, "ranks=1-8 trainer_cores=1-32 prefetch=1,2,4");
        const auto cost = [&](SearchSpace::Point point) {
            return 1 + std::pow(std::log(number_at(space, point, "trainer_cores") / 9), 2) +
                   0.3 * std::pow(std::log(number_at(space, point, "ranks") / 3), 2);
        };
        for (int seed = 0; seed < 5; ++seed) {
            const SearchOptions options{seed};
            const Search search(space, options, searched(space, options, 20, [&](auto point) {
                                    return TrialOutcome{point, cost(point)};
                                }));
            VERIFY_NEAR(cost(search.best().value_or(0)), 1, 0.05);
            auto shares = search.importance();
            QVERIFY(shares["trainer_cores"] > shares["ranks"] &&
                    shares["ranks"] > shares["prefetch"]);
            VERIFY_NEAR(shares["trainer_cores"] + shares["ranks"] + shares["prefetch"], 1, 1e-9);
        }
    }

    static void a_point_that_failed_is_neither_tried_again_nor_chosen() {
        const auto space = space_on(4, "ranks=1-4 trainer_cores=1");
        const auto outcomes = searched(space, {}, 30, [](auto point) {
            return point == 3 ? TrialOutcome{point} : TrialOutcome{point, 1.0 / double(point + 1)};
        });
        QCOMPARE(std::ranges::count(outcomes, 3, &TrialOutcome::point), 1);
        QCOMPARE(Search(space, {}, outcomes).best(), std::optional<SearchSpace::Point>(2));
    }

    static void the_search_learns_where_the_memory_limit_lies() {
        const auto space = space_on(64, "ranks=1-16 trainer_cores=1-4");
        const SearchOptions options{.memory_limit = 650};
        const auto outcomes = searched(space, options, 16, [&](auto point) {
            const double ranks = number_at(space, point, "ranks");
            const double cost = 1 / (ranks * number_at(space, point, "trainer_cores"));
            return ranks > 6 ? TrialOutcome{point, {}, 0, 660}
                             : TrialOutcome{point, cost, 0, 100 * int(ranks)};
        });
        COMPARE_TEXT(
            describe_choice(space.choice_at(Search(space, options, outcomes).best().value_or(0))),
            "ranks 6, trainer cores 4");
        QVERIFY(std::ranges::count(outcomes, 660, &TrialOutcome::memory_bytes) <= 5);
    }

    static void warming_up_and_short_batches_are_not_a_trials_speed() {
        TrialMeter meter(1);
        for (const double seconds : {3.0, 1.5, 1.1, 0.9}) meter.add(seconds, false);
        meter.add(0.1, true);
        const auto reading = meter.reading().value_or(TrialMeter::Reading());
        VERIFY_NEAR(reading.step_seconds, 1, 1e-9);
        VERIFY_NEAR(reading.warm_up_seconds, 2.5, 1e-9);
    }

    static void only_a_clear_loser_is_stopped_early() {
        QVERIFY(meter_after(4, 2).clearly_loses_to(1));
        QVERIFY(!meter_after(1, 9).clearly_loses_to(1));
        QVERIFY(!meter_after(50, 1.2).clearly_loses_to(1));
        QVERIFY(!meter_after(10, 0.002).clearly_loses_to(0.001));
        QVERIFY(meter_after(30, 0.1).knows_enough() && !meter_after(10, 0.1).knows_enough());
    }
};

EDGEWISE_REGISTER_TEST(SearchTest)
#include "search_test.moc"
