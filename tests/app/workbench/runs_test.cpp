#include <QClipboard>
#include <QPlainTextEdit>
#include <QSettings>

#include "core/runs/workspace/housekeeping.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/made_up_runs.h"
#include "widgets/plots/comparison_plots.h"
#include "widgets/plots/run_plots.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void add_four_runs(const Workspace& workspace) {
    for (int run = 0; run < 4; ++run) {
        add_made_up_run(workspace,
                        {{"sampler", run < 2 ? "neighbor" : "labor"}, {"seed", to_text(run % 2)}},
                        {(run + 1) / 10.0});
    }
}

bool is_shown(const Driver& driver, const QString& column) {
    return !driver.await<QTableView>("runs").isColumnHidden(driver.column("runs", column));
}

}  // namespace

class RunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void cleanup() { QSettings().clear(); }

    static void a_filter_narrows_the_table_and_constant_columns_hide() {
        const Scratch scratch;
        add_four_runs(Workspace(scratch.path()));
        Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        QVERIFY(is_shown(driver, "Sampler") && !is_shown(driver, "Layers"));
        driver.press(QKeySequence::Find);
        QVERIFY(driver.await("filter").hasFocus());
        driver.type("filter", "sampler=labor val>0.35");
        QCOMPARE(driver.rows("runs"), 1);
        QCOMPARE(driver.cell("runs", 0, "Run"), "sage-4");
        QVERIFY(!is_shown(driver, "Sampler"));
        driver.type("filter", "colour=red");
        driver.await_text("filter_note", "no 'colour'");

        driver.type("filter", "");
        driver.click_row("runs", 0);
        driver.press(QKeySequence::SelectAll);
        driver.await_text("several_runs", "4");
        driver.type("filter", "sampler=neighbor");
        driver.await_text("several_runs", "2");
        driver.quit();
        const Driver reopened(scratch.path());
        reopened.await_text("filter_note", "2 of 4");
        reopened.await_text("progress", "20.00%");
    }

    static void deleting_and_tagging_are_undone() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        add_four_runs(workspace);
        const Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        driver.click_row("runs", 1);
        driver.click_row("runs", 2, Qt::ShiftModifier);
        driver.type("tags", "<b>old, paper");
        QTest::keyClick(&driver.await("tags"), Qt::Key_Return);
        driver.await_cell("runs", 2, "Tags", "<b>old, paper");
        QCOMPARE(load_run(workspace, 3).annotations.tags.size(), 2U);

        driver.await("runs").setFocus();
        driver.press(QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().contains("\nsage-2\t"));
        driver.press(QKeySequence::Delete);
        driver.await_rows("runs", 2);
        QCOMPARE(list_trash(workspace).size(), 2U);
        driver.press(QKeySequence::Undo);
        driver.await_rows("runs", 4);
        annotate_runs(workspace, std::array{RunId{3}},
                      [](RunId, Annotations& own) { own.tags.emplace_back("elsewhere"); });
        driver.press(QKeySequence::Undo);
        QTRY_VERIFY(join(load_run(workspace, 3).annotations.tags) == "elsewhere");
    }

    static void notes_stay_with_the_run_that_they_were_typed_for() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        add_four_runs(workspace);
        Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        QTest::keyClicks(&driver.await("notes"), "newest");
        driver.click_row("runs", 3);
        QTest::keyClicks(&driver.await("notes"), "oldest");
        driver.quit();
        COMPARE_TEXT(load_run(workspace, 4).annotations.notes, "newest");
        COMPARE_TEXT(load_run(workspace, 1).annotations.notes, "oldest");
    }

    static void brushing_recounts_the_phases() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        auto run = add_made_up_run(workspace, {{"prefetch", "0"}});
        History slow_sampling;
        slow_sampling.steps = {{++run.steps_done, 0, 5, 0.1, 0.9, 0, 0.1, 0}};
        record_history(workspace, run, slow_sampling);
        const Driver driver(scratch.path());
        driver.open_tab("run_tabs", 1);
        driver.choose("x_axis", 0);
        driver.await_text("advice", "Computing takes 82%");
        auto& plots = driver.await<ui::RunPlots>();
        plots.replot();
        const auto panel = plots.panels().front();
        const auto at_step = [&](double step) {
            return QPoint(int(panel.x()->coordToPixel(step)), panel.area->center().y());
        };
        QTest::mousePress(&plots, Qt::LeftButton, Qt::ShiftModifier, at_step(20.4));
        QTest::mouseRelease(&plots, Qt::LeftButton, Qt::ShiftModifier, at_step(21.4));
        driver.await_text("advice", "sampler takes 90%");
        driver.click("try_advice");
        QCOMPARE(driver.await<QLineEdit>("prefetch").text(), "2");
    }

    static void the_comparison_follows_the_selection_and_the_grouping() {
        const Scratch scratch;
        add_four_runs(Workspace(scratch.path()));
        const Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        driver.press(QKeySequence("Ctrl+5"));
        driver.click("compare_latest");
        driver.await_cell("summary", 1, "Test (%)", "35.00 ± 7.07");
        const auto curves = driver.await<ui::CurvesPlot>().findChildren<QCPGraph*>();
        const auto* edge = *std::ranges::find(curves, "labor, upper edge", &QCPGraph::name);
        VERIFY_NEAR(edge->dataMainValue(3), 35 + std::sqrt(50), 1e-9);
        QTest::keyClick(edge->parentPlot(), Qt::Key_L);
        QCOMPARE(edge->valueAxis()->scaleType(), QCPAxis::stLogarithmic);

        driver.choose("group_by", "seed");
        driver.await_cell("summary", 1, "Test (%)", "30.00");
        driver.await_text("compare_warnings", "differ in");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise runs compare sage-1 sage-2 sage-3 sage-4 --group-by seed"));
    }

    static void the_palette_finds_runs_and_changes_the_theme() {
        const Scratch scratch;
        add_four_runs(Workspace(scratch.path()));
        const Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        const auto perform = [&](const QString& words) {
            driver.press(QKeySequence("Ctrl+K"));
            driver.type("command_query", words);
            QTest::keyClick(&driver.await("command_query"), Qt::Key_Return);
        };
        perform("sage-2");
        driver.await_text("progress", "20.00%");
        perform("theme dark");
        QTRY_COMPARE(driver.await<ui::PanelPlot>().ground(), QColor(0x1E1E1E));
        perform("theme light");
        QTRY_COMPARE(driver.await<ui::PanelPlot>().ground(), QColor(Qt::white));
    }

    static void rows_keep_their_selection_while_runs_come_and_go() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        add_four_runs(workspace);
        const Driver driver(scratch.path());
        driver.await_rows("runs", 4);
        driver.click_row("runs", 2);
        trash_runs(workspace, std::vector{load_run(workspace, 3)});
        for (int added = 0; added < 2; ++added) add_made_up_run(workspace);
        driver.await_rows("runs", 5);
        const auto selected = driver.await<QTableView>("runs").selectionModel()->selectedRows();
        QVERIFY(selected.size() == 1 && selected[0].row() == 3 && selected[0].data() == "sage-2");
    }
};

EDGEWISE_REGISTER_TEST(RunsTest)
#include "runs_test.moc"
