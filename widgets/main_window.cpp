#include "widgets/main_window.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

#include "widgets/message_bar.h"
#include "widgets/pages/datasets_page.h"
#include "widgets/pages/experiment_page.h"
#include "widgets/pages/import_dialog.h"
#include "widgets/pages/kernels_page.h"
#include "widgets/pages/loader_page.h"
#include "widgets/pages/partitions_page.h"
#include "widgets/pages/runs_page.h"
#include "widgets/pages/tuner_page.h"
#include "widgets/pages/welcome_page.h"
#include "widgets/run_details.h"
#include "widgets/text.h"

namespace edgewise::ui {

MainWindow::MainWindow(const std::filesystem::path& workspace_root)
    : backend_(workspace_root),
      sidebar_(new QListWidget),
      stack_(new QStackedWidget),
      message_bar_(new MessageBar) {
    setWindowTitle("Edgewise");
    setAcceptDrops(true);
    sidebar_->setObjectName("sidebar");
    sidebar_->setAccessibleName(tr("Pages"));
    sidebar_->setFixedWidth(lines(this, 8));
    sidebar_->setFrameShape(QFrame::NoFrame);
    sidebar_->setSpacing(lines(this, 0.2));
    sidebar_->setItemDelegate(new PaddedDelegate(sidebar_));

    auto* content = new QVBoxLayout;
    content->addWidget(message_bar_);
    content->addWidget(stack_, 1);
    auto* layout = row_of({sidebar_});
    layout->addLayout(content, 1);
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
    add_status_bar();

    connect(&backend_, &Backend::failed, message_bar_, &MessageBar::show_error);
    connect(&backend_, &Backend::succeeded, message_bar_, &MessageBar::show_success);
    connect(&backend_, &Backend::workspace_opened, this, &MainWindow::show_first_page);
    connect(&backend_, &Backend::runs_changed, this, &MainWindow::update_counts);
    connect(&backend_, &Backend::dataset_added, this, [this] { show_page(Page::Datasets); });
    connect(&backend_, &Backend::run_launched, this, [this](bool is_tuning) {
        message_bar_->hide();
        if (!is_on(Page::Runs)) show_page(is_tuning ? Page::Tuner : Page::Runs);
    });

    const QSettings saved;
    resize(1280, 720);
    restoreGeometry(saved.value("window/geometry").toByteArray());
    restoreState(saved.value("window/docks").toByteArray());
    show_widget(welcome_);
}

MainWindow::~MainWindow() {
    // The pages refer to the backend, so they must go before it does.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    for (const auto& [dock, wanted] : run_docks_) delete dock;
    delete centralWidget();
}

void MainWindow::add_pages() {
    auto* welcome = new WelcomePage(backend_);
    auto* datasets = new DatasetsPage(backend_);
    auto* experiment = new ExperimentPage(backend_);
    auto* runs = new RunsPage(backend_);
    auto* kernels = new KernelsPage(backend_);
    auto* partitions = new PartitionsPage(backend_);
    auto* tuner = new TunerPage(backend_);
    auto* loader = new LoaderPage(backend_);
    stack_->addWidget(welcome_ = welcome);
    add_page(Page::Datasets, tr("Datasets"), datasets);
    add_page(Page::Experiment, tr("Experiment"), experiment);
    add_page(Page::Runs, tr("Runs"), runs);
    add_page(Page::Kernels, tr("Kernels"), kernels);
    add_page(Page::Partitions, tr("Partitions"), partitions);
    add_page(Page::Tuner, tr("Tuner"), tuner);
    add_page(Page::Loader, tr("Loader"), loader);

    const auto import = [this] { open_import_dialog(); };
    const auto edit = [this, experiment](const Settings& settings) {
        experiment->load(settings);
        show_page(Page::Experiment);
    };
    connect(welcome, &WelcomePage::import_wanted, this, import);
    connect(welcome, &WelcomePage::workspace_wanted, this, &MainWindow::choose_workspace);
    connect(datasets, &DatasetsPage::import_wanted, this, import);
    connect(datasets, &DatasetsPage::experiment_wanted, this, edit);
    connect(experiment, &ExperimentPage::import_wanted, this, import);
    connect(runs, &RunsPage::experiment_wanted, this, edit);
    connect(kernels, &KernelsPage::experiment_wanted, this, edit);
    connect(partitions, &PartitionsPage::import_wanted, this, import);
    connect(partitions, &PartitionsPage::experiment_wanted, this, edit);
    connect(loader, &LoaderPage::import_wanted, this, import);
    connect(loader, &LoaderPage::experiment_wanted, this, edit);
    connect(tuner, &TunerPage::import_wanted, this, import);
    connect(experiment, &ExperimentPage::tuning_wanted, this,
            [this, tuner](const Settings& settings) {
                tuner->load(settings);
                show_page(Page::Tuner);
            });
    connect(sidebar_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        for (const auto& [page, entry] : pages_) {
            if (entry.item == item) show_widget(entry.widget);
        }
    });
}

void MainWindow::add_page(Page page, const QString& title, QWidget* widget) {
    auto* item = new QListWidgetItem(title);
    item->setSizeHint({0, lines(this, 2)});
    const auto entry = pages_.emplace(page, PageEntry{widget, item}).first;
    sidebar_->insertItem(static_cast<int>(std::distance(pages_.begin(), entry)), item);
    stack_->addWidget(widget);
    view_menu_->addAction(title, QKeySequence(QString("Ctrl+%1").arg(static_cast<int>(page))), this,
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
    wanted->setChecked(QSettings().value("window/" + name, true).toBool());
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
    file->addAction(tr("Train the &demo"), &backend_, &Backend::train_demo);
    file->addAction(tr("&Open a workspace…"), QKeySequence::Open, this,
                    &MainWindow::choose_workspace);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    view_menu_ = menuBar()->addMenu(tr("&View"));
}

void MainWindow::add_status_bar() {
    auto* stage = plain_label();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximumWidth(lines(this, 12));
    auto* task = new QWidget;
    task->setObjectName("task");
    task->setLayout(row_of({stage, bar, make_button("cancel_task", tr("Cancel"), this, [this] {
                                backend_.cancel_tasks();
                            })}));
    task->layout()->setContentsMargins({});
    statusBar()->addPermanentWidget(task);
    task->hide();
    connect(&backend_, &Backend::tasks_ended, task, &QWidget::hide);
    connect(&backend_, &Backend::task_progressed, task, [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setMaximum(fraction < 0 ? 0 : 100);
        bar->setValue(qRound(100 * fraction));
        task->show();
    });

    auto* summary = plain_label();
    summary->setObjectName("status");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(summary, 1);
}

void MainWindow::update_counts() {
    const auto count = [&](RunState state) {
        return std::ranges::count(backend_.runs(), state, &RunRecord::state);
    };
    statusBar()->findChild<QLabel*>("status")->setText(tr("%1 running, %2 queued    Workspace: %3")
                                                           .arg(count(RunState::Running))
                                                           .arg(count(RunState::Queued))
                                                           .arg(qt(backend_.workspace_root())));
}

void MainWindow::show_first_page() {
    update_counts();
    if (!backend_.runs().empty()) {
        backend_.select_run(backend_.runs().back().id);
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
        dock->setVisible(is_on(Page::Runs) && wanted->isChecked());
}

void MainWindow::open_import_dialog(const QStringList& paths) {
    (new ImportDialog(backend_, paths, this))->open();
}

void MainWindow::choose_workspace() {
    const auto folder = QFileDialog::getExistingDirectory(this, tr("Open a workspace"),
                                                          qt(backend_.workspace_root()));
    if (!folder.isEmpty()) backend_.open_workspace(folder.toStdString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings saved;
    saved.setValue("window/geometry", saveGeometry());
    saved.setValue("window/docks", saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const auto paths = dropped_paths(*event); !paths.isEmpty()) open_import_dialog(paths);
}

}  // namespace edgewise::ui
