#include <QClipboard>

#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/made_up_runs.h"
#include "widgets/pages/compare/settings_plot.h"
#include "widgets/plots/trial_plots.h"

using namespace edgewise;
using namespace edgewise::test;

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_search_outlives_the_window_and_leads_to_its_winner() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        workspace.datasets().generate({"g", 2000, 20'000, 16, 4, 0.5, 0.2}, 0, "citations");
        Driver first(workspace.root());
        first.click("use_dataset");
        first.type("epochs", "30");
        first.click("open_search");
        COMPARE_TEXT(first.await<QLineEdit>("ranges").text().toStdString(), "epochs=30");
        first.type("ranges", "epochs=30 hidden=32..16");
        first.await_text("search_space", "must be the smaller");
        QVERIFY(!first.await("start_search").isEnabled());
        first.type("ranges", "epochs=30 hidden=16..32");
        first.type("most_trials", "8");
        first.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise search --dataset citations --epochs 30 --vary hidden=16..32 --trials 8"));
        first.click("start_search");
        first.await_text("search_state", "Running");
        first.quit("keep_training");

        Driver second(workspace.root());
        second.await("runs");
        second.open(ui::Page::Search);
        second.await_text("search_state", "the winner's accuracy");
        second.await_rows("search_trials", 8);
        second.await_cell("finalists", 0, "Finalist", "winner");
        QVERIFY(second.window().width() <= 1280 && second.window().height() <= 720);

        auto& plots = second.await<ui::TrialPlots>();
        plots.replot();
        const auto search = load_search(workspace, 1);
        auto ends = search.trials;
        std::ranges::sort(ends, {}, &SearchTrial::ended_at);
        const auto gap = std::ranges::adjacent_find(ends, [](const auto& one, const auto& next) {
            return next.ended_at - one.ended_at > 0.1;
        });
        QTest::mousePress(&plots, Qt::LeftButton, {},
                          plots.place_of(ui::moment_key, (gap[0].ended_at + gap[1].ended_at) / 2));
        QTest::mouseRelease(&plots, Qt::LeftButton, {},
                            plots.place_of(ui::moment_key, load_run(workspace, 1).seconds));
        QCOMPARE(second.rows("search_trials"), ends.end() - gap - 1);

        second.click("show_winner");
        second.await_rows("runs", 4);
        second.await_text("progress", "test accuracy");
    }

    static void compare_names_the_winner_and_maps_two_settings() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        for (const int hidden : {16, 64}) {
            for (const int tenths : {1, 2, 3}) {
                add_made_up_run(workspace,
                                {{"hidden", to_text(hidden)}, {"lr", to_text(tenths / 10.0)}},
                                {0.5 + hidden / 320.0 + 0.01 * tenths});
            }
        }
        Driver driver(workspace.root());
        driver.await("runs");
        driver.open(ui::Page::Compare);
        driver.click("compare_latest");
        driver.await_cell("summary", 5, "Rank", "winner");
        driver.open_tab("compare_tabs", 2);
        driver.await_text("verdict", "The winner is hidden=64 lr=0.3");
        const auto* map = driver.await<ui::SettingsPlot>().findChild<QCPColorMap*>();
        VERIFY_NEAR(map->data()->cell(2, 1), 73, 1e-9);
        driver.choose("heat_rows", "lr");
        driver.await_text("verdict", "needs two settings");
        driver.choose("heat_columns", "hidden");
        VERIFY_NEAR(map->data()->cell(1, 2), 73, 1e-9);
    }
};

EDGEWISE_REGISTER_TEST(SearchTest)
#include "search_test.moc"
