#include <csignal>
#include <fstream>

#include "core/base/system.h"
#include "core/machine/memory.h"
#include "core/runs/launch/process.h"
#include "tests/app/cli/shell.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr std::int64_t large_rows = 100'000;
constexpr std::int64_t large_width = 300;
constexpr std::int64_t large_matrix_bytes = 4 * large_rows * large_width;

void write_large_tables(const Scratch& folder) {
    std::string row = "0.25";
    for (int column = 1; column < large_width; ++column) row += ",1";
    folder.write("tables/edges.csv", "0,1\n");
    std::ofstream file(folder / "tables/features.csv");
    for (int node = 0; node < large_rows; ++node) file << row << '\n';
}

std::vector<std::string> what_is_left(const Shell& shell) {
    std::vector<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(shell.folder() / "workspace/datasets")) {
        if (entry.path().filename() != ".lock") names.push_back(entry.path().filename());
    }
    return names;
}

}  // namespace

class ImportingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void neither_text_nor_features_are_ever_whole_in_memory() {
        const Shell shell;
        write_large_tables(shell.folder());
        QVERIFY(shell.peak_resident_bytes("data import tables") < large_matrix_bytes / 2);
        QVERIFY(shell.json("data info tables")["features"] == large_width);

        // An archive within an archive, as ogbn-papers100M is.
        shell.json("data export tables inner.npz");
        shell.folder().write("outer.zip",
                             zipped({{"inner.npz", read_file(shell.folder() / "inner.npz")}}));
        QVERIFY(shell.peak_resident_bytes("data import outer.zip") < large_matrix_bytes / 2);
        QVERIFY(shell.json("data info outer")["checksum"] ==
                shell.json("data info tables")["checksum"]);
    }

    static void an_interrupted_import_leaves_nothing() {
        const Shell shell;
        write_large_tables(shell.folder());
        const auto process = shell.start("data import tables");
        QVERIFY(QTest::qWaitFor(
            [&] { return std::filesystem::exists(shell.folder() / "workspace/datasets/.lock"); },
            60'000));
        ::kill(static_cast<pid_t>(process->processId()), SIGINT);
        QCOMPARE(Shell::finish(*process).status, 130);
        COMPARE_TEXT(join(what_is_left(shell)), "");
    }

    static void a_copied_command_makes_the_same_import() {
        const Shell shell;
        ImportRequest request;
        request.path = shell.folder().write("a $(b)/it's=1.csv", "0;1\n7;8\n");
        request.tables = {
            {shell.folder().write("a $(b)/who.csv", "k;-x `y`;a=b\n7;u;1.000\n8;v;2\n")},
            {request.path, TableKind::Edges, true}};
        request.label_column = "-x `y`";
        request.columns = {{"who.csv:a=b", ColumnRole::Number}};
        request.decimal_mark = DecimalMark::Comma;
        request.direction = Direction::AsStored;
        const auto name = std::string("'; DROP TABLE runs; --");
        auto words = import_command(request, name);
        words[0] = sibling_program("edgewise");
        words.insert(words.end(), {"--workspace", shell.folder() / "workspace"});
        QCOMPARE(capture({{"/bin/sh", "-c", shell_command(words)}}).exit_status, 0);

        const Dataset dataset(shell.workspace().datasets().folder(name));
        COMPARE_TEXT(named_edges_text(dataset), "7>8");
        COMPARE_TEXT(features_text(dataset), "1000; 2");
        COMPARE_TEXT(join(dataset.info().class_names), "u, v");
    }

    static void commands_that_start_runs_take_the_flags_that_they_ask_for() {
        const Shell shell;
        shell.folder().write("g/edges.csv", "from,to\n0,1\n");
        shell.folder().write("g/nodes.csv", table_of("id,size,is_fraud,category", 60, [](int node) {
                                 return edgewise::tr("%1,%2,%3,%4", node, node % 7, node % 2,
                                                     node % 3 - 1);
                             }));
        for (const QString command : {"train", "tune", "queue add"}) {
            const auto asked = shell.run(command + " --dataset g");
            QCOMPARE(asked.status, 2);
            QVERIFY(asked.errors.contains("Add --label is_fraud or --label category."));
            QVERIFY(!asked.errors.contains("data import"));
            const auto again = shell.run(command + " --dataset g --label category");
            QVERIFY(again.errors.contains("--unlabelled=-1"));
        }
        shell.json("queue add --dataset g --label category --unlabelled -1");
        QVERIFY(shell.json("data info g")["classes"] == 2);
        shell.json("train --dataset g --label is_fraud --epochs 1");
        QVERIFY(shell.json("data info g-2")["source"]["label_column"] == "is_fraud");
    }

    static void predictions_beside_the_tables_change_nothing() {
        const Shell shell;
        shell.folder().write("g/edges.csv", "from,to\n0,1\n");
        shell.folder().write("g/nodes.csv", table_of("id,size,label", 60, [](int node) {
                                 return edgewise::tr("%1,%2,%3", node, node % 7, node % 2);
                             }));
        shell.json("train --dataset g --epochs 1");
        const auto before = shell.json("data info g");
        shell.json("predict 1 --out g/classes.csv --embeddings g/embeddings.npy");
        shell.json("train --dataset g --epochs 1");
        QVERIFY(shell.json("data info g") == before);
        shell.json("resume 1 --epochs 2");
    }

    static void a_preview_imports_nothing() {
        const Shell shell;
        shell.folder().write("e.csv", "from,to\na,b\n");
        shell.folder().write("n.csv", "id,size,kind\na,1,x\nb,2,y\n");
        const auto preview = shell.json("data import n.csv e.csv --label kind --preview");
        QCOMPARE(preview["tables"].size(), 2U);
        QVERIFY(json_text(preview).find(R"({"heading":"kind","role":"label"})") !=
                std::string::npos);
        QCOMPARE(shell.json("data list").size(), 0U);

        const auto refused = shell.run("data import n.csv e.csv --column size=colour");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("'colour' is not one of: source, target"));
    }
};

EDGEWISE_REGISTER_TEST(ImportingTest)
#include "importing_test.moc"
