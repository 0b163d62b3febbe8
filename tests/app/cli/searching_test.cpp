#include <csignal>
#include <set>

#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

QString small_search() {
    return "search --dataset g --epochs 30 --vary hidden=16,32 --vary layers=1..3 ";
}

SearchRecord first_search(const Shell& shell) {
    const auto workspace = shell.workspace();
    return search_revisions(workspace).contains(1) ? load_search(workspace, 1) : SearchRecord();
}

/// All that does not depend on the clock.
Json decisions_in(Json result) {
    for (auto& trial : result["search"]["trials"]) {
        for (const char* key : {"seconds", "ended_at", "peak_memory_bytes"}) trial.erase(key);
    }
    return {result["search"]["trials"], result["search"]["finalists"], result["config"],
            result["test"]};
}

}  // namespace

class SearchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_winner_is_an_ordinary_run_that_its_toml_repeats() {
        const Shell shell;
        shell.generate_small_graph();
        const auto result = shell.json(small_search() + "--trials 5 --seed 7 --out best.toml");
        const auto& search = result["search"];
        QCOMPARE(search["trials"].size(), 5U);
        QVERIFY(search.dump().find("\"test") == std::string::npos);
        double shares = 0;
        for (const auto& share : search["importance"]) shares += share.get<double>();
        VERIFY_NEAR(shares, 1, 1e-9);
        QCOMPARE(search["finalists"].size(), 2U);
        for (const auto& finalist : search["finalists"]) {
            QVERIFY(finalist["valid"] <= result["valid"]);
            if (finalist["trial"] == search["winner"])
                QVERIFY(finalist["valid"] == result["valid"]);
        }
        QCOMPARE(result["runs"].size(), 3U);
        QCOMPARE(result["runs"][0]["seed"].get<int>(), 8);

        QCOMPARE(shell.json("runs list").size(), 4U);
        QVERIFY(std::filesystem::is_empty(shell.workspace().run_folder(1)));
        QVERIFY(shell.json("runs show search-1") == result);
        QVERIFY(shell.json("predict search-1 --out p.csv")["run"] == result["run"]);
        QVERIFY(shell.json("runs compare search-1 2")["groups"][0]["test"] == result["test"]);
        const auto again = shell.json("train best.toml");
        for (const char* key : {"config", "valid", "test", "test_std"})
            QVERIFY2(again[key] == result[key], key);
    }

    static void an_interrupt_and_a_crash_change_nothing() {
        const Shell shell;
        shell.generate_small_graph();
        const auto command = small_search() + "--trials 8";
        std::size_t trials = 3;
        for (const int signal : {SIGINT, SIGKILL}) {
            const auto process = shell.start(signal == SIGINT ? command : "resume search-1");
            QVERIFY(QTest::qWaitFor([&] { return first_search(shell).trials.size() > trials; },
                                    60'000));
            ::kill(int(process->processId()), signal);
            QCOMPARE(Shell::finish(*process).status, signal == SIGINT ? 130 : -1);
            QVERIFY(QTest::qWaitFor([&] { return shell.processes("edgewise").empty(); }, 30'000));
            QCOMPARE(load_run(shell.workspace(), 1).state,
                     signal == SIGINT ? RunState::Cancelled : RunState::Lost);
            QVERIFY(shell.run("predict 1 --out p.csv").errors.contains("no winner yet"));
            trials = 6;
        }
        COMPARE_TEXT(decisions_in(shell.json("resume search-1")).dump(),
                     decisions_in(shell.json(command)).dump());
    }

    static void a_finished_search_can_be_given_more() {
        const Shell shell;
        shell.generate_small_graph();
        const auto first = shell.json(small_search() + "--trials 2 --seeds 2");
        QVERIFY(shell.run("resume search-1").errors.contains("--budget"));
        QVERIFY(shell.run("resume search-1 --trials 9999").errors.contains("at most 5,000"));
        const auto second = shell.json("resume search-1 --trials 4");
        QCOMPARE(second["search"]["trials"].size(), 4U);
        QVERIFY(second["search"]["trials"][1]["config"] == first["search"]["trials"][1]["config"]);
        QVERIFY(second["valid"] >= first["valid"]);
        const auto third = shell.json("resume search-1 --budget 6s");
        QVERIFY(third["search"]["trials"].size() > 4 && third["valid"] >= second["valid"]);
        VERIFY_NEAR(third["search"]["budget_seconds"],
                    second["search"]["seconds"].get<double>() + 6, 1e-6);
        QVERIFY(look_up_run(shell.workspace(), 2).has_value());
    }

    static void the_budget_ends_a_search_that_would_never_end() {
        const Shell shell;
        shell.generate_small_graph();
        const auto result = shell.json("search --dataset g --epochs 100000000 --budget 5s");
        QVERIFY(result["search"]["finalists"].empty() && result["valid"] > 0.5);
        QVERIFY(shell.processes("edgewise").empty());
        shell.json("predict search-1 --out p.csv");
    }

    static void a_trial_that_diverges_or_does_not_fit_is_a_result() {
        const Shell shell;
        shell.generate_small_graph();
        const auto result = shell.json(
            "search --dataset g --epochs 20 --trials 4 --seeds 1 --vary-only --memory-limit 1GiB "
            "--lr 0.01,1e30 --hidden 16,16384");
        std::set<std::string> outcomes;
        for (const auto& trial : result["search"]["trials"])
            outcomes.insert(trial["state"] == "failed"
                                ? trial["error"].get<std::string>().substr(0, 4)
                                : "fine");
        COMPARE_TEXT(join(outcomes), "The , With, fine");
        QVERIFY(result["config"]["lr"] == 0.01 && result["config"]["hidden"] == 16);
        const auto hopeless = shell.run("search --dataset g --vary-only --vary lr=1e29,1e30");
        QVERIFY(hopeless.status == 1 &&
                hopeless.errors.contains("Every configuration that was tried failed"));
    }

    static void bad_requests_are_refused_and_record_nothing() {
        const Shell shell;
        shell.generate_small_graph();
        for (const auto& [flags, cause] : {std::pair("--search ranks=1-2", "Use --vary"),
                                           {"--splits 2", "one split"},
                                           {"--budget soon", "such as 90s"},
                                           {"--trials 9999", "at most 5,000"},
                                           {"--lr 0.1 --vary lr=0.1,0.2", "both fixed"},
                                           {"--vary colour=1,2", "no setting 'colour'"},
                                           {"--vary-only", "No setting is varied"},
                                           {"--eval-every 0", "needs validation"}}) {
            const auto outcome = shell.run(QString("search --dataset g ") + flags);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(cause),
                     qPrintable(outcome.errors));
        }
        QVERIFY(shell.json("runs list").empty());
    }
};

EDGEWISE_REGISTER_TEST(SearchingTest)
#include "searching_test.moc"
