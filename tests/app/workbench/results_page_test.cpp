#include <QSettings>
#include <QTableWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

#include "core/runs/launch/supervisor.h"
#include "core/runs/queue/submit.h"
#include "tests/app/workbench/driver.h"
#include "widgets/plots/drawing_view.h"
#include "widgets/support/text.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Two rings of a hundred members each. One member of each has the other ring's label.
Workspace with_two_clubs(const Scratch& scratch) {
    std::string nodes = "id,age,town,label\n";
    std::string edges = "source,target\n";
    for (int member = 0; member < 200; ++member) {
        const int club = member % 2;
        const bool is_odd_one = member < 2;
        nodes +=
            substitute("<b>m%1,%2,%3,%4\n", {to_text(member), to_text(20 + 30 * club + member % 7),
                                             member % 3 == 0 ? "Graz" : "Linz",
                                             (club == 1) != is_odd_one ? "old" : "young"});
        edges += substitute("<b>m%1,<b>m%2\n", {to_text(member), to_text((member + 2) % 200)});
    }
    scratch.write("clubs/nodes.csv", nodes);
    scratch.write("clubs/edges.csv", edges);
    Workspace workspace(scratch / "workspace");
    supervise(
        workspace,
        submit(workspace, {{"dataset", scratch / "clubs"}, {"model", "gcn"}, {"epochs", "40"}}));
    return workspace;
}

ui::DrawingView& await_drawing(const Driver& driver, const QString& name, std::size_t nodes) {
    auto& view = driver.await<ui::DrawingView>(name);
    Driver::wait_until([&] { return view.drawing().nodes.size() == nodes; },
                       "the nodes of " + name);
    return view;
}

}  // namespace

class ResultsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void cleanup() { QSettings().clear(); }

    static void the_mistakes_are_found_and_explained() {
        const Scratch scratch;
        const Driver driver(with_two_clubs(scratch).root());
        driver.click("show_results");
        driver.await_text("result_summary", "Test: accuracy");
        driver.click("train_baselines");
        driver.await_cell("baselines", 2, "Test", "%");
        driver.await_text("baseline_verdict", "does not clearly help");

        driver.type("predictions_search", "<B>M");
        driver.click("only_mistakes");
        driver.await_rows("predictions", 2);
        driver.type("predictions_search", "<b>m1");
        driver.await_rows("predictions", 1);
        QCOMPARE(driver.cell("predictions", 0, "Truth"), "young");
        QVERIFY(driver.await<QTableView>("predictions")
                    .model()
                    ->index(0, 0)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;m1"));
        driver.click("why");
        driver.await_text("why_headline", "<b>m1: the model says old");
        QCOMPARE(driver.cell("why_columns", 0, "Column"), "age");
        await_drawing(driver, "neighborhood", 5);
    }

    static void the_matrix_the_groups_and_the_map_narrow_the_table() {
        const Scratch scratch;
        const Driver driver(with_two_clubs(scratch).root());
        driver.press(QKeySequence("Ctrl+R"));
        driver.open_tab("result_tabs", 1);
        auto& matrix = driver.await<QTableWidget>("confusion");
        const auto* cell = matrix.item(1, 1);
        QTest::mouseClick(matrix.viewport(), Qt::LeftButton, {},
                          matrix.visualItemRect(cell).center());
        driver.await_rows("predictions", cell->text().toInt());
        QCOMPARE(driver.cell("predictions", 0, "Prediction"), "young");

        driver.open_tab("result_tabs", 3);
        driver.choose("slicing", "town");
        driver.await_rows("groups", 2);
        driver.click_row("groups", 1);
        driver.await_rows("predictions", driver.cell("groups", 1, "Count").toInt());

        driver.open_tab("result_tabs", 4);
        auto& map = await_drawing(driver, "embedding_map", 200);
        QTest::mousePress(&map, Qt::LeftButton, {}, {1, 1});
        QTest::mouseRelease(&map, Qt::LeftButton, {}, map.rect().bottomRight());
        driver.await_rows("predictions", 200);
        driver.click("show_all_rows");
        driver.await_rows(
            "predictions",
            int(Workspace(scratch / "workspace").datasets().info("clubs").first_split().test));
    }

    static void a_dataset_is_explored_from_its_table_to_a_drawing() {
        const Scratch scratch;
        const Driver driver(with_two_clubs(scratch).root());
        driver.open(ui::Page::Datasets);
        Driver::wait_until(
            [&] {
                return !driver.await<QTreeWidget>()
                            .findItems("2; the largest has 50.0%", Qt::MatchStartsWith, 1)
                            .isEmpty();
            },
            "the components");
        driver.open_tab("dataset_tabs", 3);
        driver.await_cell("columns", 1, "Values", "most often Linz");

        driver.open_tab("dataset_tabs", 2);
        driver.await_rows("nodes", 200);
        driver.await<QTableView>("nodes").sortByColumn(driver.column("nodes", "age"),
                                                       Qt::DescendingOrder);
        driver.await_cell("nodes", 0, "age", "56");
        driver.click_row("nodes", 0);
        QTest::keyClick(&driver.await("nodes"), Qt::Key_Return);
        auto& view = await_drawing(driver, "graph_drawing", 3);
        QTest::mouseDClick(&view, Qt::LeftButton, {},
                           view.place_of(view.drawing().nodes.back()).toPoint());
        await_drawing(driver, "graph_drawing", 4);
        driver.click("whole_graph");
        await_drawing(driver, "graph_drawing", 200);
    }

    static void folded_settings_are_found_by_search_and_from_the_palette() {
        const Scratch scratch;
        const Driver driver(with_two_clubs(scratch).root());
        driver.open(ui::Page::Experiment);
        QVERIFY(driver.visible("lr") != nullptr && driver.visible("weight_decay") == nullptr);
        driver.type("setting_search", "decay");
        QVERIFY(driver.visible("weight_decay") != nullptr);
        driver.type("setting_search", "multi-label");
        QVERIFY(driver.visible("multi_label_loss") == nullptr);

        driver.open(ui::Page::Runs);
        driver.press(QKeySequence("Ctrl+K"));
        driver.type("command_query", "setting patience");
        QTest::keyClick(&driver.await("command_query"), Qt::Key_Return);
        QVERIFY(driver.visible("patience") != nullptr);
    }

    static void every_page_has_its_place_in_the_manual() {
        const Scratch scratch;
        const Driver driver(scratch.path());
        for (auto page = int(ui::Page::Datasets); page <= int(ui::Page::Loader); ++page) {
            driver.open(ui::Page(page));
            driver.press(QKeySequence(Qt::Key_F1));
            auto& text = driver.await<QTextBrowser>("manual");
            QVERIFY(text.toPlainText().size() > 1000);
            const auto top =
                text.cursorForPosition({20, 8}).block().text().toLower().replace(' ', '-');
            if (text.source().hasFragment() && ui::Page(page) != ui::Page::Loader)
                QCOMPARE(top, text.source().fragment());
            text.window()->close();
        }
    }

    static void messages_name_settings_and_not_flags() {
        QCOMPARE(ui::message_text("Lower --lr, or try --sampler labor."),
                 "Lower “Learning rate”, or try “Sampler” = labor.");
        QCOMPARE(ui::message_text("--epochs must be 1, not '--lr'. Add --hidden 8."),
                 "“Epochs” must be 1, not '--lr'. Set “Hidden width” = 8.");
        QCOMPARE(ui::message_text("a--lr /x/--lr --unknown 3"), "a--lr /x/--lr --unknown 3");
    }
};

EDGEWISE_REGISTER_TEST(ResultsPageTest)
#include "results_page_test.moc"
