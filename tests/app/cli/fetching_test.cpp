#include <QRegularExpression>
#include <csignal>

#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"
#include "tests/support/http_server.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Starts to fetch Cora, whose first file the server leaves hanging after 100 bytes.
std::unique_ptr<QProcess> fetch_until_stalled(const Shell& shell, HttpServer& server) {
    server.spoil_next({hang_after(100)});
    auto process = shell.start("data fetch cora");
    const auto fragment =
        shell.workspace().datasets().download_folder(standard_set("cora")) / "ind.cora.graph.part";
    const auto has_stalled = [&] {
        std::error_code missing;
        return std::filesystem::file_size(fragment, missing) == 100;
    };
    if (!QTest::qWaitFor(has_stalled, 60'000)) throw Error("The download never began.");
    return process;
}

}  // namespace

class FetchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_sets_are_listed_with_their_sizes() {
        const Shell shell;
        const auto sets = shell.json("data fetch --list");
        QCOMPARE(sets.size(), 12U);
        QVERIFY(sets[0]["name"] == "cora" && sets[0]["download_bytes"] > 0);
        QVERIFY(shell.run("data fetch").output.contains(QRegularExpression("papers100M .* GiB")));
        for (const char* refused :
             {"data fetch corra", "data info ogbn-papers100M", "data fetch cora --list"}) {
            QCOMPARE(shell.run(refused).status, 2);
        }
    }

    static void offline_it_says_what_to_do() {
        const auto outcome = Shell().run("train --dataset ogbn-arxiv --json");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.isEmpty());
        for (const auto& part : {"Fetching ogbn-arxiv (about 76.3 MiB) from " + dead_url(),
                                 "Cannot download " + dead_url() + "/arxiv.zip",
                                 std::string("edgewise data import arxiv.zip --name ogbn-arxiv")}) {
            QVERIFY2(outcome.errors.contains(part.c_str()), qPrintable(outcome.errors));
        }
    }

    static void another_graph_does_not_pass_for_the_set() {
        const Shell shell;
        HttpServer proxy;
        proxy.serve_planetoid(fixture("planetoid"), "cora");
        const auto outcome = shell.run(
            edgewise::tr("data fetch cora --mirror %1/sets --proxy %2", dead_url(), proxy.url())
                .c_str());
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("6 nodes instead of 2,708"), qPrintable(outcome.errors));
        COMPARE_TEXT(proxy.calls().at(0).target, dead_url() + "/sets/ind.cora.graph");
        QVERIFY(shell.json("data list").empty());
    }

    static void a_download_that_stops_halfway_is_continued_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("status");
        QTest::newRow("interrupted") << SIGINT << 130;
        QTest::newRow("killed") << SIGKILL << -1;
    }
    static void a_download_that_stops_halfway_is_continued() {
        QFETCH(int, signal);
        QFETCH(int, status);
        Shell shell;
        HttpServer server;
        server.serve_planetoid(fixture("planetoid"), "cora");
        shell.environment.insert("EDGEWISE_MIRROR", server.url().c_str());
        const auto process = fetch_until_stalled(shell, server);
        ::kill(static_cast<int>(process->processId()), signal);
        QCOMPARE(Shell::finish(*process).status, status);
        QVERIFY(shell.json("data list").empty());

        // Only whole files could be read far enough to be counted.
        QVERIFY(shell.run("data fetch cora").errors.contains("6 stored edges instead of 10,858"));
        COMPARE_TEXT(server.calls().at(1).header("range"), "bytes=100-");
    }

    static void the_real_planetoid_sets_are_fetched_once_by_two_commands() {
        if (!std::filesystem::exists(public_data_folder() / "cora")) QSKIP("No public data.");
        Shell shell;
        HttpServer server;
        for (const char* name : {"cora", "citeseer"})
            server.serve_planetoid(public_data_folder() / name, name);
        shell.environment.insert("EDGEWISE_MIRROR", server.url().c_str());
        shell.json("data list");

        const auto other = shell.start("data info Cora --json");
        const auto fetched = shell.json("data fetch cora");
        QVERIFY(fetched["name"] == "cora" && fetched["nodes"] == 2708 &&
                fetched["edges"] == 10'556);
        QVERIFY(Shell::finish(*other).json()["checksum"] == fetched["checksum"]);
        QCOMPARE(server.calls().size(), 8U);
        shell.json("data export cora cora.npz");

        const auto kept = shell.run("data fetch CiteSeer --keep-archive --json");
        QVERIFY(kept.json()["edges"] == 9228 && kept.errors.contains("The download is kept in"));
    }
};

EDGEWISE_REGISTER_TEST(FetchingTest)
#include "fetching_test.moc"
