#include "core/data/formats/limits.h"

#include "core/data/formats/npy.h"
#include "core/data/formats/pickle.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    for (std::size_t time = 0; time < times; ++time) whole += text;
    return whole;
}

}  // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void lines_cells_and_names() {
        // Gzip members may follow one another, so this is cheap to make.
        const auto endless = gzipped("0,1\n") + repeated(gzipped(std::string(1U << 20U, '7')), 70);
        VERIFY_ERROR(InputError, "line 2: this line is longer than the limit of 64.0 MiB",
                     imported_files({{"edges.csv.gz", endless}}));
        VERIFY_ERROR(InputError, "more than the limit of 1,048,576 cells",
                     imported_files({{"edges.csv", repeated("1,", 1U << 20U) + "1\n"}}));
        const std::string long_name(1025, 'x');
        VERIFY_ERROR(InputError, "limit of 1,024 bytes",
                     imported_files({{"edges.csv", "a,b\nb," + long_name}}));
        QCOMPARE(imported_files({{"edges.csv", "a,b\nb," + long_name.substr(1)}}).info().nodes, 3);
    }

    static void nesting() {
        VERIFY_ERROR(InputError, "deeper than the limit of 32",
                     imported_files({{"g.json", "[" + repeated("{\"a\":", 100'000)}}));
        FileContents files{{"edges.csv", "0,1\n"}};
        for (int depth = 0; depth < 4; ++depth) files = {{"a.zip", zipped(files)}};
        QCOMPARE(imported_files(files).info().edges, 1);
        VERIFY_ERROR(InputError, "inside more than 3 archives",
                     imported_files({{"a.zip", zipped(files)}}));
    }

    static void declared_sizes() {
        VERIFY_ERROR(InputError, "implies 2,000,000,000 nodes, but has only 1 edges",
                     imported_files({{"m.mtx",
                                      "%%MatrixMarket matrix coordinate pattern "
                                      "general\n2000000000 2000000000 1\n1 1\n"}}));
        VERIFY_ERROR(InputError, "implies 2,000,000,000 nodes",
                     imported_files({{"g.graph", "2000000000 0\n"}}));
        const std::vector<std::int64_t> ends{0, 1'999'999'999};
        const auto edges = npy_header({"<i8", {2, 1}}).append(bytes_of(std::span(ends)));
        VERIFY_ERROR(InputError, "implies 2,000,000,000 nodes",
                     imported_files({{"edge_index.npy", edges}}));
        VERIFY_ERROR(InputError, "implies 2,000,000,000 nodes",
                     imported_files({{"edge_index.npy", edges},
                                     {"x.npy", npy_header({"<f4", {2'000'000'000, 0}})}}));
        VERIFY_ERROR(InputError, "does not fit its shape",
                     imported_files({{"edge_index.npy", npy_header({"<i8", {2, 1LL << 40}})}}));
        // As a place, it would make rows of eight gigabytes.
        QCOMPARE(imported_files(
                     {{"edges.csv", "0,1\n"}, {"g.json", R"({"0": [2000000000], "1": [3, 4]})"}})
                     .info()
                     .features,
                 3);
    }

    static void decompression() {
        QCOMPARE(limits::unpacked_bytes_for(57'000'000'000), 500 * 57'000'000'000);
        const Scratch scratch;
        const auto file =
            scratch.write("big.gz", repeated(gzipped(std::string(1U << 20U, '\n')), 3));
        const auto read_at_most = [&](std::int64_t bytes) {
            return read_to_end(*without_gzip(open_file_stream(file), "big.gz", bytes), "big.gz");
        };
        QCOMPARE(read_at_most(3 << 20).size(), 3U << 20U);
        VERIFY_ERROR(InputError, "big.gz unpacks to more than 2.0 MiB", read_at_most(2 << 20));

        // The size in a zip's directory is believed only so far, and then held to.
        auto archive = zipped({{"edges.csv", "0,1\n"}});
        const auto size_at = archive.find("PK\1\2") + 24;
        archive[size_at + 3] = '\x7F';
        VERIFY_ERROR(InputError, "unpacks to more than 1.0 GiB",
                     imported_files({{"a.zip", archive}}));
        archive[size_at + 3] = 0;
        archive[size_at] = 3;
        VERIFY_ERROR(InputError, "is damaged", imported_files({{"a.zip", archive}}));
    }

    static void a_pickle_cannot_multiply_itself() {
        // A tuple of 10,000 items, then a call with it 10,000 times.
        const auto bytes =
            "\x80\x02"
            "cnumpy\ndtype\nq\x01(" +
            std::string(10'000, 'N') + "tq\x02" + repeated("h\x01h\x02R", 10'000) + ".";
        VERIFY_ERROR(InputError, "builds far more than its size can hold", Pickle(bytes, "file"));
    }

    static void an_archive_writes_nowhere() {
        const Scratch scratch;
        const auto outside = (scratch / "outside.csv").string();
        const auto file = scratch.write("in/g.zip", zipped({{"edges.csv", "0,1\n"},
                                                            {"../outside.csv", "x"},
                                                            {"..\\..\\outside.csv", "x"},
                                                            {outside, "x"}}));
        QCOMPARE(DatasetStore(scratch / "in/datasets").resolve(file).edges, 2);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path()))
            QVERIFY2(entry.path().extension() != ".csv", entry.path().c_str());
    }
};

EDGEWISE_REGISTER_TEST(LimitsTest)
#include "limits_test.moc"
