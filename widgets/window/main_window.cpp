#include "widgets/window/main_window.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <ranges>

#include "core/base/build_info.h"
#include "widgets/controls/message_bar.h"
#include "widgets/controls/wheel_guard.h"
#include "widgets/exports/export_dialog.h"
#include "widgets/pages/compare/compare_page.h"
#include "widgets/pages/datasets/datasets_page.h"
#include "widgets/pages/datasets/import_dialog.h"
#include "widgets/pages/experiment/experiment_page.h"
#include "widgets/pages/kernels/kernels_page.h"
#include "widgets/pages/loader/loader_page.h"
#include "widgets/pages/partitions/partitions_page.h"
#include "widgets/pages/queue/queue_page.h"
#include "widgets/pages/results/results_page.h"
#include "widgets/pages/runs/runs_page.h"
#include "widgets/pages/search/search_page.h"
#include "widgets/pages/tuner/tuner_page.h"
#include "widgets/pages/welcome/welcome_page.h"
#include "widgets/support/preferences.h"
#include "widgets/support/remembered_layout.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"
#include "widgets/window/command_palette.h"
#include "widgets/window/inspector.h"
#include "widgets/window/log_panel.h"
#include "widgets/window/manual_window.h"
#include "widgets/window/status_line.h"

namespace edgewise::ui {

namespace {

struct PageFacts {
    const char* key;
    const char* manual;
};

PageFacts facts_of_page(Page page) {
    constexpr std::array<PageFacts, 11> all{{{"Ctrl+1", "how-to/workbench.md#datasets"},
                                             {"Ctrl+2", "how-to/workbench.md#experiment"},
                                             {"Ctrl+3", "how-to/queue.md"},
                                             {"Ctrl+4", "how-to/workbench.md#runs"},
                                             {"Ctrl+R", "how-to/mistakes.md"},
                                             {"Ctrl+5", "how-to/comparing.md"},
                                             {"Ctrl+0", "how-to/search.md"},
                                             {"Ctrl+6", "how-to/workbench.md#the-kernels-page"},
                                             {"Ctrl+7", "how-to/workbench.md#the-partitions-page"},
                                             {"Ctrl+8", "how-to/workbench.md#the-tuner-page"},
                                             {"Ctrl+9", "how-to/workbench.md#the-loader-page"}}};
    return all.at(std::size_t(page) - 1);
}

}  // namespace

MainWindow::MainWindow(const std::filesystem::path& workspace_root)
    : backend_(workspace_root),
      sidebar_(new QListWidget),
      stack_(new QStackedWidget),
      message_bar_(new MessageBar) {
    setWindowTitle("Edgewise");
    setWindowIcon(themed_icon("edgewise"));
    setAcceptDrops(true);
    new WheelGuard(this);
    // QMainWindow's context menu would offer docks on pages that have none.
    setContextMenuPolicy(Qt::NoContextMenu);
    sidebar_->setObjectName("sidebar");
    sidebar_->setAccessibleName(tr("Pages"));
    sidebar_->setFrameShape(QFrame::NoFrame);
    sidebar_->setSpacing(lines(this, 0.2));
    sidebar_->setIconSize(QSize(1, 1) * lines(this, 1.2));
    sidebar_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // As a tool bar, it keeps its full height beside the docks.
    auto* side = new QToolBar;
    side->setObjectName("side");
    side->setMovable(false);
    side->toggleViewAction()->setVisible(false);
    side->layout()->setContentsMargins({});
    side->addWidget(sidebar_);
    addToolBar(Qt::LeftToolBarArea, side);

    auto* layout = new QVBoxLayout;
    layout->addWidget(message_bar_);
    layout->addWidget(stack_, 1);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);

    add_menus();
    add_pages();
    view_menu_->addSeparator();
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    add_run_dock("inspector", tr("Inspector"), new Inspector(backend_), Qt::RightDockWidgetArea);
    add_run_dock("log_dock", tr("Log"), new LogPanel(backend_), Qt::BottomDockWidgetArea);
    view_menu_->addSeparator();
    add_preference_menus(*view_menu_, [this] {
        message_bar_->show_success(tr("The language changes when you next open the window."));
    });
    add_help_menu();
    setStatusBar(new StatusLine(backend_));
    connect_messages();

    const QSettings saved;
    resize(1280, 720);
    resizeDocks({run_docks_.front().first}, {lines(this, 18)}, Qt::Horizontal);
    restoreGeometry(saved.value("window/geometry").toByteArray());
    restoreState(saved.value("window/docks").toByteArray());
    restore_remembered(*this);
    show_widget(welcome_);
}

MainWindow::~MainWindow() {
    // The pages refer to the backend, so they must go before it does.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    for (const auto& [dock, wanted] : run_docks_) delete dock;
    delete centralWidget();
    delete statusBar();
    backend_.disconnect(this);
}

void MainWindow::add_pages() {
    auto* welcome = new WelcomePage(backend_);
    stack_->addWidget(welcome_ = welcome);
    const auto import = [this] { open_import_dialog(); };
    const auto edit = [this](const Settings& settings) { edit_experiment(settings); };
    connect(welcome, &WelcomePage::import_wanted, this, import);
    connect(welcome, &WelcomePage::workspace_wanted, this, &MainWindow::choose_workspace);

    // Pages open one another through signals that have the same name in every page.
    const auto add = [&]<typename Widget>(Page page, const QString& title, const char* icon,
                                          Widget* widget) {
        add_page(page, title, themed_icon(icon), widget);
        if constexpr (requires { &Widget::import_wanted; })
            connect(widget, &Widget::import_wanted, this, import);
        if constexpr (requires { &Widget::experiment_wanted; })
            connect(widget, &Widget::experiment_wanted, this, edit);
        if constexpr (requires { &Widget::runs_wanted; })
            connect(widget, &Widget::runs_wanted, this, [this] { show_page(Page::Runs); });
        if constexpr (requires { &Widget::comparison_wanted; })
            connect(widget, &Widget::comparison_wanted, this, [this] { show_page(Page::Compare); });
        return widget;
    };
    add(Page::Datasets, tr("Datasets"), "datasets", new DatasetsPage(backend_));
    experiment_ =
        add(Page::Experiment, tr("Experiment"), "experiment", new ExperimentPage(backend_));
    add(Page::Queue, tr("Queue"), "queue", new QueuePage(backend_));
    runs_ = add(Page::Runs, tr("Runs"), "runs", new RunsPage(backend_));
    add(Page::Results, tr("Results"), "results", new ResultsPage(backend_));
    add(Page::Compare, tr("Compare", "a page"), "compare", new ComparePage(backend_));
    auto* search = add(Page::Search, tr("Search", "a page"), "search", new SearchPage(backend_));
    add(Page::Kernels, tr("Kernels"), "kernels", new KernelsPage(backend_));
    add(Page::Partitions, tr("Partitions"), "partitions", new PartitionsPage(backend_));
    auto* tuner = add(Page::Tuner, tr("Tuner"), "tuner", new TunerPage(backend_));
    add(Page::Loader, tr("Loader"), "loader", new LoaderPage(backend_));

    connect(runs_, &RunsPage::results_wanted, this, [this] { show_page(Page::Results); });
    connect(runs_, &RunsPage::search_wanted, this, [this] { show_page(Page::Search); });
    connect(experiment_, &ExperimentPage::search_wanted, this, [this, search](const Grid& grid) {
        search->load(grid);
        show_page(Page::Search);
    });

    connect(experiment_, &ExperimentPage::tuning_wanted, this,
            [this, tuner](const Settings& settings) {
                tuner->load(settings);
                show_page(Page::Tuner);
            });
    connect(sidebar_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        for (const auto& [page, entry] : pages_) {
            if (entry.item == item) show_widget(entry.widget);
        }
    });
    int widest = fontMetrics().horizontalAdvance(tr("Queue") + " (00)");
    for (const auto& [page, entry] : pages_)
        widest = std::max(widest, fontMetrics().horizontalAdvance(entry.title));
    sidebar_->setFixedWidth(widest + lines(this, 3));
    // These pages have no export of their own.
    for (const Page page :
         {Page::Datasets, Page::Results, Page::Partitions, Page::Tuner, Page::Search}) {
        for (auto* plot : pages_.at(page).widget->findChildren<PanelPlot*>()) {
            connect(plot, &PanelPlot::export_wanted, this,
                    [this, plot] { (new ExportDialog(backend_, {"plot"}, plot, this))->open(); });
        }
    }
}

void MainWindow::add_page(Page page, const QString& title, const QIcon& icon, QWidget* widget) {
    auto* item = new QListWidgetItem(icon, title, sidebar_);
    item->setSizeHint({0, lines(this, 2)});
    pages_[page] = {widget, item, title};
    stack_->addWidget(widget);
    view_menu_->addAction(title, QKeySequence(facts_of_page(page).key), this,
                          [this, page] { show_page(page); });
}

void MainWindow::add_run_dock(const QString& name, const QString& title, QWidget* content,
                              Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);

    auto* wanted = view_menu_->addAction(title);
    wanted->setCheckable(true);
    wanted->setChecked(
        QSettings().value("window/" + name, area == Qt::RightDockWidgetArea).toBool());
    connect(wanted, &QAction::toggled, this, [this, name](bool shown) {
        QSettings().setValue("window/" + name, shown);
        update_docks();
    });
    run_docks_.emplace_back(dock, wanted);
}

void MainWindow::add_menus() {
    auto* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New experiment"), QKeySequence::New, this,
                    [this] { show_page(Page::Experiment); });
    file->addAction(tr("&Import a dataset…"), QKeySequence("Ctrl+I"), this,
                    [this] { open_import_dialog(); });
    file->addAction(tr("Train the &demo"), &backend_.actions(), &RunActions::train_demo);
    file->addAction(tr("&Open a workspace…"), QKeySequence::Open, this,
                    &MainWindow::choose_workspace);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    auto* edit = menuBar()->addMenu(tr("&Edit"));
    auto& edits = backend_.actions().undo_stack();
    edit->addActions({edits.createUndoAction(edit), edits.createRedoAction(edit)});
    edit->actions().at(0)->setShortcut(QKeySequence::Undo);
    edit->actions().at(1)->setShortcut(QKeySequence("Ctrl+Shift+Z"));
    edit->addSeparator();
    edit->addAction(tr("&Filter the runs"), QKeySequence::Find, this, [this] {
        show_page(Page::Runs);
        runs_->focus_filter();
    });
    edit->addAction(tr("Find a &command…"), QKeySequence("Ctrl+K"), this,
                    &MainWindow::open_command_palette);
    view_menu_ = menuBar()->addMenu(tr("&View"));
}

void MainWindow::add_help_menu() {
    auto* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Help for this &page"), QKeySequence(Qt::Key_F1), this, [this] {
        const int row = sidebar_->currentRow();
        open_manual(row < 0 ? "how-to/workbench.md" : facts_of_page(Page(row + 1)).manual);
    });
    help->addAction(tr("&Tutorial"), this, [this] { open_manual("tutorial.md"); });
    help->addAction(tr("&Manual"), this, [this] { open_manual("README.md"); });
    help->addAction(tr("&Keys"), this, [this] { open_manual("how-to/workbench.md#keys"); });
    help->addSeparator();
    help->addAction(tr("&About Edgewise"), this, [this] {
        QMessageBox::about(
            this, windowTitle(),
            tr("Edgewise %1 trains graph neural networks. This window is free software under the "
               "GNU GPL, version 3 or later, and comes with no warranty.")
                .arg(qt(build_info().version)));
    });
}

void MainWindow::open_manual(const QString& page) {
    auto* manual = findChild<ManualWindow*>();
    (manual != nullptr ? manual : new ManualWindow(this))->show_page(page);
}

void MainWindow::connect_messages() {
    auto& actions = backend_.actions();
    connect(&backend_, &Backend::failed, this,
            [this](const QString& text) { message_bar_->show_error(text); });
    connect(&backend_, &Backend::succeeded, this,
            [this](const QString& text) { message_bar_->show_success(text); });
    connect(&backend_, &Backend::workspace_opened, this, &MainWindow::show_first_page);
    connect(&backend_, &Backend::dataset_added, this, [this] { show_page(Page::Datasets); });
    connect(&backend_, &Backend::run_troubled, this, &MainWindow::report_trouble);
    connect(&backend_, &Backend::runs_changed, this, [this] {
        const auto active = std::ranges::count_if(backend_.runs(), &RunRecord::is_active);
        const auto& queue = pages_.at(Page::Queue);
        queue.item->setText(active > 0 ? QString("%1 (%2)").arg(queue.title).arg(active)
                                       : queue.title);
        update_docks();
    });
    const auto undo_latest = [&edits = actions.undo_stack()] {
        return MessageBar::Action{tr("Undo"), [&edits, done = edits.index()] {
                                      edits.setIndex(std::min(done - 1, edits.index()));
                                  }};
    };
    connect(&actions, &RunActions::deleted, this,
            [=, this](const QString& text) { message_bar_->show_success(text, {undo_latest()}); });
    connect(experiment_, &ExperimentPage::draft_replaced, this, [=, this] {
        message_bar_->show_success(tr("These settings have replaced your earlier experiment."),
                                   {undo_latest()});
    });
    connect(&actions.undo_stack(), &QUndoStack::indexChanged, message_bar_, &QWidget::hide);
    connect(&actions, &RunActions::queued, this, &MainWindow::show_queued);
}

void MainWindow::show_queued(const RunRecord& first, bool is_grid) {
    message_bar_->hide();
    if (backend_.queue().is_paused) {
        message_bar_->show_notice(
            tr("The queue is paused."),
            {{tr("Start the queue"), [this] { backend_.actions().pause_queue(false); }}});
    }
    if (is_on(Page::Runs) || is_on(Page::Queue)) return;
    auto own_page = first.config.trials > 0 ? Page::Tuner : Page::Runs;
    if (first.is_search) own_page = Page::Search;
    show_page(is_grid ? Page::Queue : own_page);
}

void MainWindow::report_trouble(const RunRecord& run) {
    // The run's view already shows the problem, with the same buttons.
    if (is_on(Page::Runs) && backend_.selected_run() != nullptr &&
        backend_.selected_run()->id == run.id)
        return;
    auto* actions = &backend_.actions();
    const MessageBar::Action show_log{tr("Show log"), [this, id = run.id] {
                                          backend_.select_run(id);
                                          show_page(Page::Runs);
                                          run_docks_.back().second->setChecked(true);
                                      }};
    if (run.state == RunState::Stalled) {
        message_bar_->show_notice(
            tr("%1 is still running, but makes no progress.").arg(qt(run.name)),
            {{tr("Kill"), [=] { actions->stop({run}, StopRequest::Kill); }}, show_log});
        return;
    }
    MessageBar::Action again{tr("Resume"), [=] { actions->resume({run}); }};
    if (const auto remedy = remedy_for(run); remedy && !run.is_search)
        again = {qt(remedy->title),
                 [=, change = remedy->change] { actions->retry_with(run, change); }};
    message_bar_->show_error(qt(run.name) + ": " + error_text(run), {again, show_log});
}

void MainWindow::open_command_palette() {
    const auto* item = sidebar_->currentItem();
    auto commands = CommandPalette::buttons_of(*stack_->currentWidget(),
                                               item != nullptr ? item->text() : windowTitle());
    std::ranges::move(CommandPalette::commands_of(*menuBar()), std::back_inserter(commands));
    for (const auto& dataset : backend_.datasets()) {
        commands.push_back({tr("Train on %1…").arg(qt(dataset.name)),
                            [this, name = dataset.name] { edit_experiment({{"dataset", name}}); }});
    }
    for (const auto& entry : parameters()) {
        commands.push_back(
            {tr("Setting") + " › " + qt(entry.label + "    " + entry.key), [this, key = entry.key] {
                 show_page(Page::Experiment);
                 experiment_->focus_setting(key);
             }});
    }
    const auto title = pages_.at(Page::Runs).title + " › ";
    for (const auto& run : std::views::reverse(backend_.runs())) {
        commands.push_back(
            {title + qt(run.name + "    " + run.config.dataset), [this, id = run.id] {
                 backend_.select_run(id);
                 show_page(Page::Runs);
             }});
    }
    (new CommandPalette(std::move(commands), this))->open();
}

void MainWindow::edit_experiment(const Settings& settings) {
    experiment_->load(settings);
    show_page(Page::Experiment);
}

void MainWindow::show_first_page() {
    if (!backend_.runs().empty()) {
        const auto& runs = backend_.runs();
        const auto training = std::ranges::find_if(runs, &RunRecord::is_under_way);
        backend_.select_run(training != runs.end() ? training->id : runs.back().id);
        show_page(Page::Runs);
    } else if (!backend_.datasets().empty()) {
        show_page(Page::Datasets);
    } else {
        show_widget(welcome_);
    }
}

void MainWindow::show_page(Page page) {
    sidebar_->setCurrentItem(pages_.at(page).item);
}

void MainWindow::show_widget(QWidget* widget) {
    stack_->setCurrentWidget(widget);
    if (widget == welcome_) {
        // A list that gains the focus would make its first item current.
        welcome_->setFocus();
        sidebar_->setCurrentItem(nullptr);
    }
    update_docks();
}

bool MainWindow::is_on(Page page) const {
    return stack_->currentWidget() == pages_.at(page).widget;
}

void MainWindow::update_docks() {
    for (const auto& [dock, wanted] : run_docks_)
        dock->setVisible(is_on(Page::Runs) && wanted->isChecked() && !backend_.runs().empty());
}

void MainWindow::open_import_dialog(const QStringList& paths) {
    (new ImportDialog(backend_, paths, this))->open();
}

void MainWindow::choose_workspace() {
    const auto folder = QFileDialog::getExistingDirectory(this, tr("Open a workspace"),
                                                          qt(backend_.workspace_root()));
    if (!folder.isEmpty()) backend_.open_workspace(folder.toStdString());
}

bool MainWindow::may_close() {
    const auto is_training = [this](const RunRecord& run) {
        return run.queue_place > 0 && run.is_active() &&
               (!run.is_waiting || (backend_.queue().is_served && !backend_.queue().is_paused));
    };
    if (std::ranges::none_of(backend_.runs(), is_training)) return true;
    QMessageBox question(QMessageBox::Question, windowTitle(),
                         tr("Should training go on after the window has closed?"),
                         QMessageBox::Cancel, this);
    auto* keep = question.addButton(tr("Keep training"), QMessageBox::AcceptRole);
    auto* stop = question.addButton(tr("Stop with a checkpoint"), QMessageBox::DestructiveRole);
    keep->setObjectName("keep_training");
    stop->setObjectName("stop_training");
    question.setDefaultButton(keep);
    question.exec();
    if (question.clickedButton() == stop)
        backend_.start_edit(
            [](const Workspace& workspace) { halt_queue(workspace, StopRequest::WithCheckpoint); });
    return question.clickedButton() == keep || question.clickedButton() == stop;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!may_close()) {
        event->ignore();
        return;
    }
    save_remembered(*this);
    QSettings saved;
    saved.setValue("window/geometry", saveGeometry());
    saved.setValue("window/docks", saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const auto paths = dropped_paths(*event);
    if (paths.size() == 1 && paths.front().endsWith(".toml", Qt::CaseInsensitive)) {
        experiment_->open_file(paths.front().toStdString());
        show_page(Page::Experiment);
    } else if (!paths.isEmpty()) {
        open_import_dialog(paths);
    }
}

}  // namespace edgewise::ui
