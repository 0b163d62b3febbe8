#include "core/base/system.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/cli/shell.h"
#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class EnduranceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_round_of_every_fault_loses_nothing() {
        VERIFY_PYTHON("fault_rounds.py", "--each-once");
    }

    static void eight_commands_and_the_window_share_a_workspace() {
        Shell shell;
        shell.generate_small_graph();
        shell.folder().write("e.csv", "from,to\na,b\nb,c\n");
        const QString train = "train --dataset g --batch-size 100 --epochs 10 --trainer-cores 1 ";
        shell.json(train);

        QProcess window;
        const auto program = sibling_program("edgewise-workbench");
        if (!std::filesystem::exists(program)) QSKIP("The window is not built.");
        shell.environment.insert("XDG_CONFIG_HOME", shell.folder().path().c_str());
        shell.environment.insert("QT_QPA_PLATFORM", "offscreen");
        window.setProcessEnvironment(shell.environment);
        window.start(program.c_str(), {"--workspace", shell.workspace().root().c_str()});
        QVERIFY(window.waitForStarted());

        std::vector<std::unique_ptr<QProcess>> commands;
        for (const auto& words :
             QStringList{train, train, train + "--ranks 2", "data import e.csv",
                         "data generate demo --nodes 5000", "partition g --parts 2 --out parts",
                         "predict 1 --out classes.csv", "runs annotate 1 --tag kept"})
            commands.push_back(shell.start(words));
        for (const auto& command : commands) {
            const auto outcome = Shell::finish(*command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
        // Without an event loop, the state only changes while the process is waited for.
        window.waitForFinished(1);
        QCOMPARE(window.state(), QProcess::Running);
        window.kill();
        window.waitForFinished();

        const auto runs = list_runs(shell.workspace());
        QCOMPARE(runs.size(), 4U);
        for (const auto& run : runs) {
            QCOMPARE(run.state, RunState::Finished);
            QVERIFY(largest_difference(shell.losses(run.id), shell.losses(1)) < 1e-5);
        }
        QVERIFY(runs[0].annotations.tags == std::vector<std::string>{"kept"});
        QCOMPARE(shell.json("data list").size(), 3U);
    }

    static void memory_stays_flat_over_50000_steps() {
        const Shell shell;
        shell.generate_small_graph();
        shell.json(
            "train --dataset g --batch-size 6 --neighbors 3,3 --hidden 8 --trainer-cores 1 "
            "--epochs 1000000 --checkpoint-seconds 1 --stop-after 50000");
        const auto history = shell.history(1);
        QCOMPARE(history.steps.size(), 50'000U);
        const auto median_between = [&](std::int64_t first, std::int64_t last) {
            std::vector<std::int64_t> readings;
            for (const auto& reading : history.memory) {
                if (first <= reading.step && reading.step < last) readings.push_back(reading.bytes);
            }
            std::ranges::sort(readings);
            return double(readings.at(readings.size() / 2));
        };
        // By then the database's cache is full. A leak of 64 bytes a step would show.
        const double early = median_between(15'000, 25'000);
        const double late = median_between(42'000, 50'000);
        qInfo("%.0f bytes, then %.0f", early, late);
        QVERIFY(late - early < 1.5e6);
    }
};

EDGEWISE_REGISTER_TEST(EnduranceTest)
#include "endurance_test.moc"
