#pragma once

#include <QMainWindow>
#include <map>

#include "widgets/support/backend.h"

class QListWidget;
class QListWidgetItem;
class QStackedWidget;

namespace edgewise::ui {

class ExperimentPage;
class MessageBar;
class RunsPage;

/// In the sidebar's order: those about the model's quality, and then those about its speed.
enum class Page : std::uint8_t {
    Datasets = 1,
    Experiment,
    Queue,
    Runs,
    Results,
    Compare,
    Search,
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
    void add_page(Page page, const QString& title, const QIcon& icon, QWidget* widget);
    void add_run_dock(const QString& name, const QString& title, QWidget* content,
                      Qt::DockWidgetArea area);
    void add_menus();
    void connect_messages();

    void show_first_page();
    void show_widget(QWidget* widget);
    bool is_on(Page page) const;
    void update_docks();
    void show_queued(const RunRecord& first, bool is_grid);
    void report_trouble(const RunRecord& run);
    void open_command_palette();
    void edit_experiment(const Settings& settings);
    /// If any run is training, asks whether it should go on.
    bool may_close();
    void open_import_dialog(const QStringList& paths = {});
    void choose_workspace();
    void add_help_menu();
    void open_manual(const QString& page);

    struct PageEntry {
        QWidget* widget = nullptr;
        QListWidgetItem* item = nullptr;
        QString title;
    };

    Backend backend_;
    QListWidget* sidebar_;
    QStackedWidget* stack_;
    MessageBar* message_bar_;
    QWidget* welcome_ = nullptr;
    ExperimentPage* experiment_ = nullptr;
    RunsPage* runs_ = nullptr;
    QMenu* view_menu_ = nullptr;
    std::map<Page, PageEntry> pages_;
    /// Each dock, with the action that says whether the user wants it shown beside runs.
    std::vector<std::pair<QDockWidget*, QAction*>> run_docks_;
};

}  // namespace edgewise::ui
