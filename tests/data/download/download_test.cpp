#include "core/data/download/download.h"

#include "core/base/random.h"
#include "tests/support/helpers.h"
#include "tests/support/http_server.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::string noise_bytes(std::int64_t seed, std::size_t size = 10'000) {
    RandomStream random(RandomKey().with(seed));
    std::string bytes(size, 0);
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    return bytes;
}

}  // namespace

/// A server with one file, and a folder to download it to.
struct DownloadBench {
    DownloadBench() {
        server.serve("set.zip", content);
        options.pause_seconds = 0;
    }

    void run(const Progress& progress = {}) const { download(url, file, options, progress); }

    /// Leaves a fragment of 4,000 bytes.
    void run_halfway() {
        server.spoil_next({cut_after(4000)});
        auto once = options;
        once.tries = 1;
        VERIFY_ERROR(NetworkError, "continue after 3.9 KiB", download(url, file, once));
        QVERIFY(!std::filesystem::exists(file));
    }

    bool has_only(const std::string& bytes) const {
        const std::filesystem::directory_iterator entries(scratch.path());
        return std::distance(begin(entries), end(entries)) == 1 && read_file(file) == bytes;
    }
    bool has_nothing() const { return std::filesystem::is_empty(scratch.path()); }

    Scratch scratch;
    HttpServer server;
    std::string content = noise_bytes(1);
    std::string url = server.url("set.zip");
    std::filesystem::path file = scratch / "set.zip";
    DownloadOptions options;
};

class DownloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_file_arrives_whole_with_progress() {
        DownloadBench bench;
        const auto large = noise_bytes(2, 3 << 20);
        bench.server.serve("set.zip", large);
        std::vector<double> fractions;
        std::string last;
        bench.run({[&](const std::string& stage, double fraction) {
                       QVERIFY(!std::filesystem::exists(bench.file));
                       if (fraction < 0) return;
                       fractions.push_back(fraction);
                       last = stage;
                   },
                   {}});
        QVERIFY(bench.has_only(large));
        QVERIFY(fractions.size() > 1 && std::ranges::is_sorted(fractions));
        QVERIFY2(last.starts_with("Downloading set.zip: 3.0 MiB of 3.0 MiB"), last.c_str());
    }

    static void a_cut_connection_is_continued_for_as_long_as_it_gets_on() {
        DownloadBench bench;
        bench.options.tries = 2;
        bench.server.spoil_next({cut_after(1000), cut_after(2000), cut_after(3000)});
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=1000- bytes=3000- bytes=6000-");
        QVERIFY(bench.server.calls()[1].header("if-range").starts_with('"'));
    }

    static void a_later_download_continues_the_fragment() {
        DownloadBench bench;
        bench.run_halfway();
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=4000-");
    }

    static void a_weak_etag_gives_way_to_the_date() {
        DownloadBench bench;
        const auto weaken = [](HttpReply& reply) { reply.headers["etag"].insert(0, "W/"); };
        const auto weaken_and_cut = [&](HttpReply& reply) {
            weaken(reply);
            reply.body.resize(4000);
        };
        bench.server.spoil_next({weaken_and_cut, weaken});
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=4000-");
        QVERIFY(bench.server.calls()[1].header("if-range").ends_with("GMT"));
    }

    static void without_a_validator_it_starts_again() {
        DownloadBench bench;
        bench.server.spoil_next({replaced_by({200, {{"content-length", "10000"}}, "older"})});
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all all");
    }

    static void a_server_without_ranges_sends_it_all_again() {
        DownloadBench bench;
        bench.server.ignore("range");
        bench.run_halfway();
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        QCOMPARE(bench.server.calls().size(), 2U);
    }

    static void one_that_also_keeps_cutting_is_given_up() {
        DownloadBench bench;
        bench.server.ignore("range");
        bench.server.spoil_next(std::vector(20, cut_after(4000)));
        VERIFY_ERROR(NetworkError, "Cannot download", bench.run());
        QCOMPARE(std::ssize(bench.server.calls()), bench.options.tries);
    }

    static void two_versions_are_never_spliced_data() {
        QTest::addColumn<QString>("ignored");
        QTest::addColumn<int>("new_size");
        QTest::addColumn<QString>("ranges");
        QTest::newRow("If-Range is heeded") << "" << 10'000 << "all bytes=4000-";
        QTest::newRow("it is not") << "if-range" << 10'000 << "all bytes=4000- all";
        QTest::newRow("416") << "if-range" << 3000 << "all bytes=4000- all";
    }
    static void two_versions_are_never_spliced() {
        QFETCH(QString, ignored);
        QFETCH(int, new_size);
        QFETCH(QString, ranges);
        DownloadBench bench;
        bench.server.ignore(ignored.toStdString());
        bench.run_halfway();
        const auto changed = noise_bytes(2, new_size);
        bench.server.serve("set.zip", changed);
        bench.run();
        QVERIFY(bench.has_only(changed));
        COMPARE_TEXT(bench.server.ranges(), ranges.toStdString());
    }

    static void a_short_or_misplaced_range_is_noticed() {
        DownloadBench bench;
        bench.run_halfway();
        const auto part = [&](int first) {
            const auto range = edgewise::tr("bytes %1-%2/10000", first, first + 999);
            return replaced_by(
                {206, {{"content-range", range}}, bench.content.substr(first, 1000)});
        };
        bench.server.spoil_next({part(4000), part(4500)});
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=4000- bytes=5000- all");
    }

    static void passing_faults_are_retried_after_growing_pauses() {
        DownloadBench bench;
        bench.options.pause_seconds = 0.001;
        bench.server.spoil_next(
            {replaced_by({503}), replaced_by({500, {}, "Oops"}), replaced_by({429})});
        std::vector<std::string> notices;
        bench.run({{}, {}, [&](const std::string& notice) { notices.push_back(notice); }});
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(join(notices, "\n"),
                     "set.zip: the server answered with HTTP status 503. Trying again in 1.0 ms.\n"
                     "set.zip: the server answered with HTTP status 500. Trying again in 2.0 ms.\n"
                     "set.zip: the server answered with HTTP status 429. Trying again in 4.0 ms.");
    }

    static void the_server_may_ask_for_a_longer_pause_which_can_be_cancelled() {
        DownloadBench bench;
        bench.server.spoil_next({replaced_by({503, {{"retry-after", "30"}}})});
        std::string notice;
        const Progress until_notice{
            {}, [&] { return !notice.empty(); }, [&](const std::string& text) { notice = text; }};
        VERIFY_ERROR(Cancelled, "Cancelled", bench.run(until_notice));
        QVERIFY2(notice.ends_with("in 30.0 s."), notice.c_str());
    }

    static void a_silent_server_times_out() {
        DownloadBench bench;
        bench.options.stall_seconds = 1;
        bench.server.spoil_next({hang_after(0)});
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        QCOMPARE(bench.server.calls().size(), 2U);
    }

    static void lasting_faults_are_not_retried_and_cost_no_fragment() {
        DownloadBench bench;
        bench.run_halfway();
        const std::pair<HttpReply, const char*> faults[] = {
            {{404}, "no such file (HTTP 404)"},
            {{403, {}, "No"}, "refuses access (HTTP 403)"},
            {{200, {{"content-type", "text/html; charset=utf-8"}}, "Log in"}, "a web page"},
            {{200, {}, "\n<!DOCTYPE html><title>Guest network</title>"}, "a web page"},
            {{200}, "was empty"}};
        for (const auto& [reply, message] : faults) {
            bench.server.spoil_next({replaced_by(reply)});
            VERIFY_ERROR(NetworkError, message, bench.run());
        }
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.calls().back().header("range"), "bytes=4000-");
    }

    static void being_offline_is_not_retried_and_shows_no_password() {
        DownloadBench bench;
        bench.url = "http://ann:secret@" + dead_url().substr(7) + "/a@b";
        int notices = 0;
        VERIFY_ERROR(NetworkError, "Cannot download " + dead_url() + "/a@b: ",
                     bench.run({{}, {}, [&](const std::string&) { ++notices; }}));
        QCOMPARE(notices, 0);
        QVERIFY(bench.has_nothing());
    }

    static void redirects_are_followed_with_their_range() {
        DownloadBench bench;
        bench.run_halfway();
        HttpServer front;
        front.spoil_next({replaced_by(
            {302, {{"location", bench.url}, {"content-type", "text/html"}}, "<html>"})});
        bench.url = front.url("moved.zip");
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=4000-");
    }

    static void redirects_stay_with_http_and_come_to_an_end() {
        DownloadBench bench;
        const auto redirect = [](const std::string& url) {
            return replaced_by({302, {{"location", url}}});
        };
        bench.server.spoil_next({redirect("ftp" + dead_url().substr(4) + "/set.zip")});
        VERIFY_ERROR(NetworkError, "\"ftp\"", bench.run());
        bench.server.spoil_next(std::vector(20, redirect(bench.url)));
        VERIFY_ERROR(NetworkError, "redirects", bench.run());
        QVERIFY(bench.has_nothing());
    }

    static void a_proxy_is_taken_from_the_options_or_the_environment() {
        DownloadBench bench;
        HttpServer proxy;
        proxy.serve("set.zip", "by proxy");
        const auto restore = qScopeGuard(keep_off_the_network);
        qputenv("http_proxy", proxy.url().c_str());
        bench.run();
        QVERIFY(bench.has_only("by proxy"));
        COMPARE_TEXT(proxy.calls().at(0).target, bench.url);

        qputenv("http_proxy", dead_url().c_str());
        bench.options.proxy = proxy.url();
        bench.run();
        QCOMPARE(proxy.calls().size(), 2U);

        qputenv("no_proxy", "127.0.0.1");
        bench.run();
        QVERIFY(bench.has_only(bench.content));
    }

    static void a_proxy_that_refuses_a_tunnel_is_asked_once() {
        DownloadBench bench;
        HttpServer proxy;
        proxy.spoil_next({replaced_by({407})});
        bench.options.proxy = proxy.url();
        bench.url = "https" + dead_url().substr(4) + "/set.zip";
        VERIFY_ERROR(NetworkError, "407", bench.run());
        QCOMPARE(proxy.calls().size(), 1U);
    }

    static void cancelling_keeps_what_has_arrived() {
        DownloadBench bench;
        bench.server.spoil_next({hang_after(5000)});
        double reached = 0;
        const Progress until_half{[&](const auto&, double fraction) { reached = fraction; },
                                  [&] { return reached >= 0.5; }};
        VERIFY_ERROR(Cancelled, "Cancelled", bench.run(until_half));
        QVERIFY(!std::filesystem::exists(bench.file));

        // With every byte there, only the renaming is left to do.
        const Progress until_saving{[](const std::string& stage, double) {
                                        if (stage.starts_with("Saving")) throw Cancelled();
                                    },
                                    {}};
        VERIFY_ERROR(Cancelled, "Cancelled", bench.run(until_saving));
        bench.run();
        QVERIFY(bench.has_only(bench.content));
        COMPARE_TEXT(bench.server.ranges(), "all bytes=5000-");
    }

    static void a_file_too_large_for_the_disk_is_refused_at_its_first_bytes() {
        DownloadBench bench;
        bench.options.spare_bytes = 1LL << 40;
        bench.server.spoil_next(
            {replaced_by({200, {{"content-length", to_text(1LL << 60)}}, "PK"})});
        VERIFY_ERROR(Error, "1048577 TiB is needed (1048576 TiB to download and 1.0 TiB for",
                     bench.run());
        QCOMPARE(bench.server.calls().size(), 1U);
    }
};

EDGEWISE_REGISTER_TEST(DownloadTest)
#include "download_test.moc"
