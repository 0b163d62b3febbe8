#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QTabBar>

#include "core/base/lock_file.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/http_server.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void drop(QWidget& target, const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const auto& path : paths) urls << QUrl::fromLocalFile(path.c_str());
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent release({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &release);
}

void await_roles(const Driver& driver, const QString& expected) {
    Driver::wait_until(
        [&] {
            const auto* model = driver.await<QTableView>("preview").model();
            QStringList roles;
            for (int column = 0; column < model->columnCount(); ++column)
                roles << model->index(0, column).data().toString();
            return roles.join(", ") == expected &&
                   driver.await<QLabel>("import_status").text().isEmpty();
        },
        "the roles " + expected);
}

}  // namespace

class ImportingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void dropped_files_are_previewed_corrected_and_imported() {
        const Scratch scratch;
        const auto people = scratch.write(
            "R&D people.csv",
            "Staff list\n\nname;age;floor;<b>team</b>;notes\n"
            "ann;31,5;1010;red;likes "
            "\"tea\"\nbob;;1020;blue;new\neve;27;1010;red;<i>away</i>\njoe;45;1020;blue;\n");
        const auto pairs = scratch.write("pairs.csv", "a;b\nann;bob\nann;eve\njoe;eve\n");
        Driver driver(scratch / "workspace");
        drop(driver.window(), {pairs, people});

        auto& tabs = driver.await<QTabBar>("preview_tabs");
        QCOMPARE(tabs.count(), 2);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
        await_roles(driver, "ID, Number, Number, Category, Left out");
        QCOMPARE(driver.cell("preview", 3, "notes"), "<i>away</i>");
        driver.choose("role_2", "Category");
        driver.choose("role_3", "Label");
        await_roles(driver, "ID, Number, Category, Label, Left out");
        QCOMPARE(driver.await<QComboBox>("label_column").currentText(),
                 "<b>team</b>, in R&D people.csv");

        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        await_roles(driver, "Source, Target");
        driver.click("has_header");
        Driver::wait_until(
            [&] { return driver.await<QTableView>("preview").model()->rowCount() == 4; },
            "the header");
        driver.choose("role_0", "Target");
        await_roles(driver, "Target, Source");
        driver.choose("direction", "Directed: keep as stored");
        driver.type("name", "staff");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            "--column 'R&D people.csv:<b>team</b>=label'"));
        driver.click("start_import");

        QCOMPARE(driver.cell("datasets", 0, "Name"), "staff");
        const Dataset dataset(scratch / "workspace/datasets/staff");
        COMPARE_TEXT(named_edges_text(dataset), "bob>ann eve>ann eve>joe");
        COMPARE_TEXT(join(dataset.feature_names()), "age, floor=1010, floor=1020");
        COMPARE_TEXT(join(dataset.info().class_names), "blue, red");
    }

    static void a_question_is_answered_in_the_dialog() {
        const Scratch scratch;
        scratch.write("g/edges.csv", "from,to\n7,7.0\n7.0,8\n");
        scratch.write("g/labels.csv", "id,label\n7,-1\n7.0,0\n8,1\n");
        Driver driver(scratch / "workspace");
        drop(driver.window(), {scratch / "g"});
        await_roles(driver, "Source, Target");
        driver.click("start_import");
        driver.await_text("import_status", "may be different nodes");
        driver.choose("id_spelling", "Text: 7.0 is not 7");
        await_roles(driver, "Source, Target");
        driver.click("start_import");
        driver.await_text("import_status", "may be a class");
        driver.choose("unlabelled", "Only empty labels");
        driver.click("start_import");

        QCOMPARE(driver.cell("datasets", 0, "Name"), "g");
        COMPARE_TEXT(join(read_manifest(scratch / "workspace/datasets/g").class_names), "-1, 0, 1");
    }

    static void rows_shares_and_names_are_chosen_in_the_dialog() {
        const Scratch scratch;
        const auto file = scratch.write("g.gml",
                                        "graph [ node [ id 1 kind 7 code 51 ] node [ id 2 kind 8 "
                                        "code 52 ] node [ id 3 kind 7 code 53 ]"
                                        " edge [ source 1 target 2 ] edge [ source 1 target 3 ] ]");
        Driver driver(scratch / "workspace");
        drop(driver.window(), {file});
        await_roles(driver, "ID, Number, Number");
        driver.type("shares", "80/20");
        driver.await_text("import_status", "add up to 100");
        driver.type("shares", "80/10/10");
        driver.type("conditions", "kind=7; code>0");
        driver.await_rows("preview", 3);
        driver.choose("role_2", "Display name");
        await_roles(driver, "ID, Number, Display name");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().contains("--split-shares 80/10/10 --where"));
        driver.click("start_import");

        QCOMPARE(driver.cell("datasets", 0, "Name"), "g");
        const Dataset dataset(scratch / "workspace/datasets/g");
        COMPARE_TEXT(named_edges_text(dataset), "1>3 3>1");
        COMPARE_TEXT(join(dataset.display_names()), "51, 53");
    }

    static void a_cancelled_import_keeps_the_dialog_and_leaves_nothing() {
        const Scratch scratch;
        Driver driver(scratch / "workspace");
        drop(driver.window(), {fixture("pt/data.pt")});
        driver.await_text("preview_message", "PyTorch tensors");
        // Another import is at work, so this one is sure to be under way when Cancel comes.
        std::filesystem::create_directories(scratch / "workspace/datasets");
        const LockFile lock(scratch / "workspace/datasets/.lock");
        QVERIFY(lock.try_acquire(0));
        driver.click("start_import");
        driver.await_text("import_status", "Waiting for another import");
        QVERIFY(driver.visible<QProgressBar>("import_progress") != nullptr);
        driver.click("cancel");
        driver.await_text("import_status", "Nothing was imported");
        QVERIFY(DatasetStore(scratch / "workspace/datasets").list().datasets.empty());

        lock.release(0);
        driver.click("start_import");
        QCOMPARE(driver.cell("datasets", 0, "Nodes"), "6");
    }

    static void cancelling_an_import_spares_other_work() {
        const Scratch scratch;
        Workspace(scratch.path()).datasets().generate(graph_shape("demo", 0.02), 0, "g");
        const LockFile lock(scratch / "datasets/.lock");
        QVERIFY(lock.try_acquire(0));
        Driver driver(scratch.path());
        driver.open(ui::Page::Datasets);
        driver.await_rows("datasets", 1);
        driver.await<QPushButton>("generate").menu()->actions().front()->trigger();

        drop(driver.window(), {fixture("pt/data.pt")});
        driver.click("start_import");
        driver.await_text("import_status", "Waiting for another import");
        driver.click("cancel");
        driver.await_text("import_status", "Nothing was imported");
        lock.release(0);
        driver.await_text("message", "g-local is ready");
        QVERIFY(driver.visible<QLabel>("import_status") != nullptr);
    }

    static void the_selected_graph_can_be_renumbered() {
        const Scratch scratch;
        Workspace(scratch.path()).datasets().generate(graph_shape("demo", 0.02), 0, "g");
        Driver driver(scratch.path());
        driver.open(ui::Page::Datasets);
        driver.await_rows("datasets", 1);
        driver.await<QPushButton>("generate").menu()->actions().front()->trigger();
        driver.await_text("message", "g-local is ready");
    }

    static void a_download_with_the_wrong_counts_is_reported() {
        HttpServer server;
        server.serve_planetoid(fixture("planetoid"), "cora");
        const auto restore = qScopeGuard(keep_off_the_network);
        qputenv("EDGEWISE_MIRROR", server.url().c_str());
        const Scratch scratch;
        Driver driver(scratch / "workspace");
        driver.open(ui::Page::Datasets);
        auto* cora = driver.await<QPushButton>("fetch").menu()->actions().front();
        QVERIFY(cora->text().startsWith("cora: about"));
        cora->trigger();
        driver.await_text("message", "6 nodes instead of 2,708");
    }
};

EDGEWISE_REGISTER_TEST(ImportingTest)
#include "importing_test.moc"
