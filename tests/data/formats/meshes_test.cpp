#include <algorithm>
#include <bit>

#include "core/base/random.h"
#include "core/data/formats/off.h"
#include "core/data/formats/ply.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Mesh mesh_in(const std::filesystem::path& file) {
    return file.extension() == ".ply" ? read_ply(file) : read_off(file);
}

Mesh parsed_mesh(const std::string& name, std::string_view content) {
    return mesh_in(Scratch().write(name, content));
}

/// A square, and a triangle that stands on one of its sides.
Mesh square_with_flap() {
    return {{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}, {1, 0, -1.5}},
            {{0, 1, 2}, {0, 2, 3}, {0, 1, 4}}};
}

/// Whole coordinates that every PLY type can hold.
Mesh random_mesh(RandomStream& random) {
    Mesh mesh;
    mesh.vertices.resize(3 + random.below(20));
    mesh.triangles.resize(random.below(20));
    for (auto& vertex : mesh.vertices) {
        for (double& value : vertex) value = double(random.below(128));
    }
    for (auto& triangle : mesh.triangles) {
        for (auto& corner : triangle)
            corner = std::int32_t(random.below(std::ssize(mesh.vertices)));
    }
    return mesh;
}

std::string off_text(const Mesh& mesh) {
    auto text = tr("OFF\n%1 %2 0\n", mesh.vertices.size(), mesh.triangles.size());
    for (const auto& vertex : mesh.vertices) text += join(vertex, " ") + "\n";
    for (const auto& triangle : mesh.triangles) text += "3 " + join(triangle, " ") + "\n";
    return text;
}

/// Every number has the type T. Properties and an element that mean nothing lie in between.
template <typename T>
std::string ply_bytes(const Mesh& mesh, const std::string& format, const std::string& type) {
    auto bytes =
        tr("ply\nformat %1 1.0\nelement vertex %3\nproperty %2 z\nproperty %2 quality\n"
           "property %2 x\nproperty %2 y\nelement camera 1\nproperty list %2 %2 x\n"
           "element face %4\nproperty list %2 %2 vertex_index\nproperty list %2 %2 uv\n"
           "end_header\n",
           format, type, mesh.vertices.size(), mesh.triangles.size());
    const auto add_row = [&](const std::vector<double>& values) {
        if (format == "ascii") {
            bytes += join(values, " ") + "\n";
            return;
        }
        for (const double value : values) {
            auto stored = std::bit_cast<std::array<char, sizeof(T)>>(static_cast<T>(value));
            if (format == "binary_big_endian") std::ranges::reverse(stored);
            bytes.append(stored.data(), stored.size());
        }
    };
    for (const auto& [x, y, z] : mesh.vertices) add_row({z, 10, x, y});
    add_row({2, 13, 10});
    for (const auto& [a, b, c] : mesh.triangles)
        add_row({3, double(a), double(b), double(c), 1, 7});
    return bytes;
}

template <typename T>
void check_ply_type(std::initializer_list<const char*> names) {
    RandomStream random(RandomKey().with(sizeof(T)));
    for (const char* format : {"ascii", "binary_little_endian", "binary_big_endian"}) {
        for (const char* name : names) {
            auto mesh = random_mesh(random);
            mesh.vertices[0][0] = std::is_signed_v<T> ? -100 : 200;
            QVERIFY2(parsed_mesh("a.ply", ply_bytes<T>(mesh, format, name)) == mesh, name);
            QVERIFY(parsed_mesh("a.off", off_text(mesh)) == mesh);
        }
    }
}

/// Whether the file is either refused, or gives a mesh that is safe to use.
bool is_refused_or_sound(const std::filesystem::path& file) {
    try {
        const auto mesh = mesh_in(file);
        const auto is_vertex = [&](auto at) { return at >= 0 && at < std::ssize(mesh.vertices); };
        return std::ranges::all_of(
                   mesh.triangles,
                   [&](const auto& corners) { return std::ranges::all_of(corners, is_vertex); }) &&
               std::ranges::all_of(mesh.vertices, [](const Position& at) {
                   return std::isfinite(at[0] + at[1] + at[2]);
               });
    } catch (const InputError& error) {
        return describe(error).find(file.string()) != std::string::npos;
    }
}

}  // namespace

class MeshesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void spellings_of_off_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray body = "0 0 0\n2 0 0\n2 2 0\n0 2 0\n1 0 -1.5\n4 0 1 2 3\n3 0 1 4\n";
        const QByteArray plain = "OFF\n5 2 0\n" + body;
        QTest::newRow("plain") << plain;
        QTest::newRow("glued") << QByteArray("OFF5 2 0\n" + body);
        QTest::newRow("one line, no edge count") << QByteArray("OFF 5 2\n" + body);
        QTest::newRow("no last line end") << plain.trimmed();
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(plain).replace("\n", "\r");
        QTest::newRow("tabs") << QByteArray(plain).replace(" ", " \t");
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBF" + plain);
        QTest::newRow("comments") << QByteArray("# caf\xE9\n" +
                                                QByteArray(plain).replace("\n", "# a\n\n # b\n"));
        QTest::newRow("colours and normals")
            << QByteArray("CNOFF\n5 2 0\n" + QByteArray(body).replace("\n", " 0.5 0 1 255\n"));
        QTest::newRow("exponents") << QByteArray(plain).replace("1 0 -1.5", "+1. 0E0 -15e-001");
    }
    static void spellings_of_off() {
        QFETCH(const QByteArray, content);
        QVERIFY(parsed_mesh("a.off", content.toStdString()) == square_with_flap());
    }

    static void untidy_ply_with_faces_first() {
        QVERIFY(parsed_mesh("a.ply",
                            "\xEF\xBB\xBFply\r\nformat ascii 1.0\r\ncomment #1\r\nobj_info x\r\n"
                            "element face 2\r\nproperty list uchar int vertex_indices\r\n"
                            "element vertex 5\r\nproperty float x\r\nproperty float y\r\n"
                            "property float z\r\nproperty float nx\r\nend_header\r\n"
                            "4 0 1 2 3\r\n3 0 1 4 9 1 1\r\n\r\n"
                            "0 0 0 nan\r\n2 0 0 1.#QNAN\r\n2 2 0 1\r\n0 2 0 1\r\n1 0 -1.5 1") ==
                square_with_flap());
    }

    static void every_encoding_gives_the_same_mesh() {
        check_ply_type<std::int8_t>({"char", "int8"});
        check_ply_type<std::uint8_t>({"uchar", "uint8"});
        check_ply_type<std::int16_t>({"short", "int16"});
        check_ply_type<std::uint16_t>({"ushort", "uint16"});
        check_ply_type<std::int32_t>({"int", "int32"});
        check_ply_type<std::uint32_t>({"uint", "uint32"});
        check_ply_type<std::int64_t>({"int64"});
        check_ply_type<std::uint64_t>({"uint64"});
        check_ply_type<float>({"float", "float32"});
        check_ply_type<double>({"double", "float64"});
    }

    static void bad_off_is_refused() {
        const std::string start = "OFF\n3 1 0\n0 0 0\n1 0 0\n";
        const std::pair<std::string, std::string> cases[] = {
            {"", "a.off is empty"},
            {"solid cube\n", "a.off, line 1: expected the keyword OFF, not 'solid'"},
            {"4OFF\n0 0 0\n", "not '4OFF'"},
            {"OFF BINARY\n", "binary OFF"},
            {"OFF\n-3 1 0\n", "line 2: expected a count, not '-3'"},
            {"OFF\n2000000000 1 0\n0 0 0\n", "line 2: the count 2,000,000,000 is more"},
            {start, "line 4: the file ends too soon"},
            {start + "0 1\n3 0 1 2\n", "line 5: expected a number, but the line ends"},
            {start + "0 0,5 0\n3 0 1 2\n", "decimal point"},
            {start + "0 nan 0\n3 0 1 2\n", "line 5: a vertex has the coordinate nan"},
            {start + "0 1e300 0\n3 0 1 2\n", "line 5: a vertex has the coordinate 1e+300"},
            {start + "0 1 1.#INF\n3 0 1 2\n", "not '1.#INF'"},
            {start + "0 1 0\n3 1 2 3\n", "line 6: a face names vertex 3, but there are 3"},
            {start + "0 1 0\n3 0 1 -1\n", "names vertex -1"},
            {start + "0 1 0\n3 0 1 1.5\n", "names vertex 1.5"},
            {start + "0 1 0\n-3 0 1 2\n", "cannot have -3 entries"},
            {start + "0 1 0\n2000000000 0 1 2\n", "line 6: expected a number"},
            {start + "0 1 0\n3 0 1 2\n3 0 1 2\n", "line 7: there is more data"},
        };
        for (const auto& refused : cases)
            VERIFY_ERROR(InputError, refused.second, parsed_mesh("a.off", refused.first));
    }

    static void bad_ply_is_refused() {
        const auto good = ply_bytes<float>(square_with_flap(), "ascii", "float");
        const std::array<const char*, 3> cases[] = {
            {"ply", "OFF", "a.ply, line 1: expected the keyword ply"},
            {"ascii", "utf8", "line 2: expected ascii"},
            {"format ascii 1.0\n", "", "names no format"},
            {"vertex 5", "vertex 99999999999", "line 3: the count 99,999,999,999 is more"},
            {"vertex 5", "point 5", "one element 'vertex'"},
            {"float z", "real z", "line 4: expected a type"},
            {"float z", "float w", "x, y and z"},
            {"vertex_index", "corners", "'vertex_indices'"},
            {"end_header\n", "", "line 13: expected an element or end_header"},
            {"property float quality\n", "", "line 13: expected the end of the line"},
            {"-1.5", "inf", "line 18: a vertex has the coordinate inf"},
            {"3 0 1 4", "3 0 1 5", "line 22: a face names vertex 5"},
            {"face 3", "face 4", "ends too soon"},
            {"face 3", "face 2", "line 22: there is more data"},
        };
        for (const auto& change : cases) {
            auto content = good;
            content.replace(content.find(change[0]), std::string_view(change[0]).size(), change[1]);
            VERIFY_ERROR(InputError, change[2], parsed_mesh("a.ply", content));
        }
    }

    static void binary_ply_of_any_other_length_is_refused() {
        const auto good = ply_bytes<float>(square_with_flap(), "binary_big_endian", "float");
        for (std::size_t size = 0; size < good.size(); ++size)
            VERIFY_ERROR(InputError, "a.ply", parsed_mesh("a.ply", good.substr(0, size)));
        VERIFY_ERROR(InputError, edgewise::tr("near byte %1: there is more data", good.size()),
                     parsed_mesh("a.ply", good + "x"));
    }

    static void random_damage_never_gives_an_unsound_mesh() {
        const Scratch scratch;
        RandomStream random(RandomKey().with(1));
        for (int round = 0; round < 200; ++round) {
            const auto mesh = random_mesh(random);
            std::pair<std::string, std::string> files[] = {
                {"a.off", off_text(mesh)},
                {"a.ply", ply_bytes<float>(mesh, "ascii", "float")},
                {"b.ply", ply_bytes<float>(mesh, "binary_little_endian", "float")},
                {"c.ply", ply_bytes<std::int32_t>(mesh, "binary_big_endian", "int")}};
            for (auto& [name, content] : files) {
                content[random.below(std::ssize(content))] = static_cast<char>(random.below(256));
                QVERIFY(is_refused_or_sound(scratch.write(name, content)));
            }
        }
    }

    /// Vertices and faces, as published with the files.
    static void real_meshes_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("modelnet-sample/airplane/airplane_0003.off") << "42472 44580";
        QTest::newRow("modelnet-sample/bathtub/bathtub_0001.off") << "3514 3546";
        QTest::newRow("modelnet-sample/bathtub/bathtub_0002.off") << "700 664";
        QTest::newRow("modelnet-sample/bathtub/bathtub_0003.off") << "14963 19985";
        QTest::newRow("modelnet-sample/bed/bed_0001.off") << "2095 1807";
        QTest::newRow("modelnet-sample/bed/bed_0002.off") << "22627 35299";
        QTest::newRow("modelnet-sample/bed/bed_0003.off") << "2644 2440";
        QTest::newRow("ply/bunny.ply") << "8171 16301";
        QTest::newRow("ply/fuze.ply") << "502 1000";
        QTest::newRow("ply/fuze_ascii.ply") << "502 1000";
    }
    static void real_meshes() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        QFETCH(const QString, counts);
        const auto mesh = mesh_in(public_data_folder() / QTest::currentDataTag());
        COMPARE_TEXT(join(std::array{mesh.vertices.size(), mesh.triangles.size()}, " "),
                     counts.toStdString());
    }

    static void a_real_mesh_is_the_same_in_text_and_in_binary() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const auto text = read_ply(public_data_folder() / "ply/fuze_ascii.ply");
        const auto binary = read_ply(public_data_folder() / "ply/fuze.ply");
        QVERIFY(text.triangles == binary.triangles);
        for (std::size_t at = 0; at < 3 * text.vertices.size(); ++at)
            VERIFY_NEAR(text.vertices[at / 3][at % 3], binary.vertices.at(at / 3)[at % 3], 1e-6);
    }
};

EDGEWISE_REGISTER_TEST(MeshesTest)
#include "meshes_test.moc"
