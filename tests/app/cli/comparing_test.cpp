#include "core/base/system.h"
#include "tests/app/cli/shell.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void add_rates_and_seeds(const Shell& shell) {
    for (int run = 0; run < 4; ++run) {
        add_made_up_run(shell.workspace(),
                        {{"lr", run < 2 ? "0.1" : "0.2"}, {"seed", to_text(run % 2)}},
                        {(run + 1) / 10.0});
    }
}

}  // namespace

class ComparingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void runs_are_summarised_in_each_format() {
        const Shell shell;
        add_rates_and_seeds(shell);
        const auto groups = shell.json("runs compare --filter state=finished")["groups"];
        COMPARE_TEXT(groups[1]["label"], "lr=0.2");
        VERIFY_NEAR(groups[1]["test"], 0.35, 1e-12);
        QVERIFY(shell.run("runs compare 1 2 3 4").output.contains("35.00 ± 7.07"));
        QVERIFY(shell.run("runs compare 1 2 --format latex").output.contains("15.00 $\\pm$ 7.07"));
        shell.json("runs compare 1 2 3 4 --out summary.csv");
        QVERIFY(read_file(shell.folder() / "summary.csv")
                    .find("\nlr=0.2,sage-3 sage-4,2,accuracy,0.35,") != std::string::npos);
        QCOMPARE(shell.run("runs compare 1 2 --out summary.doc").status, 2);
        QCOMPARE(shell.run("runs compare --filter lr=9").status, 2);
    }

    static void figures_are_drawn_without_a_display() {
        if (!std::filesystem::exists(sibling_program("edgewise-workbench")))
            QSKIP("There is no window.");
        const Shell shell;
        add_rates_and_seeds(shell);
        for (const auto& [flags, words] :
             {std::pair("1 2 3 4", "lr=0.2 (n=2)"),
              {"1", "step latency (ms)"},
              {"1 2 3 4 --pareto memory", "Pareto front"},
              {"1 2 --metric loss --band ci95 --log --x time", "95% interval"},
              {"1 2 --title \"<a> & %1\" --width single", "&lt;a&gt; &amp; %1"}}) {
            shell.json(QString("plot --out figure.svg ") + flags);
            QVERIFY2(read_file(shell.folder() / "figure.svg").find(words) != std::string::npos,
                     flags);
        }
        shell.json("plot 1 2 --out figure.pdf");
        QVERIFY(read_file(shell.folder() / "figure.pdf").find("/MediaBox [0 0 504") !=
                std::string::npos);
        const auto empty = shell.run("plot 1 2 --metric gpu_memory --out empty.pdf");
        QVERIFY(empty.status != 0 && empty.errors.contains("gpu_memory"));
        QVERIFY(!std::filesystem::exists(shell.folder() / "empty.pdf"));
    }

    static void runs_are_tagged_deleted_and_restored() {
        const Shell shell;
        add_rates_and_seeds(shell);
        shell.json("runs annotate --filter lr=0.1 --tag old,paper --notes slow");
        COMPARE_TEXT(shell.json("runs annotate 2 --untag old")[0]["tags"].dump(), R"(["paper"])");
        COMPARE_TEXT(shell.json("runs delete --filter tag=old")["deleted"].dump(), R"(["sage-1"])");
        QCOMPARE(shell.json("runs list --filter slow").size(), 1U);
        shell.json("runs restore sage-1");
        QCOMPARE(shell.json("runs list --filter slow").size(), 2U);
        shell.json("runs delete 1 --forever");
        QCOMPARE(shell.run("runs restore 1").status, 2);
    }
};

EDGEWISE_REGISTER_TEST(ComparingTest)
#include "comparing_test.moc"
