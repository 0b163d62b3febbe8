#include <algorithm>

#include "core/data/formats/npz.h"
#include "core/data/store/part.h"
#include "core/graph/generator.h"
#include "core/job/feature_matching.h"
#include "core/job/model_schema.h"
#include "core/machine/memory.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const std::filesystem::path& file) {
    const auto text = read_file(file);
    const auto lines = split(trimmed(text), '\n');
    return {lines.begin(), lines.end()};
}

/// The confidence of each "node,prediction".
std::map<std::string, double> verdicts_in(const std::filesystem::path& file) {
    std::map<std::string, double> verdicts;
    for (const auto& line : lines_of(file)) {
        const auto comma = line.rfind(',');
        if (const auto confidence = parse_real(line.substr(comma + 1)))
            verdicts[line.substr(0, comma)] = *confidence;
    }
    return verdicts;
}

/// How many verdicts of the first table the second repeats, within rounding.
std::int64_t shared_verdicts(const std::filesystem::path& first,
                             const std::filesystem::path& second) {
    const auto others = verdicts_in(second);
    return std::ranges::count_if(verdicts_in(first), [&](const auto& verdict) {
        const auto other = others.find(verdict.first);
        return other != others.end() && std::abs(other->second - verdict.second) < 1e-5;
    });
}

constexpr NodeId people = 300;

/// A planted graph with text IDs and class names. Its features are "age", "town=north",
/// "town=south", "town=west" and "height".
RawGraph people_graph() {
    auto graph = generate_graph({"planted", people, 3000, 5, 3, 0.5, 0.2}, 0);
    for (NodeId node = 0; node < people; ++node) graph.node_names.push_back("u" + to_text(node));
    graph.class_names = {"red", "green", "blue"};
    graph.feature_names = {"age", "town=north", "town=south", "town=west", "height"};
    return graph;
}

/// Its nodes in reverse, without labels, and with these of its columns; any other is all ones.
RawGraph newer_graph(const RawGraph& old, const Lines& columns) {
    RawGraph graph;
    graph.node_count = old.node_count;
    graph.node_names.assign(old.node_names.rbegin(), old.node_names.rend());
    for (std::size_t edge = 0; edge < old.edges.sources.size(); ++edge)
        graph.edges.add(people - 1 - old.edges.sources[edge],
                        people - 1 - old.edges.destinations[edge]);
    graph.feature_names = columns;
    graph.features.width = std::ssize(columns);
    for (NodeId node = people - 1; node >= 0; --node) {
        for (const auto& name : columns) {
            const auto at = std::ranges::find(old.feature_names, name) - old.feature_names.begin();
            graph.features.values.push_back(
                at < old.features.width ? old.features.view().stored_row(node)[at] : 1);
        }
    }
    return graph;
}

void store(const Shell& shell, const std::string& name, const RawGraph& graph) {
    write_dataset(shell.workspace().datasets().folder(name), graph);
}

}  // namespace

class PredictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    static void every_output_has_the_tables_own_ids() {
        const Shell shell;
        shell.folder().write("pets/nodes.csv", "id,size,label\n900,1.5,cat\n7,-2,dog\n42,3,cat\n");
        shell.folder().write("pets/edges.csv", "source,target\n7,900\n42,7\n");
        QVERIFY(shell.json("data import pets")["nodes"] == 3);
        shell.json("train --dataset pets --epochs 2 --metric accuracy");
        shell.json("predict 1 --out p.csv");
        Lines first_cells;
        for (const auto& line : lines_of(shell.folder() / "p.csv"))
            first_cells.push_back(line.substr(0, line.find(',')));
        COMPARE_TEXT(join(first_cells), "node, 900, 7, 42");

        shell.json("data export pets out.npz");
        COMPARE_TEXT(join(NpzReader(shell.folder() / "out.npz").array("node_names").read_texts()),
                     "900, 7, 42");
        shell.json("partition pets --parts 2 --out parts");
        COMPARE_TEXT(join(read_whole_graph_facts(shell.folder() / "parts").node_names),
                     "900, 7, 42");
    }

    static void columns_are_matched_by_name() {
        const Lines trained{"age", "town=a", "town=b", "x", "x"};
        const auto match = match_features(trained, Lines{"x", "town=c", "age", "town=b", "x"}, "d");
        COMPARE_TEXT(join(match.places), "3, -1, 0, 2, 4");
        QVERIFY(match.warnings.size() == 1 && match.warnings[0].ends_with("left out: 'town=c'."));
        VERIFY_ERROR(InputError, "trained on: 'age', 'town', 'x'.",
                     match_features(trained, Lines{"x", "town"}, "d"));
        QVERIFY(match_features(Lines{"tag=0", "tag=1"}, Lines{"tag=0"}, "d").warnings.empty());
        VERIFY_ERROR(InputError, "trained on: '2'",
                     match_features(Lines{"0", "1", "2"}, Lines{"0", "1"}, "d"));

        const FeatureArrays sparse{3, {1, 2, 3, 4}, {0, 3, 4}, {0, 1, 2, 1}};
        const auto moved = with_columns_moved(sparse.view(), 2, std::array{4, no_column, 1}, 5);
        COMPARE_TEXT(join(moved.offsets) + "; " + join(moved.columns) + "; " + join(moved.values),
                     "0, 2, 2; 1, 4; 3, 1");
    }

    static void predictions_are_those_of_the_best_epoch() {
        const Shell shell;
        const auto graph = people_graph();
        store(shell, "people", graph);
        const auto run = shell.json("train --dataset people --model mlp --hidden 24 --epochs 150");
        QVERIFY(run["epochs"].back()["valid"] < run["valid"]);
        const auto result = shell.json("predict 1 --out p.csv --embeddings e.npy");
        QVERIFY(result["epoch"] == run["best_epoch"] && result["warnings"].empty());
        QCOMPARE(MappedNpy(shell.folder() / "e.npy").layout().shape, (Shape{people, 24}));

        const auto lines = lines_of(shell.folder() / "p.csv");
        QCOMPARE(std::ssize(lines), people + 1);
        const Dataset dataset(shell.workspace().datasets().folder("people"));
        const auto nodes = nodes_in_role(dataset.split(0), Role::Valid);
        const auto right = std::ranges::count_if(nodes, [&](NodeId node) {
            return lines[node + 1].starts_with(
                edgewise::tr("u%1,%2,", node, graph.class_names[graph.label_values[node]]));
        });
        VERIFY_NEAR(double(right) / double(nodes.size()), run["valid"], 1e-9);
    }

    static void a_newer_graph_needs_neither_labels_nor_the_old_dataset() {
        const Shell shell;
        auto graph = people_graph();
        for (NodeId node = 0; node < people; ++node) graph.features.values[5 * node + 2] = 0;
        store(shell, "people", graph);
        shell.json("train --dataset people --epochs 20 --normalize-features");
        shell.json("predict 1 --out old.csv");

        store(shell, "people",
              newer_graph(graph, {"height", "town=east", "town=west", "age", "town=north"}));
        const auto outcome = shell.run("predict 1 --out new.csv");
        QVERIFY2(outcome.status == 0 && outcome.errors.contains("has changed since") &&
                     outcome.errors.contains("left out: 'town=east'"),
                 qPrintable(outcome.errors));
        QCOMPARE(shared_verdicts(shell.folder() / "old.csv", shell.folder() / "new.csv"), people);
        QVERIFY(lines_of(shell.folder() / "new.csv")[1].starts_with("u299,"));

        shell.json("data remove people");
        auto unnamed = newer_graph(graph, graph.feature_names);
        unnamed.feature_names.clear();
        store(shell, "unnamed", unnamed);
        shell.json("predict 1 --dataset unnamed --out new.csv");
        QCOMPARE(shared_verdicts(shell.folder() / "old.csv", shell.folder() / "new.csv"), people);
    }

    static void a_few_new_rows_are_read_as_the_training_table_was() {
        const Shell shell;
        const auto row = [](int node) {
            return edgewise::tr("u%1,%2,%3,%4", node, node % 5, node % 3 == 0 ? "a" : "b",
                                10 + node % 4);
        };
        std::string nodes = "id,y,category,zip,kind\n";
        for (int node = 0; node < 60; ++node)
            nodes += row(node) + (node % 3 == 0 ? ",p\n" : ",q\n");
        shell.folder().write("old/nodes.csv", nodes);
        shell.folder().write("new/nodes.csv",
                             "id,y,category,zip\n" + row(1) + "\n" + row(0) + "\n");
        for (const std::string name : {"old", "new"})
            shell.folder().write(name + "/edges.csv", "u0,u1\n");
        shell.json("data import old --label kind --column zip=category");
        shell.json("train --dataset old --epochs 5");
        shell.json("predict 1 --out old.csv");
        QVERIFY(shell.json("predict 1 --dataset new --out new.csv")["warnings"].empty());
        QCOMPARE(shared_verdicts(shell.folder() / "new.csv", shell.folder() / "old.csv"), 2);
    }

    static void a_newer_graph_is_read_with_the_choices_of_the_old() {
        const Shell shell;
        std::string nodes;
        std::string edges = "a,b\n";
        for (int node = 0; node < 60; ++node) {
            nodes += edgewise::tr("%1;%2;1,%3;%4\n", node, (7 * node) % 60, 100 + node, node % 3);
            edges += edgewise::tr("%1,%2\n", node, (node + 1) % 60);
        }
        shell.folder().write("old/nodes.csv", "row;who;pay;kind\n" + nodes);
        shell.folder().write("new/nodes_2027.csv", "Row;Who;PAY;Kind\n" + nodes);
        for (const std::string name : {"old", "new"})
            shell.folder().write(name + "/edges.csv", edges);
        shell.json(
            "data import old --directed --decimal comma --label kind --ignore row --column "
            "nodes.csv:who=id");
        shell.json("train --dataset old --epochs 5");
        shell.json("predict 1 --out old.csv");
        QVERIFY(shell.json("predict 1 --dataset new --out new.csv")["warnings"].empty());
        QCOMPARE(shared_verdicts(shell.folder() / "new.csv", shell.folder() / "old.csv"), 60);

        shell.json("data import new --name both-ways --decimal comma --id who");
        QVERIFY(shell.run("predict 1 --dataset both-ways --out new.csv")
                    .errors.contains("trained on directed edges"));
    }

    static void embeddings_follow_node_ids() {
        const Shell shell;
        auto graph = people_graph();
        store(shell, "people", graph);
        shell.json("train --dataset people --epochs 20 --node-input embedding");
        shell.json("predict 1 --out old.csv");

        auto newer = newer_graph(graph, {});
        newer.node_count += 2;
        newer.node_names.insert(newer.node_names.end(), {"new", "newer"});
        store(shell, "newer", newer);
        const auto result = shell.json("predict 1 --dataset newer --out new.csv");
        QVERIFY(result["warnings"][0].get<std::string>().ends_with("2 of 302."));
        QCOMPARE(shared_verdicts(shell.folder() / "old.csv", shell.folder() / "new.csv"), people);

        shell.generate_small_graph();
        QVERIFY(shell.run("predict 1 --dataset g --out g.csv").errors.contains("knows none"));
    }

    static void a_refusal_leaves_the_files_as_they_were() {
        const Shell shell;
        const auto graph = people_graph();
        store(shell, "people", graph);
        store(shell, "short", newer_graph(graph, {"age", "town=north"}));
        shell.generate_small_graph();
        shell.json("data generate shapes --nodes 20 --name shapes");
        shell.json("train --dataset people --epochs 2");
        QCOMPARE(shell.run("train --dataset people --lr 1e30 --eval-every 0").status, 1);
        shell.json("data remove people");
        const auto folder = shell.folder().write("out/p.csv", "earlier").parent_path();

        const std::pair<const char*, const char*> cases[] = {
            {"predict 1", "Add --out"},
            {"predict 1 --out out/p.csv", "has been removed"},
            {"predict 1 --out out/p.csv --dataset short", "trained on: 'height'"},
            {"predict 1 --out out/p.csv --dataset g", "5 features, but 'g' has 20"},
            {"predict 1 --out out/p.csv --dataset shapes", "holds point clouds"},
            {"predict 1 --out out/p.csv --embeddings out/../out/p.csv", "a file each"},
            {"predict 1 --out out/p.csv --embeddings missing/e.npy", "Cannot write"},
            {"predict 2 --out out/p.csv", "saved no weights"},
            {"runs export 2 --weights out/w.pt", "saved no weights"},
            {"runs export 1 2 --weights out/w.pt", "one run"},
            {"runs export 1 --weights out/w.pt --module missing/m.py", "Cannot write"},
        };
        for (const auto& [arguments, message] : cases) {
            const auto outcome = shell.run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(message),
                     qPrintable(QString(arguments) + ": " + outcome.errors));
        }
        COMPARE_TEXT(read_file(folder / "p.csv"), "earlier");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
        QVERIFY(shell.run("runs export 1 --weights w.pt").output.contains("\nclass Model("));
    }

    static void multi_label_predictions_give_the_runs_score() {
        const Shell shell;
        shell.json("data generate yelp --nodes 400 --features 12 --classes 5 --name multi");
        const auto run = shell.json("train --dataset multi --epochs 30 --metric accuracy");
        shell.json("predict 1 --out p.csv");
        const auto lines = lines_of(shell.folder() / "p.csv");
        const Dataset dataset(shell.workspace().datasets().folder("multi"));
        const auto nodes = nodes_in_role(dataset.split(0), Role::Test);
        double right = 0;
        for (const NodeId node : nodes) {
            const auto chosen = split(split(lines[node + 1], ',')[1], '|');
            for (int label = 0; label < 5; ++label) {
                const auto said = std::ranges::count(chosen, dataset.info().class_name(label));
                right += said == dataset.labels().of(node)[label] ? 1 : 0;
            }
        }
        VERIFY_NEAR(right / double(5 * nodes.size()), run["test"], 1e-9);
    }

    /// Dense, these features would take 800 MB.
    static void sparse_features_stay_sparse_in_every_model() {
        auto graph = generate_graph({"planted", 20'000, 60'000, 1, 3, 0.5, 0.2}, 0);
        graph.features = {10'000, {}, {0}, {}};
        for (NodeId node = 0; node < graph.node_count; ++node) {
            graph.features.columns.push_back(node % 10'000);
            graph.features.values.push_back(1);
            graph.features.offsets.push_back(node + 1);
        }
        const Shell shell;
        store(shell, "wide", graph);
        const QString train = "train --dataset wide --epochs 2 --hidden 8 --residual ";
        constexpr std::int64_t most_bytes = 450'000'000;
        for (const char* flags :
             {"--model sage", "--model gcn --sampler shadow --batch-size 9000", "--model gat",
              "--model gat --variant naive --neighbors 9,9 --batch-size 9000", "--model monet",
              "--model edgeconv", "--model edgeconv --variant naive", "--model gin",
              "--model mlp --batch-size 9000"}) {
            const auto run = shell.json(train + flags);
            QVERIFY2(run["peak_memory_bytes"] < most_bytes, flags);
            QVERIFY2(shell.peak_resident_bytes("predict --out p.csv " +
                                               QString::fromStdString(run["run"])) < most_bytes,
                     flags);
        }
    }
};

EDGEWISE_REGISTER_TEST(PredictTest)
#include "predict_test.moc"
