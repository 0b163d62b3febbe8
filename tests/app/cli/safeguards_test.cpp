#include <sqlite3.h>

#include <QXmlStreamReader>

#include "core/base/system.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/parameter.h"
#include "core/runs/queue/submit.h"
#include "core/runs/workspace/sql.h"
#include "tests/app/cli/shell.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Grid grid_of_rates(int rates) {
    Grid grid{{"dataset", {"g"}}, {"model", {"sage"}}, {"epochs", {"1"}}};
    for (int rate = 1; rate <= rates; ++rate) grid["lr"].push_back(to_text(rate / 1e4));
    return grid;
}

/// The instructions that SQLite carries out to queue a grid and to read its runs back.
std::int64_t database_work_to_queue(const Workspace& workspace, int runs) {
    std::int64_t work = 0;
    const auto count = [](void* total) {
        ++*static_cast<std::int64_t*>(total);
        return 0;
    };
    sqlite3_progress_handler(workspace.database().getHandle(), 1, count, &work);
    load_runs(workspace, submit_to_queue(workspace, grid_of_rates(runs)));
    sqlite3_progress_handler(workspace.database().getHandle(), 0, nullptr, nullptr);
    return work;
}

}  // namespace

#define VERIFY_REFUSED(shell, arguments, fragment)                         \
    do {                                                                   \
        const auto outcome = (shell).run(arguments);                       \
        QVERIFY2(outcome.status == 2 && outcome.errors.contains(fragment), \
                 qPrintable(QString(arguments) + ": " + outcome.errors));  \
    } while (false)

class SafeguardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void no_command_replaces_an_input_or_the_workspace() {
        const Shell shell;
        const auto& folder = shell.folder();
        std::filesystem::copy(fixture("../../examples/papers"), folder / "papers");
        shell.json("data import papers --label topic");
        shell.json("train --dataset papers --model sage --epochs 1");
        shell.json("bench layer --model gat --dataset papers --variant fused --repeats 1");
        for (const auto& [target, cause] :
             {std::pair("papers/papers.csv", "a source file of the dataset"),
              {"workspace/workspace.db", "part of the workspace"},
              {"workspace/runs/1/checkpoint.npz", "part of the workspace"}}) {
            const auto before = read_file(folder / target);
            for (const char* link : {"link.svg", "figure7.pdf"}) {
                std::filesystem::remove(folder / link);
                std::filesystem::create_symlink(target, folder / link);
            }
            for (const QString command :
                 {"predict 1 --out", "predict 1 --embeddings", "runs export 1 --out",
                  "runs export 1 --weights", "runs export 1 --module", "runs compare 1 --out",
                  "plot 1 --out", "data export papers", "partition papers --parts 2 --out",
                  "bench export", "bench layer --model gat --dataset papers --out",
                  "bench loader --dataset papers --out"})
                VERIFY_REFUSED(shell, command + " link.svg", cause);
            VERIFY_REFUSED(shell, "bench figure 7 --redraw", cause);
            QVERIFY(read_file(folder / target) == before);
        }
        VERIFY_REFUSED(shell, "runs export 1 --tensorboard workspace/runs",
                       "part of the workspace");
        VERIFY_REFUSED(shell, "runs export 1 --weights a.pt --module a.pt", "the same file");
        QVERIFY(!std::filesystem::exists(folder / "a.pt"));

        std::filesystem::copy(folder / "papers", folder / "new");
        VERIFY_REFUSED(shell, "predict 1 --dataset new --out new/papers.csv",
                       "a file of the graph");
        for (int time = 0; time < 2; ++time)
            QVERIFY(shell.json("predict 1 --dataset new --out new/guesses.csv")["rows"] > 0);
    }

    static void a_model_that_cannot_fit_is_refused_before_it_is_built() {
        const Shell shell;
        shell.generate_small_graph();
        const QString huge = " --dataset g --model monet --kernels 32 --hidden 16384 --layers 64";
        for (const QString command : {"train", "train --dry-run", "queue add", "tune"})
            VERIFY_REFUSED(shell, command + huge, "of memory, and this machine has");
        VERIFY_REFUSED(
            shell,
            "train --dataset g --model sage --hidden 4096 --layers 8 --dry-run --memory-limit 1GiB",
            "the memory limit is 1.0 GiB");
        QVERIFY(list_runs(shell.workspace()).empty());

        // So small a model is not what breaks the limit, so this is found by measuring.
        const auto measured =
            shell.run("train --dataset g --model sage --hidden 8 --dry-run --memory-limit 8MiB");
        QVERIFY2(measured.status == 1 && measured.output.contains("the memory limit is"),
                 qPrintable(measured.output));
    }

    static void no_run_takes_less_than_the_least_memory() {
        const Shell shell;
        shell.json("data generate demo --nodes 400 --features 20 --classes 4 --name g");
        const auto dataset = shell.workspace().datasets().info("g");
        for (const char* flags :
             {"--model sage", "--model mlp --optimizer sgd", "--model gcn --ranks 2"}) {
            shell.json(QString("train --dataset g --epochs 2 --layers 4 --hidden 2048 --placement "
                               "cpu-cpu-cpu ") +
                       flags);
            const auto run = list_runs(shell.workspace()).back();
            const auto least = least_memory_bytes(run.config, dataset);
            QVERIFY2(least < run.peak_memory_bytes && least > run.peak_memory_bytes / 8,
                     tr("%1: %2 and %3").arg(flags).arg(least).arg(run.peak_memory_bytes).toUtf8());
        }
    }

    static void the_least_memory_counts_a_last_hidden_layer_that_is_stored_whole() {
        const Shell shell;
        shell.json("data generate demo --nodes 400 --features 20 --classes 4 --name g");
        auto dataset = shell.workspace().datasets().info("g");
        dataset.nodes = 1'000'000;
        const auto counts_it = [&](const char* model, bool residual) {
            Config config;
            config.model = model;
            config.residual = residual;
            config.layers = 2;
            config.hidden = 1024;
            return least_memory_bytes(config, dataset) >= 4 * dataset.nodes * config.hidden;
        };
        QVERIFY(counts_it("gat", false));
        QVERIFY(counts_it("sage", true));
        QVERIFY(!counts_it("sage", false));
    }

    static void queueing_takes_work_in_proportion_to_the_runs() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workspace = shell.workspace();
        const auto for_few = database_work_to_queue(workspace, 100);
        QVERIFY(database_work_to_queue(workspace, 1000) < 11 * for_few);
        QVERIFY(database_work_to_queue(workspace, 100) < 2 * for_few);
    }

    static void queueing_can_be_interrupted_and_then_leaves_nothing() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workspace = shell.workspace();
        const Progress halfway{{},
                               [&] { return std::filesystem::exists(workspace.run_folder(10)); }};
        VERIFY_ERROR(Cancelled, "Cancelled",
                     submit_to_queue(workspace, grid_of_rates(20), halfway));
        QVERIFY(list_runs(workspace).empty() && std::filesystem::is_empty(workspace.runs_folder()));
    }

    static void control_characters_give_valid_svg() {
        if (!std::filesystem::exists(sibling_program("edgewise-workbench")))
            QSKIP("There is no window.");
        const Shell shell;
        add_made_up_run(shell.workspace());
        shell.json(
            "plot 1 --metric loss --out f.svg --title a\x01z\x1b --x-label x\x08y --y-label "
            "é\uFFFF");
        const auto svg = read_file(shell.folder() / "f.svg");
        QXmlStreamReader reader(QByteArray::fromStdString(svg));
        while (!reader.atEnd()) reader.readNext();
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QVERIFY(svg.find("<title>a z") != std::string::npos && svg.find("é") != std::string::npos);
    }

    static void a_run_is_shown_with_every_setting_in_effect() {
        const Shell shell;
        const auto run = add_made_up_run(shell.workspace(), {{"model", "sage"}, {"lr", "0.0123"}});
        const auto shown =
            shell.run("runs show 1").output.section("Repeat with", 0, 0).simplified();
        QVERIFY2(shown.contains("Learning rate --lr 0.0123") && !shown.contains("--heads"),
                 qPrintable(shown));
        for (const auto& entry : parameters()) {
            const auto row = entry.label + " " + entry.flag() + " " + entry.text(run.config);
            QVERIFY2(shown.contains(row.c_str()) == entry.matters_in(run.config), row.c_str());
        }
    }

    static void another_mpis_launcher_on_the_path_is_passed_over() {
        Shell shell;
        shell.generate_small_graph();
        for (const std::string name : {"mpirun", "mpirun.openmpi"}) {
            std::filesystem::permissions(
                shell.folder().write("conda/" + name, "#!/bin/sh\necho HYDRA; exit 9\n"),
                std::filesystem::perms::owner_all);
        }
        shell.environment.insert(
            "PATH", ((shell.folder() / "conda").string() + ":" + environment("PATH")).c_str());
        QVERIFY(shell.json("train --dataset g --model sage --ranks 2 --epochs 1")["state"] ==
                "finished");
    }
};

EDGEWISE_REGISTER_TEST(SafeguardsTest)
#include "safeguards_test.moc"
