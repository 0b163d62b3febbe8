#include "tests/workbench/driver.h"

#include <QSortFilterProxyModel>

#include "core/workspace/runs.h"

namespace edgewise::test {

Driver::Driver(const std::filesystem::path& workspace)
    : workspace_(workspace), window_(std::make_unique<ui::MainWindow>(workspace)) {
    for (auto* proxy : window_->findChildren<QSortFilterProxyModel*>()) {
        new QAbstractItemModelTester(proxy, proxy);
        new QAbstractItemModelTester(proxy->sourceModel(), proxy);
    }
    window_->show();
    await_text("status", "running");
}

Driver::~Driver() {
    const Workspace workspace(workspace_);
    for (const auto& run : list_runs(workspace)) request_stop(workspace, run.id, StopRequest::Kill);
    std::ignore = QTest::qWaitFor(
        [&] { return std::ranges::none_of(list_runs(workspace), &RunRecord::is_active); }, 30'000);
}

void Driver::wait_until(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, 120'000))
        throw Error("Gave up waiting for " + what.toStdString());
}

void Driver::await_text(const QString& label, const QString& part) const {
    wait_until([&] { return await<QLabel>(label).text().contains(part); }, part + " in " + label);
}

void Driver::click(const QString& name) const {
    auto& button = await<QAbstractButton>(name);
    wait_until([&] { return button.isEnabled(); }, name + " to be enabled");
    QTest::mouseClick(&button, Qt::LeftButton, {}, {button.height() / 3, button.height() / 2});
}

void Driver::type(const QString& name, const QString& text) const {
    auto& edit = await<QLineEdit>(name);
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&edit, text);
}

void Driver::choose(const QString& name, const QString& option) const {
    auto& list = await<QComboBox>(name);
    const int row = list.findText(option);
    if (row < 0) throw Error("There is no option " + option.toStdString());
    // In the open list, so that the options on the way are not chosen too.
    QTest::keyClick(&list, Qt::Key_F4);
    QTest::keyClick(list.view(), Qt::Key_Home);
    for (int step = 0; step < row && list.view()->currentIndex().row() != row; ++step)
        QTest::keyClick(list.view(), Qt::Key_Down);
    QTest::keyClick(list.view(), Qt::Key_Return);
}

QString Driver::cell(const QString& table, int row, const QString& column) const {
    const auto* model = await<QTableView>(table).model();
    for (int section = 0; section < model->columnCount(); ++section) {
        if (model->headerData(section, Qt::Horizontal) == column)
            return model->index(row, section).data().toString();
    }
    throw Error("There is no column " + column.toStdString());
}

void Driver::photograph(QWidget& widget, const QString& name) {
    const auto folder = qEnvironmentVariable("EDGEWISE_SCREENSHOTS");
    if (folder.isEmpty()) return;
    QTest::qWait(100);
    widget.grab().save(folder + "/" + name + ".png");
}

}  // namespace edgewise::test
