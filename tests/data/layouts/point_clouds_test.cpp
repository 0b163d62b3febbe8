#include <algorithm>
#include <set>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/data/formats/npz.h"
#include "core/data/library/dataset_store.h"
#include "core/data/library/npz_export.h"
#include "core/data/library/recognize.h"
#include "core/data/store/dataset_summary.h"
#include "core/graph/surface_sampler.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr std::string_view flat_triangle = "OFF\n3 1 0\n0 0 0\n4 0 0\n0 3 0\n3 0 1 2\n";

/// Writes the same mesh under each path, in the folder "set".
std::filesystem::path write_meshes(const Scratch& scratch, const std::vector<std::string>& paths) {
    for (const auto& path : paths) scratch.write("set/" + path, flat_triangle);
    return scratch / "set";
}

Dataset stored_clouds(const Scratch& scratch, const std::filesystem::path& path) {
    const DatasetStore store(scratch / "datasets");
    return Dataset(store.folder(store.resolve(path).name));
}

std::string split_text(const DatasetInfo& info) {
    const auto split = info.splits.at(0);
    return join(std::array{split.train, split.valid, split.test}, " ");
}

void check_unit_balls(const Features& features, std::int64_t shapes) {
    QVERIFY(!features.is_sparse());
    for (NodeId shape = 0; shape < shapes; ++shape) {
        const auto row = features.stored_row(shape);
        Position mean{};
        double radius = 0;
        for (std::size_t at = 0; at < row.size(); at += 3) {
            for (int axis = 0; axis < 3; ++axis)
                mean[axis] += 3.0 * row[at + axis] / double(row.size());
            radius = std::max<double>(radius, std::hypot(row[at], row[at + 1], row[at + 2]));
        }
        VERIFY_NEAR(std::hypot(mean[0], mean[1], mean[2]), 0, 1e-6);
        VERIFY_NEAR(radius, 1, 1e-6);
    }
}

}  // namespace

class PointCloudsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Right triangles with random sides, one at each height; the first and last have no area.
    static void triangles_are_hit_in_proportion_to_area() {
        for (std::int64_t seed = 0; seed < 10; ++seed) {
            RandomStream random(RandomKey().with(seed));
            Mesh mesh;
            std::vector<double> areas;
            double total = 0;
            for (std::int32_t level = 0; level < 6; ++level) {
                const double z = level;
                const double base = level % 5 == 0 ? 0 : 5 * random.uniform();
                const double side = 1 + random.uniform();
                mesh.vertices.insert(mesh.vertices.end(), {{0, 0, z}, {base, 0, z}, {0, side, z}});
                mesh.triangles.push_back({3 * level, 3 * level + 1, 3 * level + 2});
                total += areas.emplace_back(base * side / 2);
            }
            const auto points = sample_surface(mesh, 40'000, RandomKey().with(seed).with(1));
            for (const int prefix : {1000, 40'000}) {
                for (int level = 0; level < 6; ++level) {
                    const auto hits = std::count_if(points.begin(), points.begin() + prefix,
                                                    [&](const auto& at) { return at[2] == level; });
                    const double share = areas[level] / total;
                    VERIFY_NEAR(double(hits) / prefix, share,
                                4 * std::sqrt(share * (1 - share) / prefix));
                }
            }
        }
    }

    /// The lines between the middles of its sides cut a triangle into four of equal area.
    static void a_triangle_is_covered_evenly() {
        const Mesh mesh{{{0, 0, 7}, {2, 0, 7}, {0, 2, 7}}, {{0, 1, 2}}};
        std::array<double, 3> corners{};
        for (const auto& [x, y, z] : sample_surface(mesh, 40'000, {})) {
            QVERIFY(x >= 0 && y >= 0 && x + y <= 2 && z == 7);
            corners[0] += x + y < 1 ? 1 : 0;
            corners[1] += x > 1 ? 1 : 0;
            corners[2] += y > 1 ? 1 : 0;
        }
        for (const double hits : corners) VERIFY_NEAR(hits / 40'000, 0.25, 0.01);
    }

    static void without_a_surface_vertices_take_turns() {
        Mesh mesh{{}, {{0, 1, 2}}};
        for (int i = 0; i < 100; ++i) mesh.vertices.push_back({double(i), 0, 0});
        const auto points = sample_surface(mesh, 250, {});
        QCOMPARE(points.size(), 250U);
        QVERIFY(!std::is_sorted(points.begin(), points.begin() + 100));
        QVERIFY(std::is_permutation(mesh.vertices.begin(), mesh.vertices.end(), points.begin()));
    }

    static void modelnet_layout() {
        const Scratch scratch;
        std::vector<std::string> paths = {"bed/Test/a.OFF", "sofa/test/a.off"};
        for (int i = 0; i < 15; ++i)
            paths.push_back((i < 10 ? "bed/train/" : "sofa/train/") + to_text(i) + ".off");
        for (const char* junk : {"__MACOSX/bed/train/0.off", "bed/train/._0.off", ".git/a/b.off",
                                 "bed/notes.txt", "metadata.csv"})
            scratch.write("set/" + std::string(junk), "junk");
        const auto dataset = stored_clouds(scratch, write_meshes(scratch, paths));
        const auto& info = dataset.info();

        QVERIFY(info.is_point_cloud());
        COMPARE_TEXT(join(std::array{info.nodes, info.edges, info.points, info.features}),
                     "17, 0, 2048, 6144");
        std::ranges::sort(paths);
        COMPARE_TEXT(join(dataset.node_names()), join(paths));
        COMPARE_TEXT(join(info.class_names), "bed, sofa");
        COMPARE_TEXT(join(info.class_sizes), "11, 6");
        COMPARE_TEXT(join(nodes_in_role(dataset.split(0), Role::Test)), "0, 11");
        std::vector<std::int32_t> held_out;
        for (const NodeId shape : nodes_in_role(dataset.split(0), Role::Valid))
            held_out.push_back(dataset.labels().of(shape)[0]);
        COMPARE_TEXT(join(held_out), "0, 0, 1");
        check_unit_balls(dataset.features(), info.nodes);
        QVERIFY(info.source_stamp.size() < 40);

        QCOMPARE(summary_json(info).at("points").get<int>(), 2048);
        COMPARE_TEXT(summary_rows(info).front().first, "Shapes");
    }

    static void other_layouts() {
        const std::pair<std::vector<std::string>, std::string> cases[] = {
            {{"a/1.off", "a/2.off", "a/3.off", "b/1.off", "b/2.off"}, "3 1 1"},
            {{"all/a/1.off", "all/a/2.off", "all/b/1.off"}, "2 1 0"},
            {{"a/train/1.off", "a/val/1.off", "b/valid/1.off", "b/validation/1.off"}, "1 3 0"},
            {{"raw/a/train/1.off", "raw/b/test/1.off"}, "1 0 1"},
            {{"cooked/train/1.off", "raw/test/1.off"}, "1 0 1"},
        };
        for (const auto& [paths, split] : cases) {
            const Scratch scratch;
            const auto dataset = stored_clouds(scratch, write_meshes(scratch, paths));
            COMPARE_TEXT(split_text(dataset.info()), split);
            COMPARE_TEXT(join(dataset.node_names()), join(paths));
            QCOMPARE(dataset.info().classes, 2);
        }
    }

    static void wrong_layouts_are_explained() {
        const std::pair<std::vector<std::string>, std::string> cases[] = {
            {{"1.off", "a/2.off"}, "not laid out alike"},
            {{"train/1.off", "test/1.off"}, "not in the folder of a class"},
            {{"train/a/1.off", "test/a/1.off"}, "not laid out alike"},
            {{"a/train/1.off", "a/2.off"}, "not laid out alike"},
            {{"x/y/a/train/1.off"}, "too many folders down"},
            {{"a/test/1.off"}, "no shapes to train on"},
        };
        for (const auto& refused : cases) {
            const Scratch scratch;
            const auto folder = write_meshes(scratch, refused.first);
            VERIFY_ERROR(InputError, refused.second, stored_clouds(scratch, folder));
            VERIFY_ERROR(InputError, "CLASS/train/NAME.off", stored_clouds(scratch, folder));
        }
    }

    static void meshes_without_class_folders_have_no_labels() {
        const Scratch scratch;
        const auto folder = write_meshes(scratch, {"1.off", "2.off"});
        const auto both = stored_clouds(scratch, folder);
        COMPARE_TEXT(join(both.node_names()), "1.off, 2.off");
        QCOMPARE(both.info().classes, 0);
        COMPARE_TEXT(join(stored_clouds(scratch, folder / "2.off").node_names()), "2.off");
    }

    static void graphs_come_before_meshes_and_keep_their_flags() {
        const Scratch scratch;
        ImportRequest request;
        request.path = write_meshes(scratch, {"a/1.off"});
        request.direction = Direction::Undirected;
        VERIFY_ERROR(InputError, "have no edges", recognize(request));
        scratch.write("set/edges.csv", "1,2\n");
        QCOMPARE(stored_clouds(scratch, request.path).info().points, 0);
    }

    static void bare_clouds_get_a_note_and_empty_ones_an_error() {
        const Scratch scratch;
        scratch.write("set/a/scan.PLY",
                      "ply\nformat ascii 1.0\nelement vertex 2\nproperty double x\n"
                      "property double y\nproperty double z\nend_header\n"
                      "5000000.01 0 0\n5000000.02 0 0\n");
        const auto dataset = stored_clouds(scratch, write_meshes(scratch, {"a/1.off"}));
        QVERIFY(dataset.info().notes.at(0).ends_with("vertices: 1. The first is a/scan.PLY."));
        check_unit_balls(dataset.features(), 2);
        scratch.write("set/a/void.off", "OFF\n0 0 0\n");
        VERIFY_ERROR(InputError, "void.off holds no shape",
                     stored_clouds(scratch, scratch / "set"));
    }

    static void points_depend_only_on_the_mesh_and_its_relative_path() {
        const Scratch here;
        const Scratch there;
        const auto first = stored_clouds(here, write_meshes(here, {"b/1.off", "b/2.off"}));
        const auto restore = qScopeGuard([before = thread_count()] { set_thread_count(before); });
        set_thread_count(thread_count() + 1);
        COMPARE_TEXT(
            stored_clouds(there, write_meshes(there, {"b/2.off", "b/1.off"})).info().checksum,
            first.info().checksum);

        const auto grown = stored_clouds(there, write_meshes(there, {"a/1.off"}));
        QCOMPARE(grown.info().nodes, 3);
        const auto row = first.features().stored_row(0);
        QVERIFY(std::ranges::equal(row, grown.features().stored_row(1)));
        QVERIFY(!std::ranges::equal(row, grown.features().stored_row(2)));
    }

    static void sampling_can_be_cancelled() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        double reached = 0;
        const Progress progress{[&](const auto&, double fraction) { reached = fraction; },
                                [&] { return reached > 0; }};
        VERIFY_ERROR(Cancelled, "Cancelled", store.generate(ShapeSet{100'000, 2}, 0, {}, progress));
        QVERIFY(reached > 0 && reached < 0.5 && store.list().datasets.empty());
    }

    static void generated_shapes_are_balanced_and_distinct() {
        const auto graph = generate_shapes({200, 64}, 3);
        QCOMPARE(std::set(graph.class_names.begin(), graph.class_names.end()).size(), 10U);
        check_unit_balls(graph.features.view(), 200);
        std::set<float> first_values;
        std::vector<std::array<int, 5>> roles(10);
        for (NodeId shape = 0; shape < 200; ++shape) {
            first_values.insert(graph.features.view().stored_row(shape)[0]);
            ++roles.at(graph.label_values[shape]).at(graph.splits[shape]);
        }
        QCOMPARE(first_values.size(), 200U);
        for (const auto& counts : roles) COMPARE_TEXT(join(counts), "0, 12, 4, 0, 4");
        QVERIFY(graph.features.values == generate_shapes({200, 64}, 3).features.values);
        QVERIFY(graph.features.values != generate_shapes({200, 64}, 4).features.values);
        VERIFY_ERROR(InputError, "Too few shapes (9)", generate_shapes({9, 64}, 0));
        VERIFY_ERROR(InputError, "this machine has", generate_shapes({1 << 30, 1 << 30}, 0));
    }

    static void generating_again_is_free() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        const auto info = store.generate(ShapeSet{10, 8}, 0);
        COMPARE_TEXT(info.name, "generated-shapes");
        QVERIFY(store.generate(ShapeSet{10, 8}, 0, {}, {{}, [] { return true; }}) == info);
        COMPARE_TEXT(store.generate(ShapeSet{10, 9}, 0).name, "generated-shapes-2");
    }

    static void an_export_imports_as_the_same_dataset() {
        const Scratch scratch;
        const auto folder = write_meshes(scratch, {"a/1.off", "a/2.off", "b/1.off"});
        const auto dataset = stored_clouds(scratch, folder);
        export_npz(dataset, scratch / "out.npz");
        const NpzReader archive(scratch / "out.npz");
        COMPARE_TEXT(shape_text(archive.array("pos", 3).shape()), "(3, 2048, 3)");
        QVERIFY(!archive.has("edge_index"));
        const auto again = stored_clouds(scratch, scratch / "out.npz").info();
        QCOMPARE(again.points, 2048);
        COMPARE_TEXT(again.checksum, dataset.info().checksum);
        VERIFY_ERROR(InputError, "came from", export_npz(dataset, folder / "a/1.off"));
    }

    static void imported_points_are_checked_and_stay_dense() {
        const Scratch scratch;
        std::vector<float> values(24, 0);
        const auto imported_as = [&](const std::string& name, const Shape& shape) {
            NpzWriter writer;
            writer.add<float>("pos", shape, values);
            writer.write(scratch / name);
            return stored_clouds(scratch, scratch / name);
        };
        QVERIFY(!imported_as("zeros.npz", {2, 4, 3}).features().is_sparse());
        VERIFY_ERROR(InputError, "(shapes, points, 3)", imported_as("turned.npz", {2, 3, 4}));
        values.back() = NAN;
        VERIFY_ERROR(InputError, "shape 1 has the coordinate", imported_as("nan.npz", {2, 4, 3}));
    }

    static void a_manifest_without_points_is_a_graph() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        const auto info = store.resolve(fixture("pyg.npz"));
        const auto file = store.folder(info.name) / "manifest.json";
        auto manifest = Json::parse(read_file(file));
        QCOMPARE(manifest.erase("points"), 1U);
        write_file(file, manifest.dump());
        QVERIFY(store.info(info.name) == info && !info.is_point_cloud());
    }

    static void real_modelnet_meshes() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const Scratch scratch;
        const auto dataset = stored_clouds(scratch, public_data_folder() / "modelnet-sample");
        COMPARE_TEXT(join(dataset.info().class_names), "airplane, bathtub, bed");
        COMPARE_TEXT(join(dataset.info().class_sizes), "1, 3, 3");
        check_unit_balls(dataset.features(), 7);
    }
};

EDGEWISE_REGISTER_TEST(PointCloudsTest)
#include "point_clouds_test.moc"
