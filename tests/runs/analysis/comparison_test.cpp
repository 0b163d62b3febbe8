#include "core/base/json.h"
#include "core/base/random.h"
#include "core/runs/analysis/comparison_tables.h"
#include "core/runs/analysis/run_filter.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::vector<RunRecord> two_samplers(const Workspace& workspace) {
    for (int seed = 0; seed < 3; ++seed)
        add_made_up_run(workspace, {{"seed", to_text(seed)}}, {(70 + seed) / 100.0, 2});
    for (int seed = 0; seed < 3; ++seed) {
        add_made_up_run(workspace, {{"seed", to_text(seed)}, {"sampler", "labor"}},
                        {(60 + 2 * seed) / 100.0, 1.5});
    }
    return list_runs(workspace);
}

}  // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void seeds_form_groups_with_a_mean_and_a_deviation() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto comparison = compare_runs(workspace, two_samplers(workspace));
        COMPARE_TEXT(summary_text(comparison, "md"),
                     "| Group | n | Valid (%) | Test (%) | Test change (points) | 95% interval | "
                     "Per epoch | "
                     "Epoch time change | Time | Peak memory | Rank | sampler |\n"
                     "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n"
                     "| neighbor | 3 | 71.00 ± 1.00 | 71.00 ± 1.00 | baseline | – | 2.00 s | "
                     "baseline | 8.00 s | 1.0 MiB | winner | neighbor |\n"
                     "| labor | 3 | 62.00 ± 2.00 | 62.00 ± 2.00 | −9.00 | −11.48 to −6.52 | 1.50 s "
                     "| −25% | 6.00 s | 1.0 MiB | 2 | labor |\n");
        QVERIFY(comparison.warnings.empty());
        const auto json = comparison_json(comparison);
        COMPARE_TEXT(json["differences"]["sampler"].dump(), R"(["neighbor","labor"])");
        QVERIFY(!json["differences"].contains("seed") && !json["differences"].contains("lr"));
        VERIFY_NEAR(json["groups"][1]["test_std"], 0.02, 1e-12);
        VERIFY_NEAR(json["groups"][1]["test_difference"], -0.09, 1e-12);
        const auto csv = summary_text(comparison, "csv");
        const auto headings = split(split(csv, '\n')[0], ',');
        COMPARE_TEXT(join(std::span(headings).subspan(14, 5)),
                     "test_difference, test_difference_low, test_difference_high, rank, sampler");
        QCOMPARE(std::ranges::count(headings, "lr"), 1);
        QCOMPARE(std::ranges::count(headings, "metric"), 1);
        const auto cells = split(split(csv, '\n')[2], ',');
        VERIFY_NEAR(parse_real(cells[14]).value_or(0), -0.09, 1e-12);
        COMPARE_TEXT(join(std::span(cells).subspan(17, 2)), "2, labor");
        QVERIFY(comparison.groups[0].style != comparison.groups[1].style);
    }

    static void errors_are_shown_in_their_own_unit_and_lower_is_better() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto add = [&](const char* hidden, const MadeUpResult& result) {
            add_made_up_run(workspace,
                            {{"task", "node-regression"}, {"metric", "rmse"}, {"hidden", hidden}},
                            result);
        };
        add("16", {6512.34, 1});
        add("32", {7000, 2});
        add("64", {50.126, 3});
        const auto errors = compare_runs(workspace, list_runs(workspace));
        const auto table = summary_table(errors);
        COMPARE_TEXT(join(std::span(table[0]).subspan(2, 3)), "Valid, Test, Test change");
        COMPARE_TEXT(join(std::span(table[2]).subspan(3, 2)), "7000, +488");
        COMPARE_TEXT(table[3][3], "50.13");
        COMPARE_TEXT(join(pareto_front(errors.groups, &RunGroup::epoch_seconds)), "0, 2");

        add_made_up_run(workspace, {}, {0.9, 0.5});
        const auto runs = list_runs(workspace);
        const auto mixed = compare_runs(workspace, runs);
        COMPARE_TEXT(summary_table(mixed)[4][3], "90.00 accuracy (%)");
        COMPARE_TEXT(join(pareto_front(mixed.groups, &RunGroup::epoch_seconds)), "0, 2");
        const auto matching = [&](const char* text) {
            std::vector<RunId> ids;
            for (const auto& run : runs) {
                if (RunFilter(text).matches(run)) ids.push_back(run.id);
            }
            return join(ids);
        };
        COMPARE_TEXT(matching("test>80"), "1, 2, 4");
        COMPARE_TEXT(matching("test<6600 task=node-regression"), "1, 3");
        COMPARE_TEXT(matching("test=50.13"), "3");
    }

    static void the_grouping_and_the_baseline_can_be_chosen() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto runs = two_samplers(workspace);
        const auto against_labor = summary_table(compare_runs(workspace, runs, {{}, "labor"}));
        COMPARE_TEXT(against_labor[1][4], "+9.00");
        COMPARE_TEXT(against_labor[1][7], "+33%");
        const auto by_seed = compare_runs(workspace, runs, {{"seed"}});
        COMPARE_TEXT(by_seed.groups.at(2).label, "seed=2");
        QVERIFY(join(by_seed.warnings).find("within a group differ in") != std::string::npos);
        VERIFY_ERROR(InputError, "sead", compare_runs(workspace, runs, {{"sead"}}));
        VERIFY_ERROR(InputError, "baseline 'x'", compare_runs(workspace, runs, {{}, "x"}));
    }

    static void scores_of_different_metrics_have_no_difference() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const std::vector runs{add_made_up_run(workspace, {{"metric", "accuracy"}}, {0.7}),
                               add_made_up_run(workspace, {{"metric", "roc_auc"}}, {0.9})};
        COMPARE_TEXT(summary_table(compare_runs(workspace, runs))[2][4], "–");
    }

    static void an_unfair_comparison_is_warned_of() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        std::vector runs{add_made_up_run(workspace), add_made_up_run(workspace),
                         add_made_up_run(workspace, {}, {.test = 1, .state = RunState::Cancelled})};
        runs[1].dataset_checksum = "other";
        runs[0].build = R"({"version": "1", "revision": "a"})";
        runs[1].build = R"({"version": "1", "revision": "b"})";
        const auto comparison = compare_runs(workspace, runs);
        const auto warnings = join(comparison.warnings);
        for (const char* part :
             {"checksums differ", "1 (a); 1 (b)", "seed is repeated", "not finished"})
            QVERIFY2(warnings.find(part) != std::string::npos, part);
        QVERIFY(comparison.groups.at(0).test.mean == 0.5);
    }

    static void the_pareto_front_is_what_nothing_beats() {
        RandomStream random(RandomKey(1, Purpose::Search));
        for (int round = 0; round < 200; ++round) {
            std::vector<std::pair<double, double>> points(8);
            std::vector<RunGroup> groups;
            for (auto& [cost, score] : points) {
                auto& group = groups.emplace_back();
                group.runs.emplace_back();
                group.seconds.mean = cost = double(random.below(4));
                group.test.mean = score = double(random.below(5)) / 4;
            }
            const auto front = pareto_front(groups, &RunGroup::seconds);
            for (std::size_t i = 0; i < points.size(); ++i) {
                const bool is_beaten = std::ranges::any_of(points, [&](const auto& other) {
                    return other != points[i] && other.first <= points[i].first &&
                           other.second >= points[i].second;
                });
                QCOMPARE(std::ranges::count(front, i), is_beaten ? 0 : 1);
            }
        }
    }

    static void a_cells_text_stays_text() {
        const TextTable table{{"a|b", "n"}, {"[x]_\\&%", "1 ± 2"}};
        COMPARE_TEXT(markdown_table(table),
                     "| a\\|b | n |\n|---|--:|\n| \\[x\\]\\_\\\\\\&% | 1 ± 2 |\n");
        COMPARE_TEXT(
            latex_table(table),
            "\\begin{tabular}{lr}\n\\toprule\na\\textbar{}b & n \\\\\n\\midrule\n"
            "{[}x]\\_\\textbackslash{}\\&\\% & 1 $\\pm$ 2 \\\\\n\\bottomrule\n\\end{tabular}\n");
    }

    static void filters_choose_runs() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        auto runs = two_samplers(workspace);
        runs[0].annotations = {{"for paper", "old"}, "Looks odd"};
        runs[5].best.valid.reset();
        runs[5].best.test = 704 / 1000.0;
        for (const auto& [text, expected] : {std::pair("", "123456"),
                                             {"sampler=neighbor val>0.705", "23"},
                                             {"val >= 71%", "23"},
                                             {"val<62", "4"},
                                             {"seed=0,2 Sampler!=LABOR", "13"},
                                             {"tag=\"for paper\"", "1"},
                                             {"tag!=old seed=0", "4"},
                                             {"ODD", "1"},
                                             {"lr=1e-3 time<7", "456"},
                                             {"neighbors=5,10,15 memory<2MiB id<=2", "12"},
                                             {"state=failed", ""},
                                             {"test=70.4", "6"},
                                             {"test>=70.4% seed=2", "36"},
                                             {"heads=8", ""}}) {
            const RunFilter filter(text);
            std::string found;
            for (const auto& run : runs) found += filter.matches(run) ? to_text(run.id) : "";
            QVERIFY2(found == expected, (text + (": " + found)).c_str());
        }
        VERIFY_ERROR(InputError, "no 'colour'", RunFilter("colour=red"));
        VERIFY_ERROR(InputError, "'finishd'", RunFilter("state=finishd"));
        VERIFY_ERROR(InputError, "'gnc'", RunFilter("model=gcn,gnc"));
        VERIFY_ERROR(InputError, "'high' is not a number", RunFilter("val>high"));
        VERIFY_ERROR(InputError, "'val=>1'", RunFilter("val=>1"));
    }
};

EDGEWISE_REGISTER_TEST(ComparisonTest)
#include "comparison_test.moc"
