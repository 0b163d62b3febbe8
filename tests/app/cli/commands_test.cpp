#include "core/data/formats/npz.h"
#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void datasets_come_and_go() {
        const Shell shell;
        shell.folder().write("e.csv", "from,to\na,b\nb,c\nc,c\n");
        shell.folder().write("n.csv", "key,f,kind\na,1,x\nb,2,y\nc,3,x\nd,4,y\ne,5,x\n");
        const auto info =
            shell.json("data import --edges e.csv --nodes n.csv --id key --label kind --name mine");
        const Json expected = {
            {"name", "mine"}, {"nodes", 5},   {"edges", 5},           {"self_loops", 1},
            {"features", 1},  {"classes", 2}, {"multi_label", false}, {"train", 3},
            {"valid", 1},     {"test", 1}};
        for (const auto& item : expected.items())
            QVERIFY2(info.at(item.key()) == item.value(), item.key().c_str());
        QVERIFY(shell.json("data info mine") == info);
        QVERIFY(shell.json("data import e.csv --nodes n.csv --directed --name other")["edges"] ==
                3);

        for (const char* source : {"e.csv", "n.csv"})
            QCOMPARE(shell.run(QString("data export mine ") + source).status, 2);
        shell.folder().write("n2.csv", read_file(shell.folder() / "n.csv"));
        QVERIFY(shell.run("data import e.csv --nodes n2.csv --name mine")
                    .errors.contains("already named"));
        shell.json("data export mine out.npz");
        QCOMPARE(NpzReader(shell.folder() / "out.npz").array("edge_index").shape(), (Shape{2, 5}));
        QVERIFY(shell.json("data info out.npz")["checksum"] == info["checksum"]);
        shell.json("data remove mine");
        QCOMPARE(shell.json("data list").size(), 2U);
    }

    static void duplicates_and_loops_are_counted_and_shown() {
        const Shell shell;
        shell.folder().write("e.csv", "source,target\n0,1\n0,1\n1,0\n2,2\n");
        const auto info = shell.json("data import e.csv --undirected --name g");
        QVERIFY(info["edges"] == 3 && info["duplicate_edges"] == 1 && info["self_loops"] == 1);
        const auto shown = shell.run("data info g").output;
        QVERIFY2(shown.contains("(1 self-loops)") && shown.contains("1 duplicates merged"),
                 qPrintable(shown));
    }

    static void help_spells_out_the_order_of_hops() {
        const auto help = Shell().run("train --help").output.simplified();
        for (const char* part : {"with 5,10 a target draws 5 and each node of the next hop 10",
                                 "--fan_out 10,5 is --neighbors 5,10"})
            QVERIFY2(help.contains(part), qPrintable(help));
    }

    static void an_export_may_replace_a_namesake_of_its_source() {
        const Shell shell;
        shell.generate_small_graph();
        for (const char* file : {"a/graph.npz", "a2/graph.npz"}) {
            shell.folder().write(file, "");
            shell.json(QString("data export g ") + file);
        }
        QCOMPARE(shell.run("data export a/graph.npz a2/graph.npz").status, 0);
        QCOMPARE(shell.run("data export a/graph.npz a/graph.npz").status, 2);
    }

    static void a_renumbered_copy_trains_on_float16() {
        const Shell shell;
        shell.generate_small_graph();
        const auto original = shell.json("data info g");
        const auto copy = shell.json("data renumber g");
        QVERIFY(copy["name"] == "g-local" && copy["checksum"] != original["checksum"]);
        for (const char* key : {"nodes", "edges", "class_sizes", "train"})
            QVERIFY2(copy[key] == original[key], key);
        QVERIFY(shell.json("train --dataset g-local --feature-type float16 --epochs 30")["test"] >
                0.5);
        QCOMPARE(shell.run("data renumber g --method magic --name other").status, 2);
    }

    static void a_run_is_reported_recorded_and_repeatable() {
        const Shell shell;
        shell.generate_small_graph();
        shell.folder().write("run.toml",
                             "dataset = 'g'\nepochs = 9\nhidden = 24\nself_loops = true\n");
        const auto outcome = shell.run(
            "train run.toml --epochs 3 --layer 2 --fan_out 2,3 --batch_size 200 --no-self-loops "
            "--json");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.errors.contains("Preset small-graph"));
        QVERIFY(outcome.errors.contains(
            "each target draws 3 of its neighbours, and the hops beyond draw 2"));
        const auto run = outcome.json();
        QVERIFY(run["run"] == "sage-1" && run["state"] == "finished" &&
                run["metric"] == "accuracy");
        QVERIFY(run["valid"] > 0.5 && run["test"] > 0.5 && run["test"] <= 1 &&
                run["peak_memory_bytes"] > 10'000'000);
        QVERIFY(run["config"]["hidden"] == 24 && run["config"]["self_loops"] == false &&
                run["hardware"]["cores"] >= 1);
        QCOMPARE(run["epochs"].size(), 3U);
        QVERIFY(run["epochs"][2]["loss"] < run["epochs"][0]["loss"] &&
                run["epochs"][0]["seconds"] > 0);
        QCOMPARE(3 * run["epochs"][0]["steps"].get<std::size_t>(), shell.losses(1).size());

        const auto command = QString::fromStdString(shell.json("runs show sage-1")["command"]);
        QVERIFY(shell.json(command.mid(command.indexOf(' ')))["config"] == run["config"]);
        QVERIFY(shell.losses(2) == shell.losses(1));

        QCOMPARE(shell.run("runs export sage-1 2").output.count(",loss,"),
                 2 * std::ssize(shell.losses(1)));
        QVERIFY(shell.json("resume sage-1 --epochs 4")["epochs"].size() == 4);
        shell.json("runs delete sage-1");
        const auto listed = shell.json("runs list");
        QVERIFY(listed.size() == 1 && listed[0]["run"] == "sage-2" &&
                listed[0]["state"] == "finished");
    }

    static void seeds_are_summarised() {
        const Shell shell;
        shell.generate_small_graph();
        const auto result =
            shell.json("train --dataset g --model mlp --epochs 3 --seed 4 --seeds 2");
        const auto& runs = result["runs"];
        QVERIFY(runs[0]["seed"] == 4 && runs[1]["seed"] == 5);
        const double first = runs[0]["test"];
        const double second = runs[1]["test"];
        VERIFY_NEAR(result["test"], (first + second) / 2, 1e-12);
        VERIFY_NEAR(result["test_std"], std::abs(first - second) / std::sqrt(2), 1e-12);
    }

    static void the_demo_and_the_doctor_work() {
        const Shell shell;
        QVERIFY(shell.json("demo --epochs 1")["test"] > 0.5);
        const auto checks = shell.json("doctor")["checks"];
        QVERIFY(checks["libtorch"]["status"] == "ok");
        QVERIFY(checks["mpi"]["detail"].get<std::string>().ends_with("2 ranks answered"));
        QVERIFY(shell.run("").output.contains("train"));
    }

    static void bad_input_gets_one_line_and_status_2() {
        const Shell shell;
        shell.generate_small_graph();
        shell.folder().write("edges.csv", "1,2\n");
        const std::pair<const char*, const char*> cases[] = {
            {"trian", "Not understood: trian"},
            {"data inof g", "Not understood: inof"},
            {"train --dataset g --colour red", "--colour"},
            {"train", "No dataset was named"},
            {"train missing.toml", "Cannot open missing.toml"},
            {"train --dataset missing", "no dataset, file or folder 'missing'"},
            {"train --dataset edges.csv", "Link prediction needs 3 links"},
            {"train --dataset g --ranks 0", "--ranks must be"},
            {"train --dataset g --trainer-cores 4000", "are permitted"},
            {"train --dataset g --split 3", "no split 3"},
            {"data import missing.npz", "No such file"},
            {"data import edges.csv --directed --undirected", "excludes"},
            {"data export g missing/out.npz", "Cannot write"},
            {"data generate products --scale 0", "scale must be"},
            {"data generate shapes --classes 3", "not with shapes"},
            {"resume sage-9", "no run 'sage-9'"},
            {"runs list --workspace edges.csv", "Cannot open the workspace"},
        };
        for (const auto& [arguments, message] : cases) {
            const auto outcome = shell.run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() &&
                         outcome.errors.count('\n') == 1 && outcome.errors.contains(message),
                     qPrintable(QString(arguments) + ": " + outcome.errors));
        }
        QVERIFY(shell.json("runs list").empty());
    }
};

EDGEWISE_REGISTER_TEST(CommandsTest)
#include "commands_test.moc"
