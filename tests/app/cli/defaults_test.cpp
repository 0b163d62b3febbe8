#include "core/base/random.h"
#include "core/graph/generator.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

QString case_path(const std::string& name) {
    return QString("\"%1\"").arg(fixture("cases/" + name).c_str());
}

std::vector<std::vector<std::string>> csv_body(const std::filesystem::path& file) {
    const auto text = read_file(file);
    std::vector<std::vector<std::string>> rows;
    for (const auto line : split(trimmed(text), '\n')) {
        const auto cells = split(trimmed(line), ',');
        rows.emplace_back(cells.begin(), cells.end());
    }
    rows.erase(rows.begin());
    return rows;
}

/// The case `plain`, with a further column.
void write_plain_with(const Shell& shell, const std::string& heading,
                      const std::function<std::string(RandomStream&)>& draw) {
    RandomStream random{RandomKey()};
    std::string table = "id,f1,f2,town,label," + heading + "\n";
    for (const auto& row : csv_body(fixture("cases/plain/nodes.csv")))
        table += join(row, ",") + "," + draw(random) + "\n";
    shell.folder().write(heading + "/nodes.csv", table);
    shell.folder().write(heading + "/edges.csv", read_file(fixture("cases/plain/edges.csv")));
}

RawGraph graph_with_split(bool multi_label = false) {
    return generate_graph({"g", 600, 4000, 8, 3, 0.5, 0.25, multi_label}, 0);
}

void add_dataset(const Shell& shell, const std::string& name, const RawGraph& graph) {
    write_dataset(shell.workspace().datasets().folder(name), graph);
}

}  // namespace

/// Raw tables and arrays, trained on with no flags.
class DefaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void unscaled_columns_do_no_harm() {
        const Shell shell;
        const auto score = [&](const QString& dataset) {
            return shell.json("train --dataset " + dataset)["test"].get<double>();
        };
        QVERIFY(score(case_path("unscaled-columns")) >= 0.88);
        QVERIFY(score(case_path("price-and-city")) >= 0.9);
        const double plain = score(case_path("plain"));
        QVERIFY(plain > 0.8);
        write_plain_with(shell, "year",
                         [](auto& random) { return to_text(1990 + random.below(31)); });
        VERIFY_NEAR(score("year"), plain, 0.03);
        shell.json("data export year as-arrays.npz");
        VERIFY_NEAR(score("as-arrays.npz"), plain, 0.03);
    }

    static void a_prediction_does_not_depend_on_unconnected_rows() {
        const Shell shell;
        shell.json("train --model sage --dataset " + case_path("gap-at-predict/train"));
        const auto first_row = [&](const std::string& day) {
            shell.json("predict 1 --out p.csv --dataset " + case_path("gap-at-predict/" + day));
            return join(csv_body(shell.folder() / "p.csv").front());
        };
        COMPARE_TEXT(first_row("monday"), first_row("tuesday"));
    }

    static void later_dates_are_read_in_the_order_that_training_found() {
        const Shell shell;
        write_plain_with(shell, "since", [](auto& random) {
            return edgewise::tr("%1/%2/2024", 1 + random.below(28), 1 + random.below(12));
        });
        shell.json("train --dataset since --epochs 5");
        const auto answers = [&](const std::string& name, const std::string& date) {
            shell.folder().write(name + "/nodes.csv",
                                 "id,f1,f2,town,since\na,1,2,Oslo," + date + "\nb,0,1,Oslo,\n");
            shell.folder().write(name + "/edges.csv", "source,target\na,b\n");
            shell.json(QString("predict 1 --out p.csv --dataset %1").arg(name.c_str()));
            return read_file(shell.folder() / "p.csv");
        };
        COMPARE_TEXT(answers("either", "02/11/2024"), answers("iso", "2024-11-02"));
        QVERIFY(answers("other", "2024-02-11") != answers("iso", "2024-11-02"));
    }

    static void a_rare_class_is_found() {
        const Shell shell;
        const auto result = shell.json("train --dataset " + case_path("rare-class"));
        QVERIFY(result["metric"] == "roc_auc" && result["warnings"].empty());
        QVERIFY(result["scores"]["average_precision"]["test"] > 0.95);
        shell.json("predict 1 --out p.csv");
        const auto truth = csv_body(fixture("cases/rare-class/nodes.csv"));
        const auto answers = csv_body(shell.folder() / "p.csv");
        int found = 0;
        int false_alarms = 0;
        for (std::size_t node = 0; node < truth.size(); ++node) {
            if (answers.at(node)[1] == "fraud")
                ++(truth[node][3] == "fraud" ? found : false_alarms);
        }
        QVERIFY2(found >= 23 && false_alarms <= 2,
                 edgewise::tr("%1, %2", found, false_alarms).c_str());
    }

    static void predictions_have_the_reported_score() {
        const Shell shell;
        const auto graph = graph_with_split(true);
        add_dataset(shell, "g", graph);
        const auto result = shell.json("train --dataset g --epochs 8 --ranks 2");
        QCOMPARE(result["thresholds"].size(), 3U);
        shell.json("predict 1 --out p.csv");
        const auto answers = csv_body(shell.folder() / "p.csv");
        double hits = 0;
        double mentions = 0;
        for (const NodeId node : nodes_in_role(graph.splits, Role::Test)) {
            for (int label = 0; label < graph.classes; ++label) {
                const int given =
                    answers[node][1].find(to_text(label)) != std::string::npos ? 1 : 0;
                hits += given * graph.labels().of(node)[label];
                mentions += given + graph.labels().of(node)[label];
            }
        }
        VERIFY_NEAR(2 * hits / mentions, result["test"].get<double>(), 1e-12);
        QVERIFY(result["scores"]["micro_f1"]["test"] == result["test"]);
    }

    static void test_labels_influence_no_choice() {
        const Shell shell;
        auto graph = graph_with_split();
        add_dataset(shell, "true", graph);
        for (const NodeId node : nodes_in_role(graph.splits, Role::Test))
            graph.label_values[node] = 2;
        add_dataset(shell, "false", graph);
        auto honest = shell.json("train --metric macro_f1 --dataset true");
        auto other = shell.json("train --metric macro_f1 --dataset false");
        QVERIFY(honest["run"] == "auto-1" && honest["config"]["preset"] != "auto");
        QVERIFY(honest["test"] != other["test"]);
        other["config"]["dataset"] = "true";
        for (const char* key :
             {"config", "valid", "valid_loss", "best_epoch", "steps", "thresholds"})
            QVERIFY2(honest[key] == other[key], key);
    }

    static void a_race_is_held_once_and_can_be_stopped_resumed_and_repeated() {
        const Shell shell;
        add_dataset(shell, "g", graph_with_split());
        shell.json("queue add --dataset g");
        shell.json("queue cancel 1");
        const auto resumed = shell.run("resume 1 --json");
        QVERIFY2(resumed.errors.contains("Racing") && resumed.errors.contains("Chose "),
                 qPrintable(resumed.errors));
        const auto again = shell.run("train --dataset g --stop-after 7");
        QVERIFY(!again.errors.contains("Racing") && again.errors.contains("Chose "));
        shell.json("resume 2");
        QVERIFY(shell.losses(2) == shell.losses(1));
        const auto command = QString::fromStdString(shell.json("runs show 1")["command"]);
        shell.json(command.section(" --workspace", 0, 0).section(' ', 1));
        QVERIFY(shell.losses(3) == shell.losses(1));

        // It has stopped early, and more epochs must not stop at once again.
        const auto epochs = resumed.json()["epochs"].size();
        QVERIFY(epochs < resumed.json()["config"]["epochs"]);
        QCOMPARE(shell.json(QString("resume 1 --epochs %1").arg(epochs + 5))["epochs"].size(),
                 epochs + 5);
    }

    static void useless_and_incomplete_models_say_so_beside_their_score() {
        const Shell shell;
        auto graph = graph_with_split();
        for (NodeId node = 0; node < graph.node_count; ++node)
            graph.label_values[node] = node % 10 == 0 ? 1 : 0;
        graph.label_values[nodes_in_role(graph.splits, Role::Test).front()] = 2;
        add_dataset(shell, "g", graph);
        const auto output = shell.run("train --dataset g --model mlp --epochs 50").output;
        QVERIFY2(output.contains("no better than always giving the commonest class") &&
                     output.contains("no training node, so the model cannot learn them: 2."),
                 qPrintable(output));
        QCOMPARE(shell.json("runs show 1")["warnings"].size(), 2U);
    }

    static void a_run_that_blows_up_fails_and_gives_no_predictions() {
        const Shell shell;
        add_dataset(shell, "g", graph_with_split());
        for (const char* flags : {"", "--eval-every 0", "--layers 1"}) {
            const auto outcome =
                shell.run(QString("train --dataset g --epochs 1 --lr 1e30 --json %1").arg(flags));
            QVERIFY(outcome.status == 1 && outcome.json()["state"] == "failed");
            const auto run = QString::fromStdString(outcome.json()["run"]);
            QCOMPARE(shell.run("predict --out p.csv " + run).status, 2);
        }
    }

    static void the_encoding_and_class_weights_give_the_same_losses_everywhere() {
        const Shell shell;
        write_plain_with(shell, "income", [](auto& random) {
            return random.below(9) == 0 ? "" : to_text(std::exp(9 + 2 * random.normal()));
        });
        const QString train =
            "train --neighbors 4,4 --batch-size 64 --epochs 3 --class-weights balanced --dataset ";
        const auto whole = shell.json(train + "income");
        shell.json("partition income --parts 2 --out parts");
        RunId run = 1;
        for (const char* place :
             {"income --ranks 2 --head model", "income --ranks 2 --partitioner metis",
              "income --feature-cache 1MiB", "parts"}) {
            const auto result = shell.json(train + place);
            QVERIFY2(largest_difference(shell.losses(++run), shell.losses(1)) < 1e-4, place);
            VERIFY_NEAR(result["valid_loss"].get<double>(), whole["valid_loss"].get<double>(),
                        1e-4);
        }
        shell.json(train + "income --feature-type float16");
        QVERIFY(largest_difference(shell.losses(++run), shell.losses(1)) < 1e-2);
    }

    /// The matrix has over a million values, so it is encoded in several pieces.
    static void a_large_matrix_encoded_once_equals_its_rows_encoded_for_each_batch() {
        const Shell shell;
        add_dataset(shell, "g", generate_graph({"g", 3000, 12'000, 400, 3, 0.5, 0.25}, 0));
        const QString train =
            "train --dataset g --preset argo --encoding always --batch-size 64 --epochs 1";
        shell.json(train);
        shell.json(train + " --feature-cache 8MiB");
        QVERIFY(largest_difference(shell.losses(2), shell.losses(1)) < 1e-4);
    }

    static void spectral_coordinates_learn_from_the_edges_alone_on_any_ranks() {
        const Shell shell;
        auto graph = generate_graph({"g", 900, 14'000, 1, 3, 0.5, 0.25}, 0);
        graph.features = {};
        add_dataset(shell, "g", graph);
        const auto result = shell.json("train --dataset g --epochs 40");
        QVERIFY(result["config"]["node_input"] == "spectral" && result["test"] > 0.9);
        shell.json("train --dataset g --epochs 40 --ranks 2 --partitioner metis --stop-after 9");
        shell.json("resume 2");
        QVERIFY(largest_difference(shell.losses(2), shell.losses(1)) < 1e-4);
    }

    /// One rank replaces these 273 MiB by their encoding. For five ranks that would take too much
    /// memory, so they encode each batch.
    static void large_features_are_encoded_without_a_copy() {
        const Shell shell;
        auto graph = generate_graph({"g", 1'100'000, 1'100'000, 65, 3, 0.002, 0.002}, 0);
        add_dataset(shell, "clean", graph);
        for (NodeId node = 0; node < graph.node_count; ++node)
            graph.features.values[node * 65L] = float(1990 + node % 31);
        add_dataset(shell, "year", graph);
        const QString train =
            "train --neighbors 5,5 --batch-size 256 --hidden 8 --epochs 6 --eval-every 6 "
            "--dataset ";
        const auto clean = shell.json(train + "clean");
        const auto year = shell.json(train + "year");
        VERIFY_NEAR(year["test"].get<double>(), clean["test"].get<double>(), 0.03);
        QVERIFY(year["test"] > 0.5);
        const auto feature_bytes = 4.0 * double(graph.features.values.size());
        QVERIFY(year["peak_memory_bytes"].get<double>() <
                clean["peak_memory_bytes"].get<double>() + feature_bytes / 3);
        const auto ranks = shell.json(train + "year --ranks 5");
        QVERIFY(largest_difference(shell.losses(3), shell.losses(2)) < 1e-3);
        VERIFY_NEAR(ranks["test"].get<double>(), year["test"].get<double>(), 0.005);
    }

    static void multi_label_proteins_are_scored_with_chosen_thresholds() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const auto result = Shell().json(QString("train --model sage --dataset \"%1\"")
                                             .arg((public_data_folder() / "pcg").c_str()));
        QVERIFY2(result["best_epoch"] > 5 && result["test"] > 0.32, result["test"].dump().c_str());
    }
};

EDGEWISE_REGISTER_TEST(DefaultsTest)
#include "defaults_test.moc"
