#pragma once

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include "tests/support/helpers.h"
#include "widgets/main_window.h"

namespace edgewise::test {

/// Works the real window as a person would: only through what is visible, by mouse and keyboard.
/// Whatever it waits for and does not find is an exception.
class Driver {
public:
    explicit Driver(const std::filesystem::path& workspace);
    /// Kills the runs that are still going, since they would outlive the test.
    ~Driver();

    ui::MainWindow& window() { return *window_; }
    /// Destroys the window, as quitting does.
    void close() { window_.reset(); }

    template <typename Widget = QWidget>
    Widget* visible(const QString& name = {}) const {
        for (auto* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        return nullptr;
    }
    template <typename Widget = QWidget>
    Widget& await(const QString& name = {}) const {
        wait_until([&] { return visible<Widget>(name) != nullptr; }, "the widget " + name);
        return *visible<Widget>(name);
    }
    static void wait_until(const std::function<bool()>& condition, const QString& what);
    void await_text(const QString& label, const QString& part) const;

    void click(const QString& name) const;
    void type(const QString& name, const QString& text) const;
    void choose(const QString& name, const QString& option) const;
    QString cell(const QString& table, int row, const QString& column) const;

    /// Saves a picture into $EDGEWISE_SCREENSHOTS, if that is set.
    static void photograph(QWidget& widget, const QString& name);

private:
    std::filesystem::path workspace_;
    std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace edgewise::test
