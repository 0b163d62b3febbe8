#include "core/data/formats/npz.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void copy_released_workspace(const Shell& shell, const std::string& release) {
    std::filesystem::copy(fixture("workspaces/" + release), shell.folder() / "workspace",
                          std::filesystem::copy_options::recursive);
}

}  // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_released_workspace_opens_whole_and_resumes_data() {
        QTest::addColumn<QString>("release");
        for (const auto& entry : std::filesystem::directory_iterator(fixture("workspaces")))
            QTest::newRow(entry.path().filename().c_str()) << entry.path().filename().c_str();
    }
    static void a_released_workspace_opens_whole_and_resumes() {
        QFETCH(const QString, release);
        const Shell shell;
        copy_released_workspace(shell, release.toStdString());
        const auto finished = shell.json("runs show 1");
        QVERIFY(finished["state"] == "finished" && finished["epochs"].size() == 4);
        QVERIFY(finished["tags"][0] == "kept" && finished["notes"] == "Größe 图");
        const auto& config = finished["config"];
        QVERIFY(config["model"] == "sage" && config["aggregation"] == "mean");
        QVERIFY(config["edge_weights"] == false && config["edge_features"] == false);
        QCOMPARE(shell.json("runs show 3")["trials"].size(), 2U);
        QVERIFY(shell.json("bench list")["variants"][0]["variant"] == "fused");
        QVERIFY(shell.json("predict 1 --out classes.csv")["rows"] == 300);

        for (const auto& run : shell.json("runs list")) {
            // A search has no model of its own.
            if (run["state"] != "finished" || run["run"] == "search-8") continue;
            const auto report = shell.json("report " + QString::fromStdString(run["run"]));
            QVERIFY(std::abs(report["score"].get<double>() / run["test"].get<double>() - 1) < 1e-4);
        }

        // The stopped run, the queued one and the configuration file all repeat the finished run.
        QCOMPARE(shell.losses(2).size(), 9U);
        QVERIFY(shell.json("resume 2")["state"] == "finished");
        shell.json("queue run");
        shell.json("train workspace/experiment.toml");
        const auto last = RunId(shell.json("runs list").size());
        for (const RunId run : std::initializer_list<RunId>{2, 4, last})
            QVERIFY(largest_difference(shell.losses(run), shell.losses(1)) < 1e-4);
    }

    static void a_newer_checkpoint_is_refused_and_left_untouched() {
        const Shell shell;
        copy_released_workspace(shell, "0.1.0");
        const auto file = shell.workspace().checkpoint_file(2);
        NpzWriter writer;
        writer.add_texts("position", std::array<std::string, 1>{R"({"format": 1000})"});
        writer.write(file);
        const auto before = read_file(file);
        for (const char* command : {"resume 2", "queue resume 2", "predict 2 --out classes.csv"}) {
            const auto outcome = shell.run(command);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("newer Edgewise"),
                     qPrintable(outcome.errors));
        }
        QVERIFY(read_file(file) == before);
        QCOMPARE(load_run(shell.workspace(), 2).state, RunState::Cancelled);
    }
};

EDGEWISE_REGISTER_TEST(FormatsTest)
#include "formats_test.moc"
