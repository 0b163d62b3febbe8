#include "core/data/library/dataset_store.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_path_is_imported_once_and_again_when_it_changes() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        scratch.write("g/nodes.csv", "id,size,kind\na,1,x\nb,2,y\n");
        ImportRequest request;
        request.path = scratch.write("g/edges.csv", "a,b\n").parent_path();
        request.label_column = "kind";
        store.import(request, "mine");

        int updates = 0;
        const Progress counting{[&](const auto&, double) { ++updates; }, {}};
        COMPARE_TEXT(store.resolve(request.path, counting).name, "mine");
        QCOMPARE(updates, 0);

        scratch.write("g/edges.csv", "a,b\nb,b\n");
        const auto changed = store.resolve(request.path, counting);
        QCOMPARE(changed.edges, 3);
        QCOMPARE(changed.classes, 2);
        QCOMPARE(store.list().datasets.size(), 1U);

        scratch.write("g/edges.csv", "a,b\nb,unknown\n");
        VERIFY_ERROR(InputError, "line 2", store.resolve(request.path));
        QCOMPARE(Dataset(store.folder("mine")).graph().edge_count(), 3);
    }

    static void a_name_that_is_also_its_path_is_looked_at_again() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        const auto restore = qScopeGuard(
            [before = std::filesystem::current_path()] { std::filesystem::current_path(before); });
        std::filesystem::current_path(scratch.path());
        scratch.write("g/edges.csv", "1,2\n");
        QCOMPARE(store.resolve("g").nodes, 2);
        scratch.write("g/edges.csv", "1,2\n2,3\n");
        QCOMPARE(store.resolve("g").nodes, 3);
    }

    static void names_never_collide_or_escape() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        const auto bytes = read_file(fixture("pyg.npz"));
        COMPARE_TEXT(store.resolve(scratch.write("a/g.npz", bytes)).name, "g");
        COMPARE_TEXT(store.resolve(scratch.write("b/g.npz", bytes)).name, "g-2");
        ImportRequest request;
        request.path = scratch / "b/g.npz";
        VERIFY_ERROR(InputError, "already named 'g'", store.import(request, "g"));
        VERIFY_ERROR(InputError, "cannot be a dataset's name", store.import(request, "../outside"));
        VERIFY_ERROR(InputError, "The workspace has: g, g-2", store.remove(".."));
        store.remove("g");
        QVERIFY(!store.contains("g") && store.contains("g-2"));
    }

    static void cancelling_at_any_point_leaves_nothing() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        int allowed = 0;
        for (bool finished = false; !finished; ++allowed) {
            int asked = 0;
            try {
                store.resolve(fixture("pyg.npz"), {{}, [&] { return ++asked > allowed; }});
                finished = true;
            } catch (const Cancelled&) {
                for (const auto& entry : std::filesystem::directory_iterator(scratch / "datasets"))
                    QVERIFY(!entry.is_directory());
            }
        }
        QVERIFY(allowed > 10);
    }

    static void damaged_and_newer_datasets_are_refused() {
        const Scratch scratch;
        const DatasetStore store(scratch / "datasets");
        const auto folder = store.folder(store.resolve(fixture("pyg.npz")).name);
        std::filesystem::resize_file(folder / "sources.npy", 130);
        VERIFY_ERROR(InputError, "sources.npy is damaged", Dataset(folder));
        write_file(folder / "manifest.json", R"({"format": 99})");
        VERIFY_ERROR(InputError, "newer Edgewise", Dataset(folder));
        QCOMPARE(store.list().problems.size(), 1U);
    }
};

EDGEWISE_REGISTER_TEST(StoreTest)
#include "store_test.moc"
