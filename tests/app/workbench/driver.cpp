#include "tests/app/workbench/driver.h"

#include <QApplication>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <ranges>

#include "core/runs/workspace/runs.h"
#include "widgets/support/background.h"

namespace edgewise::test {

Driver::Driver(const std::filesystem::path& workspace)
    : workspace_(workspace), window_(std::make_unique<ui::MainWindow>(workspace)) {
    window_->show();
    wait_until([&] { return !await<QLabel>("status").text().isEmpty(); }, "the workspace");
}

Driver::~Driver() {
    const Workspace workspace(workspace_);
    for (const auto& run : active_runs(workspace) | std::views::reverse)
        request_stop(workspace, run.id, StopRequest::Kill);
    std::ignore = QTest::qWaitFor([&] { return active_runs(workspace).empty(); }, 30'000);
}

void Driver::quit(const QString& answer) {
    if (!answer.isEmpty()) QTimer::singleShot(0, window_.get(), [=, this] { click(answer); });
    if (!window_->close()) throw Error("The window stays open.");
    window_.reset();
}

void Driver::wait_until(const std::function<bool()>& condition, const QString& what) {
    if (QTest::qWaitFor(condition, 120'000)) return;
    QStringList labels;
    for (const auto* widget : QApplication::allWidgets()) {
        if (widget->isVisible() && widget->inherits("QLabel") && !widget->objectName().isEmpty())
            labels << widget->objectName() + ": " + widget->property("text").toString();
    }
    throw Error(("Gave up waiting for " + what + ". " + labels.join(" | ")).toStdString());
}

void Driver::wait_until_settled() {
    std::map<const QWidget*, QRect> before;
    wait_until(
        [&] {
            std::map<const QWidget*, QRect> now;
            for (const auto* widget : QApplication::allWidgets()) {
                if (widget->isVisible()) now[widget] = widget->geometry();
            }
            return std::exchange(before, now) == now && ui::unfinished_background_jobs == 0;
        },
        "the window to settle");
}

void Driver::unfold_setting(const QString& name) const {
    const auto* form = visible("experiment_form");
    const auto* field =
        form == nullptr || name.isEmpty() ? nullptr : form->findChild<QWidget*>(name);
    for (auto* fold : field == nullptr
                          ? QList<QToolButton*>()
                          : form->findChildren<QToolButton*>(QRegularExpression("^fold_"))) {
        if (!field->isVisible() && fold->isVisible() && !fold->isChecked()) fold->click();
    }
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
    text.isEmpty() ? QTest::keyClick(&edit, Qt::Key_Backspace) : QTest::keyClicks(&edit, text);
}

void Driver::choose(const QString& name, const QString& option) const {
    const int row = await<QComboBox>(name).findText(option);
    if (row < 0) throw Error("There is no option " + option.toStdString());
    choose(name, row);
}

void Driver::choose(const QString& name, int row) const {
    auto& list = await<QComboBox>(name);
    // In the open list, so that the options on the way are not chosen too.
    QTest::keyClick(&list, Qt::Key_F4);
    QTest::keyClick(list.view(), Qt::Key_Home);
    for (int step = 0; step < row && list.view()->currentIndex().row() != row; ++step)
        QTest::keyClick(list.view(), Qt::Key_Down);
    QTest::keyClick(list.view(), Qt::Key_Return);
}

void Driver::open(ui::Page page) const {
    auto& sidebar = await<QListWidget>("sidebar");
    QTest::mouseClick(sidebar.viewport(), Qt::LeftButton, {},
                      sidebar.visualItemRect(sidebar.item(int(page) - 1)).center());
}

void Driver::open_tab(const QString& tabs, int index) const {
    auto& named = await(tabs);
    auto* bar = named.inherits("QTabBar") ? static_cast<QTabBar*>(&named)
                                          : static_cast<QTabWidget&>(named).tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void Driver::press(const QKeySequence& keys) const {
    window_->activateWindow();
    wait_until([&] { return window_->isActiveWindow(); }, "the window to be active");
    auto* focused = window_->focusWidget();
    QTest::keySequence(focused != nullptr ? focused : window_.get(), keys);
}

void Driver::click_row(const QString& table, int row, Qt::KeyboardModifiers modifiers) const {
    auto& view = await<QTableView>(table);
    const auto index = view.model()->index(row, view.columnAt(0));
    view.scrollTo(index);
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

void Driver::await_rows(const QString& table, int count) const {
    wait_until([&] { return rows(table) == count; },
               QString("%1 rows in %2").arg(count).arg(table));
}

void Driver::await_cell(const QString& table, int row, const QString& heading,
                        const QString& part) const {
    wait_until([&] { return rows(table) > row && cell(table, row, heading).contains(part); },
               part + " under " + heading);
}

void Driver::measure(const QString& button, const QString& table, int count) const {
    click(button);
    wait_until([&] { return await(button).isEnabled(); }, "the end of " + button);
    await_rows(table, count);
}

int Driver::column(const QString& table, const QString& heading) const {
    const auto* model = await<QTableView>(table).model();
    for (int section = 0; section < model->columnCount(); ++section) {
        if (model->headerData(section, Qt::Horizontal) == heading) return section;
    }
    throw Error("There is no column " + heading.toStdString());
}

QString Driver::cell(const QString& table, int row, const QString& heading) const {
    return await<QTableView>(table).model()->index(row, column(table, heading)).data().toString();
}

}  // namespace edgewise::test
