#include <QStringEncoder>
#include <set>

#include "core/base/random.h"
#include "core/data/formats/delimited_table.h"
#include "core/data/formats/npz.h"
#include "core/data/formats/pt_reader.h"
#include "core/data/formats/pt_writer.h"
#include "core/data/library/npz_export.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

template <typename T>
T one_of(RandomStream& random, std::initializer_list<T> options) {
    return options.begin()[random.below(std::ssize(options))];
}

/// With all that tends to go wrong in a table, but with no blanks at its ends.
std::string awkward_text(RandomStream& random, std::int64_t number) {
    std::string text = "t";
    for (auto left = random.below(5); left > 0; --left)
        text += one_of(random, {",", ";", "\"", "\n", " ", "\t", "|", "'", "#", "=", "é", "图",
                                "😀", "<b>", "%1"});
    return text + to_text(number);
}

RawGraph random_raw_graph(std::int64_t seed) {
    RandomStream random(RandomKey(seed, Purpose::Generator));
    RawGraph graph;
    graph.node_count = static_cast<NodeId>(3 + random.below(40));
    graph.edges = random_edges(graph.node_count, random.below(100), seed);
    graph.usual_direction = Direction::AsStored;
    if (seed % 3 == 0) graph.edges.weights.assign(graph.edges.sources.size(), 0.25F);
    graph.features.width = random.below(30);
    const double density = one_of(random, {0.02, 0.1, 1.0});
    for (auto left = graph.node_count * graph.features.width; left > 0; --left)
        graph.features.values.push_back(random.uniform() < density ? float(random.normal()) : 0);
    graph.classes = 3;
    graph.multi_label = seed % 4 == 0;
    for (auto left = graph.node_count * graph.labels().row_width(); left > 0; --left)
        graph.label_values.push_back(
            std::int32_t(graph.multi_label ? random.below(2) : random.below(4) - 1));
    for (auto left = graph.node_count * (1 + seed % 2); left > 0; --left)
        graph.splits.push_back(one_of<RoleBits>(random, {1, 1, 2, 4}));
    graph.label_values[0] = 1;
    graph.splits[0] = 1;
    for (NodeId node = 0; seed % 5 < 3 && node < graph.node_count; ++node)
        graph.node_names.push_back(seed % 5 == 0 ? to_text(7 * node - 9)
                                                 : awkward_text(random, node));
    for (int label = 0; label < 3; ++label)
        graph.class_names.push_back(awkward_text(random, label));
    for (int at = 0; seed % 2 == 0 && at < graph.features.width; ++at)
        graph.feature_names.push_back(awkward_text(random, at));
    return graph;
}

/// Writes rows as one of the many programs that people use would.
std::string in_some_dialect(const std::vector<std::vector<std::string>>& rows, char separator,
                            RandomStream& random) {
    const std::string line_end = one_of(random, {"\n", "\r\n", "\r"});
    const bool quotes_all = random.below(3) == 0;
    std::string text = random.below(3) == 0 ? "My export" + line_end + line_end : "";
    for (const auto& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            auto cell = QString::fromStdString(row[at]);
            if (quotes_all || row[at].find_first_of(",;|\t\"\n") != std::string::npos)
                cell = '"' + cell.replace('"', "\"\"") + '"';
            text +=
                cell.toStdString() + (at + 1 < row.size() ? std::string(1, separator) : line_end);
        }
        if (random.below(20) == 0) text += line_end;
    }
    const auto encoding = one_of(
        random, {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE});
    if (random.below(2) == 0) return text;
    return QByteArray(QStringEncoder(
                          encoding, QStringConverter::Flag::WriteBom)(QString::fromStdString(text)))
        .toStdString();
}

}  // namespace

class RoundTripsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_dataset_survives_export_and_import() {
        for (int seed = 0; seed < 40; ++seed) {
            const Scratch scratch;
            const auto raw = random_raw_graph(seed);
            const auto checksum = write_dataset(scratch / "first", raw).checksum;
            export_npz(Dataset(scratch / "first"), scratch / "out.npz");
            const auto again = imported_path(scratch / "out.npz");
            COMPARE_TEXT(again.info().checksum, checksum);
            QCOMPARE(again.node_names(), raw.node_names);
            QCOMPARE(again.info().class_names, raw.class_names);
            QCOMPARE(NpzReader(scratch / "out.npz").array("x").read<float>(), raw.features.values);
        }
    }

    static void arrays_survive_npy_and_pt() {
        for (int seed = 0; seed < 20; ++seed) {
            RandomStream random(RandomKey(seed, Purpose::Generator));
            // One is longer than the writers' buffers.
            const Shape shape{seed == 0 ? 300'000 : random.below(9), 1 + random.below(5)};
            std::vector<std::int64_t> integers(shape[0] * shape[1]);
            std::ranges::generate(integers,
                                  [&] { return static_cast<std::int64_t>(random.next()); });
            std::vector<float> reals(random.below(9));
            std::ranges::generate(reals, [&] { return float(random.normal()); });
            const auto key = awkward_text(random, seed);

            const Scratch scratch;
            write_npy(scratch / "a.npy", {"<i8", shape}, bytes_of<std::int64_t>(integers));
            QCOMPARE(MappedNpy(scratch / "a.npy").array().read<std::int64_t>(), integers);
            QCOMPARE(MappedNpy(scratch / "a.npy").layout().shape, shape);

            using Pt = PtContent;
            Pt::dictionary(
                {{Pt::text(key), Pt::tensor<std::int64_t>(shape, integers)},
                 {Pt::text("inner"),
                  Pt::dictionary({{Pt::text("r"), Pt::tensor<float>({std::ssize(reals)}, reals)},
                                  {Pt::text("none"), Pt()}})},
                 {Pt::text("number"), Pt::integer(-(1LL << (3 * seed)))}})
                .write(scratch / "a.pt");
            const auto arrays = read_pt(scratch / "a.pt");
            QCOMPARE(arrays.array(key).shape(), shape);
            QCOMPARE(arrays.array(key).read<std::int64_t>(), integers);
            QCOMPARE(arrays.array("inner/r").read<float>(), reals);
            QCOMPARE(arrays.array("number").read<std::int64_t>().at(0), -(1LL << (3 * seed)));
        }
    }

    static void text_survives_our_csv() {
        for (int seed = 0; seed < 30; ++seed) {
            RandomStream random(RandomKey(seed, Purpose::Generator));
            std::vector<std::string> cells;
            std::string text = "a,b,c\n";
            for (int at = 0; at < 60; ++at)
                text += csv_text_cell(cells.emplace_back(awkward_text(random, at))) +
                        (at % 3 == 2 ? "\n" : ",");
            const Scratch scratch;
            std::vector<std::string> read;
            DelimitedTable(scratch.write("t.csv", text))
                .read(true, {[&](const TableRow& row) {
                          read.insert(read.end(), row.texts.begin(), row.texts.end());
                      }},
                      {});
            QCOMPARE(read, cells);
        }
    }

    static void every_dialect_gives_the_graph_that_was_written() {
        for (int seed = 0; seed < 60; ++seed) {
            RandomStream random(RandomKey(seed, Purpose::Generator));
            // Some span several of the reader's blocks.
            const NodeId nodes = seed < 6 ? 8000 : 12;
            const char separator = one_of(random, {',', ';', '\t', '|'});
            std::vector<std::vector<std::string>> node_rows{{"id", "size", "label"}};
            std::vector<std::string> names;
            std::vector<float> sizes;
            for (NodeId node = 0; node < nodes; ++node) {
                auto size = to_text(sizes.emplace_back(float(random.below(4000)) / 4 + 0.125F / 2));
                if (separator == ';') std::ranges::replace(size, '.', ',');
                node_rows.push_back({names.emplace_back(awkward_text(random, node)), size,
                                     node % 2 == 0 ? "é" : "ü"});
            }
            const auto edges = random_edges(nodes, 3 * nodes, seed);
            std::vector<std::vector<std::string>> edge_rows{{"source", "target"}};
            for (std::size_t at = 0; at < edges.sources.size(); ++at)
                edge_rows.push_back({names[edges.sources[at]], names[edges.destinations[at]]});

            const auto dataset =
                imported_files({{"nodes.csv", in_some_dialect(node_rows, separator, random)},
                                {"edges.csv", in_some_dialect(edge_rows, separator, random)}});
            QCOMPARE(dataset.node_names(), names);
            QVERIFY(std::ranges::equal(dataset.features().values, sizes));
            COMPARE_TEXT(join(dataset.info().class_names), "é, ü");
            COMPARE_TEXT(edges_text(dataset.graph()),
                         edges_text(compress(nodes, edges, Direction::AsStored).view()));
        }
    }

    /// The fast way through numbers gives way to the general one wherever a line is unusual.
    static void long_edge_lists_keep_every_edge() {
        for (int seed = 0; seed < 12; ++seed) {
            RandomStream random(RandomKey(seed, Purpose::Generator));
            const std::string separator = one_of(random, {",", "\t", " ", ", "});
            const std::string tail = seed % 2 == 0 ? "" : separator + "x";
            const std::int64_t stride =
                std::array<std::int64_t, 4>{1, 3, 400'000, 123'456'789'012}[seed % 4];
            std::string text;
            std::vector<std::string> expected;
            for (int line = 0; line < 30'000; ++line) {
                auto source = to_text(stride * random.below(5000));
                const auto target = to_text(stride * random.below(5000));
                if (seed >= 8 && line == 20'000) source = "word";
                if (seed >= 4 && line % 12'000 == 11'000) text += "\n# a comment\n";
                text.append(source).append(separator).append(target).append(tail).append("\n");
                expected.push_back(source.append(">").append(target));
            }
            std::ranges::sort(expected);
            QVERIFY(named_edges_text(imported_files({{"edges.csv", text}})) == join(expected, " "));
        }
        std::string text;
        for (int line = 1; line <= 100'000; ++line) text += line == 77'777 ? "1,2\n" : "0,1\n";
        VERIFY_ERROR(InputError, "line 77777: node '2' is not listed",
                     imported_files({{"edges.csv", text}, {"nodes.csv", "id\n0\n1\n"}}));
    }

    static void the_layout_of_features_follows_all_of_their_rows() {
        // The first rows, from which the writer guesses, are unlike the rest.
        for (const bool starts_dense : {true, false}) {
            RawGraph graph;
            graph.node_count = 30;
            graph.features.width = 2;
            graph.streamed_features = [&](const FeatureVisitor& visit) {
                for (int row = 0; row < 30; ++row) {
                    const std::vector<float> values(2, (row == 0) == starts_dense ? 1 : 0);
                    visit({2, values, {}, {}});
                }
            };
            const Scratch scratch;
            QCOMPARE(write_dataset(scratch / "d", graph).sparse_features, starts_dense);
            QVERIFY(features_text(Dataset(scratch / "d"))
                        .starts_with(starts_dense ? "1 1; 0 0; 0 0" : "0 0; 1 1; 1 1"));
        }
    }
};

EDGEWISE_REGISTER_TEST(RoundTripsTest)
#include "round_trips_test.moc"
