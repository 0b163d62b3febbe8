#include <csignal>

#include "core/base/system.h"
#include "core/data/formats/delimited_table.h"
#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::string each(const Json& variants, const char* key) {
    std::vector<std::string> values;
    for (const auto& variant : variants)
        values.push_back(variant.at(key).is_string() ? variant[key].get<std::string>()
                                                     : variant[key].dump());
    return join(values, " ");
}

/// The reader refuses rows of unequal length.
std::size_t data_rows(const std::filesystem::path& file) {
    std::size_t rows = 0;
    DelimitedTable(file).read(true, {[&](const TableRow&) { ++rows; }}, {});
    return rows;
}

}  // namespace

class BenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_graph_needs_neither_features_nor_labels() {
        const Shell shell;
        shell.folder().write("edges.csv", "1,2\n2,3\n3,1\n3,4\n");
        for (const QString model : {"gat", "edgeconv", "monet"}) {
            const auto result =
                shell.json("bench layer --dataset edges.csv --variant fused --model " + model);
            QVERIFY(result["variants"][0]["correct"] == true);
            QVERIFY(result["variants"][0]["median_ms"] > 0);
        }
    }

    static void each_step_of_optimisation_saves_memory_and_io() {
        const Shell shell;
        shell.json("data generate demo --nodes 3000 --edges 600000 --features 2 --name dense");
        const auto gat = shell.json(
            "bench layer --model gat --dataset dense --warmup 1 --repeats 2")["variants"];
        COMPARE_TEXT(each(gat, "name"), "naive reorganized fused recompute");
        COMPARE_TEXT(each(gat, "correct"), "true true true true");
        for (std::size_t i = 0; i < 3; ++i) {
            QVERIFY(gat[i]["median_ms"] > 0 && gat[i]["times_ms"].size() == 2);
            QVERIFY(gat[i]["peak_bytes"] > gat[i + 1]["peak_bytes"]);
            QVERIFY(gat[i]["io_source"] == "measured" ||
                    gat[i]["io_bytes"] > gat[i + 1]["io_bytes"]);
        }
        // The naive form holds both ends of every edge.
        QVERIFY(gat[0]["peak_bytes"] > gat[0]["edges"].get<std::int64_t>() * 2 * 64 * 4);

        const auto limited = shell.json(
            "bench layer --model edgeconv --dataset dense --repeats 1 --memory-limit 100MiB");
        COMPARE_TEXT(each(limited["variants"], "status"),
                     "out_of_memory out_of_memory timed coincides");
    }

    static void sweeps_types_and_stored_baselines() {
        const Shell shell;
        shell.generate_small_graph();
        const QString bench = "bench layer --dataset g --repeats 1 --model monet ";
        COMPARE_TEXT(each(shell.json(bench + "--dtype float64")["variants"], "status"),
                     "timed coincides unsupported unsupported");
        const auto sweep = shell.json(
            bench + "--variant fused --sweep degree --values 20,2 --out s.csv")["variants"];
        VERIFY_NEAR(sweep[0]["edges"], 2 * 2000, 100);
        VERIFY_NEAR(sweep[1]["edges"], 20 * 2000, 2000);
        QCOMPARE(data_rows(shell.folder() / "s.csv"), 2U);

        const auto against = shell.json(bench + "--variant reorganized --baseline 1")["variants"];
        COMPARE_TEXT(each(against, "baseline"), "true false");
        QCOMPARE(against[1]["speedup"].get<double>(),
                 against[0]["median_ms"].get<double>() / against[1]["median_ms"].get<double>());
        QCOMPARE(shell.json("bench list")["variants"].size(), 7U);
        for (const char* flags : {"--variant fast", "--baseline 99", "--out x.docx", "--width 0",
                                  "--sweep heads", "--repeats 0", "--memory-limit 4"})
            QVERIFY2(shell.run(bench + flags).status == 2, flags);
    }

    static void every_study_writes_its_files_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<bool>("has_io");
        QTest::newRow("7") << 24 << true;
        QTest::newRow("8") << 4 << true;
        QTest::newRow("9") << 6 << true;
        QTest::newRow("10") << 6 << false;
        QTest::newRow("11") << 3 << false;
    }
    static void every_study_writes_its_files() {
        QFETCH(const int, rows);
        QFETCH(const bool, has_io);
        const Shell shell;
        const std::string figure = QTest::currentDataTag();
        const auto result =
            shell.json(("bench figure " + figure +
                        " --scale 0.001 --warmup 1 --repeats 1 --out out --plot svg")
                           .c_str());
        for (const auto& variant : result["variants"]) {
            QVERIFY2(variant["status"] == "timed" && variant["correct"] == true,
                     variant.dump().c_str());
            QVERIFY(variant["workload"]["dataset"].get<std::string>().starts_with("generated-"));
        }
        const auto stem = (shell.folder() / "out/figure").string() + figure;
        QVERIFY(read_file(stem + ".csv").starts_with("model,name,dataset,"));
        QCOMPARE(data_rows(stem + ".csv"), std::size_t(rows));
        QCOMPARE(std::filesystem::exists(stem + "_io.csv"), has_io);
        if (std::filesystem::exists(sibling_program("edgewise-workbench")))
            QVERIFY(read_file(stem + ".svg").find("median latency") != std::string::npos);
    }

    static void a_study_uses_the_real_dataset_and_other_machines_results() {
        const Shell there;
        there.generate_small_graph();
        there.json("data export g reddit.npz");
        const QString study = "bench figure 11 --model monet --warmup 1 --repeats 1";
        const Shell here;
        for (const auto* shell : {&there, &here}) {
            shell->json(QString("data import \"%1\"").arg((there.folder() / "reddit.npz").c_str()));
            QVERIFY(shell->json(study)["variants"][0]["workload"]["dataset"] == "reddit");
        }
        there.json("bench export out.json --figure 11");
        auto exported = Json::parse(read_file(there.folder() / "out.json"));
        exported["results"][0]["hardware"]["host"] = "other";
        here.folder().write("other.json", exported.dump());
        QCOMPARE(here.json("bench import other.json")["new"].get<int>(), 1);
        COMPARE_TEXT(
            each(here.json("bench figure 11 --redraw --headerless")["variants"], "baseline"),
            "true false");
        QVERIFY(read_file(here.folder() / "figure11_other.csv")
                    .starts_with("train_monet_our,dataset=reddit,k=2,d=1,latency="));
    }

    static void a_dataset_too_small_for_a_study_gets_a_stand_in() {
        const Shell shell;
        shell.json("data generate shapes --nodes 20 --name few");
        shell.json("data export few modelnet40.npz");
        shell.json("data import modelnet40.npz");
        const auto result = shell.json("bench figure 8 --model edgeconv --scale 0.01 --repeats 1");
        QVERIFY(result["variants"][0]["workload"]["dataset"] == "generated-shapes");
    }

    static void a_killed_worker_costs_one_result_and_an_interrupt_leaves_none_behind() {
        const Shell shell;
        shell.generate_small_graph();
        const auto bench =
            shell.start("bench layer --model gat --dataset g --repeats 10000 --seconds 1000");
        const auto worker = [&] {
            const auto found = shell.processes("edgewise-worker");
            return found.empty() ? 0 : found.begin()->second;
        };
        int first = 0;
        QVERIFY(QTest::qWaitFor([&] { return (first = worker()) != 0; }, 60'000));
        ::kill(first, SIGKILL);
        const auto has_next = [&] {
            const int now = worker();
            return now != 0 && now != first;
        };
        QVERIFY(QTest::qWaitFor(has_next, 60'000));
        ::kill(static_cast<int>(bench->processId()), SIGINT);
        QCOMPARE(Shell::finish(*bench).status, 130);
        QCOMPARE(worker(), 0);
        COMPARE_TEXT(each(shell.json("bench list")["variants"], "status"), "out_of_memory");
    }
};

EDGEWISE_REGISTER_TEST(BenchTest)
#include "bench_test.moc"
