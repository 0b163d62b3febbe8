#include "core/data/formats/npz.h"
#include "core/data/formats/sparse_matrix.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class ArraysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void headers_are_as_numpy_writes_them() {
        // Members of this archive are stored uncompressed, so NumPy's own header is in it verbatim.
        QVERIFY(read_file(fixture("pyg.npz")).find(npy_header({"<f4", {6, 3}})) !=
                std::string::npos);
        QVERIFY(read_file(fixture("pyg.npz")).find(npy_header({"|b1", {6}})) != std::string::npos);
    }

    static void archives_round_trip() {
        const Scratch scratch;
        const std::vector<double> numbers{1.5, -2, 3e300, 4};
        const std::vector<std::string> texts{"", "größe", "图😀"};
        NpzWriter writer;
        writer.add<double>("a/numbers", {2, 2}, numbers);
        writer.add<float>("empty", {0, 5}, {});
        writer.add_texts("texts", texts);
        writer.write(scratch / "out.npz");

        const NpzReader reader(scratch / "out.npz");
        QCOMPARE(reader.array("a/numbers").read<double>(), numbers);
        QCOMPARE(reader.array("empty").shape(), (Shape{0, 5}));
        QCOMPARE(reader.array("texts").read_texts(), texts);
        VERIFY_ERROR(InputError, "holds 1.5 at position 0",
                     reader.array("a/numbers").read<std::int64_t>());
    }

    static void a_cancelled_archive_leaves_nothing() {
        const Scratch scratch;
        NpzWriter writer;
        writer.add_texts("texts", std::vector<std::string>{"a"});
        VERIFY_ERROR(Cancelled, "Cancelled",
                     writer.write(scratch / "out.npz", {{}, [] { return true; }}));
        QVERIFY(std::filesystem::is_empty(scratch.path()));
    }

    static void a_flipped_bit_is_noticed() {
        const Scratch scratch;
        auto bytes = read_file(fixture("pyg.npz"));
        const auto header = npy_header({"<f4", {6, 3}});
        bytes[bytes.find(header) + header.size() + 20] ^= 1;
        VERIFY_ERROR(InputError, "is damaged",
                     NpzReader(scratch.write("bad.npz", bytes)).array("x").read<float>());
    }

    static void sizes_are_64_bit_and_checked() {
        QCOMPARE((ArrayLayout{"<f4", {111'059'956, 128}}).bytes(), 56'862'697'472);
        VERIFY_ERROR(InputError, "does not fit its shape",
                     Array("a", {"<f4", {1LL << 40, 1LL << 40}}, "1234"));
        VERIFY_ERROR(InputError, "'<c8'", Array("a", {"<c8", {1}}, "12345678"));
    }

    static void unknown_pickled_classes_are_refused_by_name() {
        VERIFY_ERROR(InputError, "fractions.Fraction",
                     Pickle("\x80\x02"
                            "cfractions\nFraction\n)R.",
                            "file"));
    }

    static void damaged_pickles_give_errors_or_valid_matrices() {
        const auto whole = read_file(fixture("planetoid/ind.toy.tx"));
        const auto read = [](std::string_view bytes) {
            const auto pickle = std::make_shared<Pickle>(bytes, "file");
            const SparseMatrix matrix(pickle, pickle->root());
            std::int64_t inside = 0;
            matrix.for_each_entry([&](std::int32_t row, std::int32_t column, float) {
                inside +=
                    row >= 0 && row < matrix.rows() && column >= 0 && column < matrix.columns() ? 1
                                                                                                : 0;
            });
            return inside == matrix.entries();
        };
        for (std::size_t at = 0; at < whole.size(); ++at) {
            VERIFY_ERROR(InputError, "file", read(whole.substr(0, at)));
            for (const char value : {'\0', '\x7F', '\xFF', 'R', 'b', 't'}) {
                auto changed = whole;
                changed[at] = value;
                try {
                    QVERIFY(read(changed));
                } catch (const InputError& error) {
                    QVERIFY2(describe(error).find("file") != std::string::npos, error.what());
                }
            }
        }
    }
};

EDGEWISE_REGISTER_TEST(ArraysTest)
#include "arrays_test.moc"
