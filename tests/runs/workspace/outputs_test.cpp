#include "core/runs/workspace/outputs.h"

#include "core/data/library/npz_export.h"
#include "core/data/partition/partition_writer.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

/// A workspace, and a graph that was imported from the folder "data" beside it.
struct ImportedProject {
    Scratch scratch;
    Workspace workspace{scratch / "workspace"};

    ImportedProject() {
        write_graph("data");
        workspace.datasets().resolve(scratch / "data");
    }

    void write_graph(const std::string& folder) const {
        scratch.write(folder + "/edges.csv", "source,target\na,b\nb,c\nc,d\n");
        scratch.write(folder + "/nodes.csv", "id,size,label\na,1.5,x\nb,2.5,y\nc,3.5,x\nd,0.5,y\n");
    }

    void check(const std::string& file, const std::string& graph = {}) const {
        check_outputs(workspace, {{scratch / file}, {graph.empty() ? "" : scratch / graph}});
    }
};

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_source_file_is_spared_under_any_name() {
        const ImportedProject project;
        const auto& scratch = project.scratch;
        std::filesystem::create_symlink("data/nodes.csv", scratch / "soft.csv");
        std::filesystem::create_hard_link(scratch / "data/edges.csv", scratch / "hard.csv");
        std::filesystem::create_directory_symlink("data", scratch / "door");
        for (const char* file : {"data/nodes.csv", "data/../data/./edges.csv", "soft.csv",
                                 "hard.csv", "door/nodes.csv", "data", "data/"})
            VERIFY_ERROR(InputError, "a source file of the dataset 'data'", project.check(file));
    }

    static void a_source_that_is_itself_a_link_spares_its_target() {
        const ImportedProject project;
        project.write_graph("raw");
        std::filesystem::create_directory(project.scratch / "linked");
        for (const std::string name : {"edges.csv", "nodes.csv"})
            std::filesystem::create_symlink("../raw/" + name, project.scratch / ("linked/" + name));
        project.workspace.datasets().resolve(project.scratch / "linked");
        VERIFY_ERROR(InputError, "'linked'", project.check("raw/nodes.csv"));
    }

    static void an_earlier_output_may_be_replaced_even_beside_the_sources() {
        const ImportedProject project;
        const auto store = project.workspace.datasets();
        project.scratch.write("data/classes.csv", "node,prediction,confidence\na,x,0.5\n");
        export_npz(Dataset(store.folder("data")), project.scratch / "data/graph.npz", 0, {});
        project.check("data/classes.csv", "data");
        project.check("data/graph.npz", "data");
        VERIFY_ERROR(InputError, "source file", project.check("data/nodes.csv"));

        project.write_graph("later");
        project.scratch.write("later/guesses.csv", "node,prediction,confidence\na,x,0.5\n");
        project.check("later/guesses.csv", "later");
        store.resolve(project.scratch / "later");
        project.check("later/guesses.csv", "later");
    }

    static void the_graph_at_hand_is_spared_before_it_is_imported() {
        const ImportedProject project;
        project.write_graph("new");
        project.check("new/nodes.csv");
        VERIFY_ERROR(InputError, "a file of the graph", project.check("new/nodes.csv", "new"));
    }

    static void arrays_archives_and_partition_directories_are_sources_too() {
        const ImportedProject project;
        const auto& scratch = project.scratch;
        const auto store = project.workspace.datasets();
        const Dataset dataset(store.folder("data"));
        export_npz(dataset, scratch / "graph.npz", 0, {});
        std::filesystem::copy(fixture("standard/arxiv.zip"), scratch / "arxiv.zip");
        write_partitions(dataset, partition(dataset, {2, "random"}), scratch / "parts");
        project.check("parts", "data");
        for (const char* source : {"graph.npz", "arxiv.zip", "parts"}) {
            VERIFY_ERROR(InputError, "a file of the graph", project.check(source, source));
            store.resolve(scratch / source);
            VERIFY_ERROR(InputError, "a source file", project.check(source));
        }
        VERIFY_ERROR(InputError, "a source file", project.check("parts/part_1/graph.pt"));
    }

    static void nothing_of_a_workspace_is_replaced() {
        const ImportedProject project;
        const auto& scratch = project.scratch;
        const Workspace other(scratch / "other");
        const auto checkpoint = scratch.write("workspace/runs/1/checkpoint.npz", "weights");
        std::filesystem::create_hard_link(checkpoint, scratch / "hard");
        std::filesystem::create_symlink("workspace/workspace.db", scratch / "soft");
        std::filesystem::create_symlink("workspace/runs/1/schema.json", scratch / "dangling");
        std::filesystem::rename(scratch / "workspace/datasets/data", scratch / "moved");
        std::filesystem::create_directory_symlink(scratch / "moved",
                                                  scratch / "workspace/datasets/data");
        for (const char* file :
             {"workspace/workspace.db", "workspace/workspace.db-wal", "workspace/runs.lock",
              "workspace/runs/1/checkpoint.npz", "workspace/runs/2/new.csv", "workspace/datasets/x",
              "hard", "soft", "dangling", "moved/labels.npy", "other/workspace.db"})
            VERIFY_ERROR(InputError, "is part of the workspace", project.check(file));
        project.check("workspace/predictions.csv");
        project.check("runs/predictions.csv");
    }

    static void only_an_experiment_replaces_an_experiment() {
        const ImportedProject project;
        const auto file = project.scratch.write("grid.toml", "lr = 0.1");
        std::filesystem::create_symlink(file, project.scratch / "link.csv");
        VERIFY_ERROR(InputError, "experiment's settings", project.check("link.csv"));
        check_outputs(project.workspace, {.paths = {file}, .is_experiment = true});
    }

    static void two_outputs_need_two_files() {
        const ImportedProject project;
        const auto& scratch = project.scratch;
        std::filesystem::create_symlink("new.pt", scratch / "to-new.pt");
        std::filesystem::create_hard_link(scratch.write("old.pt", "x"), scratch / "also-old.pt");
        for (const auto& pair : {std::pair("new.pt", "./new.pt"),
                                 {"new.pt", "to-new.pt"},
                                 {"old.pt", "also-old.pt"}}) {
            VERIFY_ERROR(InputError, "are the same file",
                         check_outputs(project.workspace,
                                       {{scratch / pair.first, "", scratch / pair.second}}));
        }
        check_outputs(project.workspace, {{"", scratch / "old.pt", "", scratch / "new.pt"}});
    }
};

EDGEWISE_REGISTER_TEST(OutputsTest)
#include "outputs_test.moc"
