#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QVBoxLayout>

#include "tests/app/workbench/driver.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::filesystem::path workspace_with_graph(const Scratch& scratch) {
    const Workspace workspace(scratch / "workspace");
    workspace.datasets().generate(graph_shape("demo", 0.02), 0, "g");
    return workspace.root();
}

/// One notch down. Only an event from the window system moves the focus, and goes on to parents.
void turn_wheel_over(QWidget& widget) {
    const QPointF centre = widget.rect().center();
    QWheelEvent event(centre, widget.mapToGlobal(centre), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                      false);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
}

}  // namespace

class MishapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_replaced_draft_comes_back_whole() {
        const Scratch scratch;
        const Driver driver(workspace_with_graph(scratch));
        driver.click("use_dataset");
        QVERIFY(driver.visible("message_action_0") == nullptr);
        driver.open_tab("experiment_tabs", 1);
        auto& text = driver.await<QPlainTextEdit>("toml");
        text.appendPlainText("lr = [0.1, 0.01]  # an hour's thought");
        driver.open_tab("experiment_tabs", 0);
        driver.type("epochs", "many");
        const auto draft = text.toPlainText();

        driver.open(ui::Page::Datasets);
        driver.click("use_dataset");
        QVERIFY(!text.toPlainText().contains("lr"));
        driver.type("hidden", "48");
        driver.click("message_action_0");
        QCOMPARE(text.toPlainText(), draft);
        QCOMPARE(driver.await<QLineEdit>("lr_2").text(), "0.01");
        QCOMPARE(driver.await<QLineEdit>("epochs").text(), "many");
        QCOMPARE(driver.await<QLineEdit>("hidden").text(), "");

        driver.await("sidebar").setFocus();
        driver.press(QKeySequence("Ctrl+Shift+Z"));
        QCOMPARE(driver.await<QLineEdit>("hidden").text(), "48");
        driver.click("reset_all");
        QCOMPARE(driver.await<QLineEdit>("hidden").text(), "");
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.await<QLineEdit>("hidden").text(), "48");
        driver.press(QKeySequence::Undo);
        QCOMPARE(text.toPlainText(), draft);
    }

    static void the_wheel_scrolls_the_form_past_a_list() {
        const Scratch scratch;
        const Driver driver(workspace_with_graph(scratch));
        driver.click("use_dataset");
        driver.click("fold_1");
        driver.click("fold_2");
        driver.click("fold_4");
        auto& list = driver.await<QComboBox>("preset");
        const auto chosen = list.currentText();
        auto* page = driver.await("experiment_tabs").findChild<QScrollArea*>()->verticalScrollBar();
        Driver::wait_until([&] { return page->maximum() > 0; }, "the form's layout");
        turn_wheel_over(list);
        QCOMPARE(list.currentText(), chosen);
        QVERIFY(!list.hasFocus() && page->value() > 0);
    }

    static void the_wheel_changes_only_the_control_with_the_focus() {
        const Scratch scratch;
        const Driver driver(workspace_with_graph(scratch));
        QWidget dialog;
        auto* layout = new QVBoxLayout(&dialog);
        auto* box = new QSpinBox;
        auto* slider = new QSlider;
        for (QWidget* widget : std::initializer_list<QWidget*>{new QLineEdit, box, slider})
            layout->addWidget(widget);
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        for (QWidget* control : std::initializer_list<QWidget*>{box, slider}) {
            control->setProperty("value", 50);
            turn_wheel_over(*control);
            QCOMPARE(control->property("value").toInt(), 50);
            control->setFocus();
            turn_wheel_over(*control);
            QVERIFY(control->property("value").toInt() < 50);
        }
    }

    static void an_export_spares_the_workspace() {
        const Scratch scratch;
        const Workspace workspace(workspace_with_graph(scratch));
        add_made_up_run(workspace);
        const Driver driver(workspace.root());
        for (const char* name : {"plot.svg", "values.csv"}) {
            const auto file = workspace.run_folder(1) / name;
            driver.click("export");
            driver.type("file", file.c_str());
            driver.click("start_export");
            driver.await_text("message", QString(name) + " is part of the workspace");
            QVERIFY(!std::filesystem::exists(file));
        }
    }
};

EDGEWISE_REGISTER_TEST(MishapsTest)
#include "mishaps_test.moc"
