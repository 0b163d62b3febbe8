#pragma once

#include <QMainWindow>
#include <map>

#include "widgets/backend.h"

class QListWidget;
class QListWidgetItem;
class QStackedWidget;

namespace edgewise::ui {

class MessageBar;

/// The sidebar's order, and the digit that goes with Ctrl. Only a page that is added is shown.
enum class Page : std::uint8_t {
    Datasets = 1,
    Experiment,
    Queue,
    Runs,
    Compare,
    Kernels,
    Partitions,
    Tuner,
    Loader
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const std::filesystem::path& workspace_root);
    ~MainWindow() override;

    void show_page(Page page);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_pages();
    void add_page(Page page, const QString& title, QWidget* widget);
    void add_run_dock(const QString& name, const QString& title, QWidget* content,
                      Qt::DockWidgetArea area);
    void add_menus();
    void add_status_bar();

    void show_first_page();
    void show_widget(QWidget* widget);
    bool is_on(Page page) const;
    void update_docks();
    void update_counts();
    void open_import_dialog(const QStringList& paths = {});
    void choose_workspace();

    struct PageEntry {
        QWidget* widget = nullptr;
        QListWidgetItem* item = nullptr;
    };

    Backend backend_;
    QListWidget* sidebar_;
    QStackedWidget* stack_;
    MessageBar* message_bar_;
    QWidget* welcome_ = nullptr;
    QMenu* view_menu_ = nullptr;
    std::map<Page, PageEntry> pages_;
    /// Each dock, with the action that says whether the user wants it beside runs.
    std::vector<std::pair<QDockWidget*, QAction*>> run_docks_;
};

}  // namespace edgewise::ui
