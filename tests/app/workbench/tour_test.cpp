#include <QDialog>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

#include "core/base/stored_message.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "tests/app/workbench/inspection.h"
#include "widgets/tables/run_list_model.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Visits every page, empty and with real results. It knows widgets only by their object names,
/// so it works in any language. The manual's screenshots are taken on the way.
class Tour {
public:
    QStringList take() {
        see_empty_pages();
        see_datasets();
        see_experiment_and_queue();
        see_comparison();
        see_kernels();
        see_partitions();
        see_tuner();
        see_loader();
        see_search();
        see_papers();
        return faults_;
    }

private:
    void look(const QString& name, QWidget* window = nullptr) {
        Driver::wait_until_settled();
        if (window == nullptr) window = &driver_.window();
        // A table widens its columns some rounds of the event loop after it is filled.
        std::ignore = QTest::qWaitFor([&] { return layout_faults(*window).empty(); });
        for (const auto& fault : layout_faults(*window)) faults_ << name + ": " + fault;
        photograph(*window, name);
    }

    void look_at_dialog(const QString& name) {
        auto& dialog = driver_.await<QDialog>();
        look(name, &dialog);
        QTest::keyClick(&dialog, Qt::Key_Escape);
    }

    /// The window is asked, since it lags behind the workspace.
    void await_ended_runs(int count) {
        const auto* table = driver_.window().findChild<QTableView*>("runs");
        const auto& runs = dynamic_cast<const ui::RunListModel&>(*table->model());
        Driver::wait_until(
            [&] {
                int ended = 0;
                for (int row = 0; row < runs.rowCount(); ++row)
                    ended += runs.run_at(row)->is_active() ? 0 : 1;
                return ended >= count;
            },
            "the runs to end");
    }

    void see_empty_pages() {
        look("welcome");
        for (auto page = int(ui::Page::Loader); page >= int(ui::Page::Datasets); --page) {
            driver_.open(ui::Page(page));
            look(QString("empty-%1").arg(page));
        }
    }

    void see_datasets() {
        scratch_.write("club/members.csv",
                       "name;age;city;label\nAnn;31,5;Graz;red\nBob;;Linz;blue\nEve;27;Graz;"
                       "red\nJoe;45;Wels;blue\n");
        const auto edges =
            scratch_.write("club/edges.csv", "source;target\nAnn;Bob\nAnn;Eve\nJoe;Eve\n");
        driver_.click("import");
        driver_.type("source", edges.parent_path().c_str());
        Driver::wait_until([&] { return driver_.rows("preview") > 0; }, "the preview");
        auto& tabs = driver_.await<QTabBar>("preview_tabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        look_at_dialog("import-dialog");
        workspace_.datasets().generate({"demo", 20'000, 400'000, 64, 8, 0.25, 0.1}, 0, "citations");
        driver_.await_rows("datasets", 1);
        look("datasets-page");
    }

    void see_experiment_and_queue() {
        driver_.click("use_dataset");
        driver_.choose("preset", "argo");
        driver_.choose("sampler", "neighbor");
        driver_.click("add_sampler");
        driver_.choose("sampler_2", "cluster");
        driver_.type("setting_search", "batch_size");
        driver_.type("batch_size", "512");
        driver_.type("hidden", "32");
        driver_.type("setting_search", "");
        driver_.type("lr", "0.01");
        driver_.type("epochs", "12");
        driver_.type("seeds", "3");
        driver_.click("dry_run");
        driver_.await_text("dry_run_result", "cluster");
        look("experiment-page");
        driver_.open_tab("experiment_tabs", 1);
        look("experiment-text");
        driver_.open_tab("experiment_tabs", 0);
        driver_.click("train");
        await_ended_runs(1);
        driver_.await_text("queue_summary", "1");
        driver_.click_row("queue", 0);
        look("queue-page");
        await_ended_runs(6);
    }

    void see_comparison() {
        driver_.click("compare");
        driver_.await_rows("summary", 2);
        look("compare-page");
        driver_.click("export");
        look_at_dialog("export-dialog");
        driver_.open_tab("compare_tabs", 1);
        look("compare-pareto");
        driver_.open_tab("compare_tabs", 2);
        look("compare-settings");
        driver_.press(QKeySequence("Ctrl+K"));
        look_at_dialog("palette");
    }

    void see_kernels() {
        driver_.open(ui::Page::Kernels);
        driver_.await<QSpinBox>("bench_repeats").setValue(3);
        driver_.measure("run_bench", "bench_results", 4);
        look("kernels-page");
        driver_.open_tab("bench_plots", 1);
        look("roofline");
    }

    void see_partitions() {
        driver_.open(ui::Page::Partitions);
        driver_.await<QSpinBox>("parts").setValue(6);
        driver_.measure("compare_partitioners", "partitioners", 4);
        look("partitions-page");
        driver_.click("use_partitioner");
        driver_.type("ranks", "2");
        driver_.type("batch_size", "512");
        driver_.type("epochs", "15");
        driver_.click("train");
        await_ended_runs(7);
        driver_.open_tab("run_tabs", 1);
        look("run-machine");
        driver_.open_tab("run_tabs", 0);

        driver_.open(ui::Page::Datasets);
        driver_.click("use_dataset");
        driver_.type("lr", "1e30");
        driver_.click("train");
        await_ended_runs(8);
        look("run-failed");
    }

    void see_tuner() {
        driver_.open(ui::Page::Datasets);
        driver_.click("use_dataset");
        driver_.type("batch_size", "512");
        driver_.click("open_tuner");
        driver_.type("epochs", "15");
        driver_.type("trials", "6");
        driver_.click("tune");
        await_ended_runs(9);
        look("tuner-page");
    }

    void see_loader() {
        driver_.open(ui::Page::Loader);
        driver_.type("feature_cache", "2MiB");
        driver_.type("batch_size", "64");
        driver_.measure("compare_loaders", "loaders", 11);
        look("loader-page");
    }

    void see_search() {
        driver_.open(ui::Page::Search);
        driver_.type("most_trials", "12");
        driver_.type("ranges", "epochs=6 layers=1,2 hidden=16,32 seeds=2");
        driver_.click("start_search");
        await_ended_runs(12);
        look("search-page");
    }

    /// The tutorial's graph has names and columns, and a model makes mistakes on it.
    void see_papers() {
        ImportRequest request;
        request.path = workspace_.root().parent_path() / "papers";
        std::filesystem::copy(fixture("../../examples/papers"), request.path);
        request.label_column = "topic";
        workspace_.datasets().import(request, "papers");
        driver_.open(ui::Page::Datasets);
        driver_.await_rows("datasets", 2);
        driver_.click_row("datasets", 1);
        for (int tab = 0; const char* name : {"dataset-overview", "dataset-graph", "dataset-nodes",
                                              "dataset-columns"}) {
            driver_.open_tab("dataset_tabs", tab++);
            look(name);
        }
        driver_.click("use_dataset");
        driver_.click("train");
        await_ended_runs(13);
        look("run-view");

        driver_.click("show_results");
        driver_.click("train_baselines");
        await_ended_runs(15);
        for (int tab = 0;
             const char* name : {"results-overview", "results-confusion", "results-curves",
                                 "results-groups", "results-map", "results-why"}) {
            driver_.open_tab("result_tabs", tab++);
            look(name);
        }
        driver_.press(QKeySequence(Qt::Key_F1));
        look_at_dialog("manual");
    }

    Scratch scratch_;
    Workspace workspace_{scratch_ / "workspace"};
    Driver driver_{workspace_.root()};
    QStringList faults_;
};

}  // namespace

class TourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_page_fits_and_names_its_controls() {
        const auto faults = Tour().take();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    static void the_window_the_core_and_stored_errors_speak_the_language() {
        const auto language = qEnvironmentVariable("EDGEWISE_TEST_LANGUAGE", "en");
        const QMap<QString, QString> word_for_runs{
            {"en", "Runs"}, {"de", "Läufe"}, {"zh_CN", "运行"}};
        QCOMPARE(ui::MainWindow::tr("Runs"), word_for_runs[language]);
        const auto message =
            edgewise::tr("%1, for %2.", "Data", tr_count("%1 epoch", "%1 epochs", 1));
        COMPARE_TEXT(message.in_english(), "Data, for 1 epoch.");
        const auto shown = restored_message(message.in_english(), stored_origin(message));
        const QMap<QString, std::string> expected{{"en", "Data, for 1 epoch."},
                                                  {"de", "Data, 1 Epoche lang."},
                                                  {"zh_CN", "Data，训练 1 个轮次。"}};
        COMPARE_TEXT(shown, expected[language]);
        const QMap<QString, std::string> plural{
            {"en", "3 epochs"}, {"de", "3 Epochen"}, {"zh_CN", "3 个轮次"}};
        COMPARE_TEXT(tr_count("%1 epoch", "%1 epochs", 3), plural[language]);
        // A line that was stored without its origin stays in English.
        COMPARE_TEXT(restored_message("Resuming after step 340.", ""), "Resuming after step 340.");
    }
};

EDGEWISE_REGISTER_TEST(TourTest)
#include "tour_test.moc"
