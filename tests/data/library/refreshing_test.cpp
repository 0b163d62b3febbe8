#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr const char* written_predictions = "node,prediction,confidence\na,u,0.9\nb,u,0.8\n";

}  // namespace

/// A workspace, and a folder "g" with two nodes.
struct SmallProject {
    SmallProject() {
        scratch.write("g/edges.csv", "from,to\na,b\n");
        scratch.write("g/nodes.csv", "id,size,kind,class\na,1,k,x\nb,2,l,y\n");
    }
    DatasetInfo resolve(const Progress& progress = {}) const {
        return store.resolve(scratch / "g", progress);
    }

    Scratch scratch;
    DatasetStore store{scratch / "datasets"};
};

/// What a path means when it is used again.
class RefreshingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void predictions_are_never_taken_for_labels() {
        const SmallProject project;
        project.scratch.write("g/classes.csv", written_predictions);
        const auto first = project.resolve();
        COMPARE_TEXT(join(first.class_names), "x, y");
        project.scratch.write("g/classes.csv", std::string(written_predictions) + "\n");
        QVERIFY(project.resolve() == first);
    }

    static void a_refresh_keeps_the_earlier_files() {
        const SmallProject project;
        const auto first = project.resolve();
        project.scratch.write("g/labels.csv", "id,label\na,u\nb,v\n");
        project.scratch.write("g/embeddings.npy", npy_of({2, 3}, {1, 2, 3, 4, 5, 6}));
        std::string notices;
        QVERIFY(project.resolve({{}, {}, [&](const std::string& text) { notices += text; }}) ==
                first);
        QVERIFY(notices.find("labels.csv is not part of the dataset 'g'") != std::string::npos);

        project.scratch.write("g/edges.csv", "from,to\na,b\nb,b\n");
        const auto changed = project.resolve();
        QCOMPARE(changed.edges, 3);
        QCOMPARE(changed.class_names, first.class_names);
        QCOMPARE(changed.features, first.features);

        ImportRequest afresh;
        afresh.path = project.scratch / "g";
        COMPARE_TEXT(join(project.store.import(afresh).class_names), "u, v");
    }

    static void a_refresh_keeps_the_earlier_roles() {
        const SmallProject project;
        project.resolve();
        project.scratch.write("g/nodes.csv", "id,size,label,class\na,1,u,x\nb,2,u,y\n");
        COMPARE_TEXT(join(project.resolve().class_names), "x, y");
    }

    static void a_file_that_replaces_another_is_read() {
        const SmallProject project;
        project.resolve();
        std::filesystem::remove(project.scratch / "g/nodes.csv");
        project.scratch.write("g/vertices.csv", "id,label\na,u\nb,v\n");
        COMPARE_TEXT(join(project.resolve().class_names), "u, v");
    }

    static void other_choices_make_another_dataset() {
        const SmallProject project;
        const auto plain = project.resolve();
        ImportRequest choices;
        choices.path = project.scratch / "g";
        choices.label_column = "kind";
        for (int time = 0; time < 2; ++time) {
            const auto other = project.store.resolve_with(choices);
            COMPARE_TEXT(other.name + ": " + join(other.class_names), "g-2: k, l");
        }
        QVERIFY(project.resolve() == plain);
    }

    static void a_folder_at_hand_comes_before_a_dataset_from_elsewhere() {
        const SmallProject project;
        const auto restore = qScopeGuard(
            [before = std::filesystem::current_path()] { std::filesystem::current_path(before); });
        project.resolve();
        project.scratch.write("second/g/edges.csv", "1,2\n2,3\n");
        project.scratch.write("third/g/out.csv", written_predictions);
        std::filesystem::current_path(project.scratch / "second");
        QCOMPARE(project.store.resolve("g").nodes, 3);
        QCOMPARE(project.store.info("g").nodes, 2);
        for (const auto* folder : {"third", ""}) {
            std::filesystem::current_path(project.scratch / folder);
            QCOMPARE(project.store.resolve("g").nodes, 2);
        }
    }

    static void a_command_without_the_flags_says_where_they_go() {
        const SmallProject project;
        project.scratch.write("g/nodes.csv", "id,label\na,-1\nb,0\nc,1\n");
        VERIFY_ERROR(InputError, "Run 'edgewise data import", project.resolve());
    }
};

EDGEWISE_REGISTER_TEST(RefreshingTest)
#include "refreshing_test.moc"
