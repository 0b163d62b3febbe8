#include "widgets/pages/results/results_page.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>

#include "core/base/atomic_file.h"
#include "core/runs/results/prediction_list.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/pages/results/chart_tabs.h"
#include "widgets/pages/results/confusion_tab.h"
#include "widgets/pages/results/map_tab.h"
#include "widgets/pages/results/overview_tab.h"
#include "widgets/pages/results/why_tab.h"

namespace edgewise::ui {
namespace {

/// In the order of the page's list.
constexpr std::array part_roles{Role::Test, Role::Valid, Role::Train};

enum ResultTabIndex : std::uint8_t {
    OverviewIndex,
    ConfusionIndex,
    CurvesIndex,
    GroupsIndex,
    MapIndex,
    WhyIndex
};

}  // namespace

ResultsPage::ResultsPage(Backend& backend)
    : backend_(backend),
      runs_(new RunChooser(backend, "result_run", tr("Run"),
                           [](const RunRecord& run) {
                               return run.best.epoch > 0 || run.state == RunState::Finished;
                           })),
      summary_(new ElidingLabel("result_summary")),
      part_(make_list("result_part", tr("The part of the split"),
                      {tr("Test set"), tr("Validation set"), tr("Training set")})),
      save_(make_button("save_report", tr("Save a report…"), this, [this] { save_report(); })),
      why_button_(
          as_primary(make_button("why", tr("Why this answer?"), this, [this] { ask_why(); }))),
      body_(new QStackedWidget),
      waiting_text_(paragraph()),
      load_(make_button("load_results", {}, this, [this] { load(); })),
      tabs_(new QTabWidget),
      map_(new MapTab(backend)),
      why_(new WhyTab(backend)),
      table_(new LongTable(backend, "predictions", tr("Predictions"),
                           tr("Search IDs, names and labels"))),
      only_mistakes_(make_check_box("only_mistakes", tr("Only mistakes"))),
      narrowing_(make_button("show_all_rows", {}, this,
                             [this] {
                                 map_->clear_selection();
                                 narrow_to(nullptr, {});
                             })),
      task_(backend) {
    addWidget(make_empty_page(
        "results",
        tr("Once a model is trained, this page shows which answers it gets wrong, and why."),
        {make_button("new_experiment", tr("Set up an experiment"), this,
                     [this] { emit experiment_wanted({}); })}));
    addWidget(make_content());
    connect(runs_, &RunChooser::listed, this, &ResultsPage::follow_run);
    connect(part_, &QComboBox::activated, this, &ResultsPage::choose_part);
    connect(only_mistakes_, &QCheckBox::clicked, this,
            [this] { narrow_to(narrowed_, narrowed_to_); });
    connect(&task_, &LatestTask::failed, this,
            [this](const QString& problem) { wait_with("✕  " + problem, tr("Try again")); });
    connect(table_, &LongTable::activated, this, &ResultsPage::ask_why);
    connect(table_, &LongTable::chosen, this, [this](NodeId row) {
        if (why_->isVisible()) why_->explain_row(row);
    });
}

QWidget* ResultsPage::make_waiting_view() {
    waiting_text_->setObjectName("results_message");
    waiting_text_->setAlignment(Qt::AlignCenter);
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->addStretch(2);
    layout->addWidget(waiting_text_);
    layout->addWidget(load_, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    return view;
}

void ResultsPage::add_tabs() {
    tabs_->setObjectName("result_tabs");
    const auto add = [this](ResultTab* tab, const QString& title) {
        tabs_->addTab(tab, title);
        connect(tab, &ResultTab::rows_chosen, this, &ResultsPage::narrow_to);
        connect(tab, &ResultTab::explanation_wanted, this, [this](NodeId row) {
            if (!tabs_->isTabVisible(WhyIndex)) return;
            tabs_->setCurrentWidget(why_);
            why_->explain_row(row);
        });
    };
    add(new OverviewTab(backend_), tr("Overview"));
    add(new ConfusionTab(backend_), tr("Confusion"));
    add(new CurvesTab(backend_), tr("Curves"));
    add(new GroupsTab(backend_), tr("By group"));
    add(map_, tr("Embeddings"));
    add(why_, tr("Why this answer?"));
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index == WhyIndex && !why_->row()) ask_why();
    });
}

QWidget* ResultsPage::make_content() {
    add_tabs();
    set_shortcut(save_, QKeySequence("Ctrl+E"));
    table_->controls()->insertWidget(1, only_mistakes_);
    table_->controls()->insertWidget(2, narrowing_);
    table_->view()->horizontalHeader()->setStretchLastSection(true);
    offer_in_context_menu(table_->view(), {why_button_});
    auto* splitter = make_splitter("results_split", Qt::Vertical, {{tabs_, 27}, {table_, 14}});
    splitter->setStretchFactor(0, 2);
    splitter->setStretchFactor(1, 1);
    body_->addWidget(make_waiting_view());
    body_->addWidget(splitter);

    auto* copy = make_copy_command_button(
        this, [this] { return command_in(backend_.workspace_root(), report_command()); });
    auto* top = title_row(this, tr("Results"), summary_, {part_, copy, save_, why_button_});
    top->insertWidget(2, runs_);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(top);
    layout->addWidget(body_, 1);
    return content;
}

void ResultsPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    follow_run();
}

void ResultsPage::follow_run() {
    const auto* run = runs_->run();
    setCurrentIndex(run == nullptr ? 0 : 1);
    if (run == nullptr || !isVisible()) return;
    // A run that is training is not read again at each new best epoch.
    const std::tuple now(backend_.workspace_root(), run->id, run->is_active() ? 0 : run->steps_done,
                         run->is_active());
    if (std::exchange(followed_, now) == now) return;
    if (has_own_model(run->config)) {
        task_.cancel();
        wait_with(tr("This run has a model of your own. Its results come from running that code."),
                  tr("Run the model"));
    } else {
        load();
    }
}

void ResultsPage::wait_with(const QString& message, const QString& button) {
    take({});
    waiting_text_->setText(message);
    load_->setText(button);
    load_->setVisible(!button.isEmpty());
}

void ResultsPage::load() {
    wait_with(tr("Predicting with %1…").arg(qt(runs_->run()->name)));
    task_.start(
        [run = *runs_->run()](const Workspace& workspace, const Progress& progress) {
            const auto outcomes = std::make_shared<const Outcomes>(workspace, run, progress);
            return Subject{outcomes, share(score_part(*outcomes, usual_part(*outcomes), progress))};
        },
        [this](const Subject& subject) { take(subject); });
}

void ResultsPage::choose_part() {
    task_.start(
        [outcomes = subject_.outcomes, role = part_roles.at(part_->currentIndex())](
            const Workspace&, const Progress& progress) {
            return Subject{outcomes, share(score_part(*outcomes, role, progress))};
        },
        [this](const Subject& subject) { take(subject); });
}

void ResultsPage::take(const Subject& subject) {
    const auto& outcomes = subject.outcomes;
    const bool is_new_run = std::exchange(subject_, subject).outcomes != outcomes;
    for (QWidget* control : std::initializer_list<QWidget*>{part_, save_, why_button_})
        control->setEnabled(outcomes != nullptr);
    summary_->setText(outcomes ? qt(subject.part->summary) : QString());
    if (outcomes) {
        part_->setCurrentIndex(
            int(std::ranges::find(part_roles, subject.part->role) - part_roles.begin()));
        const bool has_edges = outcomes->target_kind() != TargetKind::PointClouds;
        set_tab_visible(*tabs_, ConfusionIndex, outcomes->kind() == AnswerKind::Class);
        for (const int index : {GroupsIndex, WhyIndex}) set_tab_visible(*tabs_, index, has_edges);
        why_button_->setEnabled(has_edges);
    }
    for (auto* tab : tabs_->findChildren<ResultTab*>()) tab->set_subject(subject);
    body_->setCurrentIndex(outcomes ? 1 : 0);

    LongTable::Source source;
    if (outcomes) {
        const auto columns = prediction_columns(*outcomes);
        for (const auto column : columns)
            source.headings.push_back(column_title(*outcomes, column));
        source.cell = [=](NodeId row, std::size_t column) {
            return prediction_cell(*outcomes, row, columns[column]);
        };
    }
    if (is_new_run) table_->show_source(source);
    if (outcomes) narrow_to(nullptr, {});
}

void ResultsPage::narrow_to(const Shared<Rows>& rows, const QString& description) {
    narrowed_ = rows;
    narrowed_to_ = description;
    narrowing_->setVisible(rows != nullptr);
    narrowing_->setText(qt(abridged(description.toStdString(), 50)).replace('&', "&&") + "  ✕");
    table_->refine([about = subject_, rows, only_mistakes = only_mistakes_->isChecked()](
                       const LongTable::Query& asked, const Progress& progress) {
        // A search reaches every row, whatever its part of the split.
        PredictionQuery query{
            rows || !asked.text.empty() ? rows : part_of(about.part, about.part->rows), asked.text,
            only_mistakes};
        if (asked.order) {
            query.order = prediction_columns(*about.outcomes).at(*asked.order);
            query.is_descending = asked.is_descending;
        }
        return find_predictions(*about.outcomes, query, progress);
    });
}

void ResultsPage::ask_why() {
    if (!why_button_->isEnabled()) return;
    tabs_->setCurrentWidget(why_);
    if (!table_->current_row()) table_->view()->selectRow(0);
    if (const auto row = table_->current_row()) why_->explain_row(*row);
}

std::vector<std::string> ResultsPage::report_command() const {
    const auto name = runs_->run()->name;
    std::vector<std::string> words{"edgewise", "report", name, "--out", name + ".html"};
    if (part_->currentIndex() > 0)
        words.insert(words.end(),
                     {"--part", to_text(role_name(bit_of(part_roles.at(part_->currentIndex()))))});
    return words;
}

void ResultsPage::save_report() {
    const auto about = subject_;
    const auto& run = about.outcomes->run();
    const std::filesystem::path file =
        QFileDialog::getSaveFileName(this, save_->text(), qt(run.name + ".html"), "*.html")
            .toStdString();
    if (file.empty()) return;
    backend_.start_export(
        {{file}, {run.config.dataset}},
        [=, &backend = backend_](const Workspace& workspace, const Progress& progress) {
            write_file(file, report_html(*about.outcomes,
                                         make_report(workspace, *about.outcomes, {about.part->role},
                                                     progress),
                                         progress));
            return backend.announce_file(file);
        });
}

}  // namespace edgewise::ui
