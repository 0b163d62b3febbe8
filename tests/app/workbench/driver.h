#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include "tests/support/helpers.h"
#include "widgets/window/main_window.h"

namespace edgewise::test {

/// Works the real window as a person would: only through what is visible, by mouse and keyboard.
/// Whatever it waits for and does not find is an exception.
class Driver {
public:
    explicit Driver(const std::filesystem::path& workspace);
    /// Kills the runs that are still going, since they would outlive the test.
    ~Driver();

    ui::MainWindow& window() { return *window_; }
    /// Closes the window, and gives this answer if it asks whether training should go on.
    void quit(const QString& answer = {});

    template <typename Widget = QWidget>
    Widget* visible(const QString& name = {}) const {
        for (auto* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        return nullptr;
    }
    template <typename Widget = QWidget>
    Widget& await(const QString& name = {}) const {
        unfold_setting(name);
        wait_until([&] { return visible<Widget>(name) != nullptr; }, "the widget " + name);
        return *visible<Widget>(name);
    }
    static void wait_until(const std::function<bool()>& condition, const QString& what);
    /// Until no background job is under way, and no widget moves any more.
    static void wait_until_settled();
    void await_text(const QString& label, const QString& part) const;

    void click(const QString& name) const;
    void type(const QString& name, const QString& text) const;
    void choose(const QString& name, const QString& option) const;
    void choose(const QString& name, int row) const;
    void open(ui::Page page) const;
    void open_tab(const QString& tabs, int index) const;
    /// Sends the keys to the widget that has the focus, so that shortcuts see them.
    void press(const QKeySequence& keys) const;

    void click_row(const QString& table, int row, Qt::KeyboardModifiers modifiers = {}) const;
    int rows(const QString& table) const { return await<QTableView>(table).model()->rowCount(); }
    void await_rows(const QString& table, int count) const;
    void await_cell(const QString& table, int row, const QString& heading,
                    const QString& part) const;
    /// Clicks a button that starts a measurement, and waits for its end and for all of its rows.
    void measure(const QString& button, const QString& table, int count) const;
    int column(const QString& table, const QString& heading) const;
    QString cell(const QString& table, int row, const QString& heading) const;

private:
    /// Opens the Experiment page's groups if the widget is folded away in one of them.
    void unfold_setting(const QString& name) const;

    std::filesystem::path workspace_;
    std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace edgewise::test
