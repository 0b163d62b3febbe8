#include "widgets/pages/experiment/experiment_page.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBlock>

#include "core/experiment/settings/description.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/pages/experiment/experiment_plan.h"
#include "widgets/pages/experiment/settings_form.h"
#include "widgets/support/colors.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// Undo and redo both swap the shown draft with the stored one, so later edits survive too.
class Exchange : public QUndoCommand {
public:
    /// The caller has already made the change, so the first `redo` does nothing.
    Exchange(const QString& title, std::function<void()> swap)
        : QUndoCommand(title), swap_(std::move(swap)) {}

    void undo() override { swap_(); }
    void redo() override {
        if (std::exchange(is_on_stack_, true)) swap_();
    }

private:
    std::function<void()> swap_;
    bool is_on_stack_ = false;
};

QScrollArea* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

}  // namespace

ExperimentPage::ExperimentPage(Backend& backend)
    : backend_(backend),
      text_(new QPlainTextEdit),
      plan_(new ExperimentPlan(backend)),
      copy_(make_copy_command_button(
          this, [this] { return command_in(backend_.workspace_root(), grid_command(grid_)); })),
      tune_(make_button("open_tuner", tr("Tune…"), this,
                        [this] { emit tuning_wanted(first_settings(grid_)); })),
      search_(
          make_button("open_search", tr("Search…"), this, [this] { emit search_wanted(grid_); })),
      dry_run_(make_button("dry_run", tr("Dry run"), this, [this] { start_dry_run(); })),
      train_(make_button("train", tr("Train"), this, [this] { backend_.actions().queue(grid_); })) {
    addWidget(make_empty_page(
        "experiment",
        tr("An experiment needs a dataset. Import your own tables or graph files, and Edgewise "
           "chooses a model that suits them."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(make_content());
    connect(&backend, &Backend::datasets_changed, this, [this] {
        fields_.offer_datasets(backend_.datasets());
        setCurrentIndex(fields_.find("dataset")->choices().empty() ? 0 : 1);
    });
}

QWidget* ExperimentPage::make_content() {
    as_primary(train_);
    dry_run_->setToolTip(tr("Measures a few steps of each configuration, and records nothing"));
    auto* reset = make_button("reset_all", tr("Reset all"), this, [this] {
        const auto datasets = fields_.find("dataset")->choices();
        if (!datasets.empty()) load({{"dataset", datasets.front()}});
    });
    auto* tabs = new QTabWidget;
    tabs->setObjectName("experiment_tabs");
    tabs->addTab(scrolling(form_ = new SettingsForm(fields_)), tr("Form"));
    tabs->addTab(make_text_tab(), "TOML");
    auto* splitter =
        make_splitter("experiment_split", Qt::Horizontal, {{tabs, 54}, {scrolling(plan_), 20}});
    splitter->setStretchFactor(0, 1);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(row_of(
        {heading(tr("Experiment")), nullptr, reset, copy_, search_, tune_, dry_run_, train_}));
    layout->addWidget(splitter, 1);
    return content;
}

void ExperimentPage::focus_setting(const std::string& key) {
    auto* tabs = findChild<QTabWidget*>();
    tabs->setCurrentIndex(0);
    form_->reveal(key);
    auto* editor = fields_.find(key)->label()->buddy();
    editor->setFocus();
    // The form is laid out again only after this call has returned.
    QTimer::singleShot(0, editor, [=] {
        static_cast<QScrollArea*>(tabs->widget(0))->ensureWidgetVisible(editor);
    });
}

QWidget* ExperimentPage::make_text_tab() {
    text_->setObjectName("toml");
    text_->setAccessibleName(tr("The experiment as TOML"));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setTabChangesFocus(true);
    connect(text_, &QPlainTextEdit::textChanged, this, &ExperimentPage::take_text);
    auto* open = make_button("open_toml", tr("Open…"), this, [this] {
        const auto file = QFileDialog::getOpenFileName(this, {}, {}, "*.toml");
        if (!file.isEmpty()) open_file(file.toStdString());
    });
    auto* save = make_button("save_toml", tr("Save…"), this, [this] {
        const auto file = QFileDialog::getSaveFileName(this, {}, "experiment.toml", "*.toml");
        if (!file.isEmpty())
            backend_.save_experiment(file.toStdString(), text_->toPlainText().toStdString());
    });
    auto* foot = row_of(
        {paragraph(tr("A list makes a grid, as in %1.").arg("lr = [0.01, 0.003]")), open, save});
    foot->setStretch(0, 1);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(text_);
    layout->addLayout(foot);
    return tab;
}

void ExperimentPage::load(const Settings& settings) {
    if (settings.empty()) return;
    replace_draft([&] {
        fields_.load(settings);
        // Start a fresh text, since the comments from another experiment would mislead.
        show_text(grid_text(grid_of(settings)));
        take_form();
    });
}

void ExperimentPage::open_file(const std::filesystem::path& file) {
    backend_.start_task([file, page = QPointer(this)](const Workspace&, const Progress&) {
        return [page, text = grid_text(read_grid_file(file), read_text_file(file))] {
            if (!page) return;
            page->replace_draft([&] {
                page->show_text(text);
                page->take_text();
            });
        };
    });
}

ExperimentPage::Draft ExperimentPage::draft() const {
    Draft entered{{}, text_->toPlainText()};
    for (const auto* field : fields_) {
        if (!field->choices().empty()) entered.fields[field->parameter().key] = field->choices();
    }
    return entered;
}

void ExperimentPage::restore(const Draft& kept) {
    fields_.load(kept.fields);
    show_text(kept.text.toStdString());
    take_text();
    // The TOML text lacks any value that the form has refused, so restore the fields too.
    if (!is_readable_ || draft() == kept) return;
    fields_.load(kept.fields);
    take_form();
}

void ExperimentPage::replace_draft(const std::function<void()>& replace) {
    const auto earlier = draft();
    // The page chooses a dataset by itself, so a draft with only a dataset is not worth an undo
    // step.
    const bool is_untouched = earlier.fields.size() <= 1 && grid_.size() <= 1 &&
                              earlier.text == qt(grid_text(grid_of(first_settings(grid_))));
    replace();
    form_->forget_revealed();
    setCurrentIndex(1);
    if (is_untouched || draft() == earlier) return;
    backend_.actions().undo_stack().push(new Exchange(
        tr("replacing the experiment"),
        [this, other = earlier]() mutable { restore(std::exchange(other, draft())); }));
    emit draft_replaced();
}

void ExperimentPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    // A search may have ended meanwhile.
    if (is_readable_ && !grid_.empty()) plan();
}

void ExperimentPage::take_form() {
    try {
        const auto grid = fields_.grid();
        if (std::exchange(grid_, grid) != grid) plan_->clear_dry_run();
        show_text(grid_text(grid_, text_->toPlainText().toStdString()));
        plan();
    } catch (const InputError& error) {
        is_readable_ = false;
        refuse(error);
    }
}

void ExperimentPage::take_text() {
    if (is_writing_text_) return;
    try {
        grid_ = parse_grid(text_->toPlainText().toStdString(), "TOML");
        plan_->clear_dry_run();
        mark_text_line(0);
        fields_.load(grid_);
        plan();
    } catch (const TomlError& error) {
        is_readable_ = is_valid_ = false;
        mark_text_line(error.line());
        plan_->show_fault(message_text(describe(error)));
        enable_buttons();
    }
}

void ExperimentPage::show_text(const std::string& text) {
    mark_text_line(0);
    if (qt(text) == text_->toPlainText()) return;
    const QScopedValueRollback guard(is_writing_text_, true);
    // Through a cursor, so that Ctrl+Z brings the earlier text back.
    QTextCursor all(text_->document());
    all.select(QTextCursor::Document);
    all.insertText(qt(text));
}

void ExperimentPage::mark_text_line(int line) {
    // Disable the form while the text has an error, since editing the form would overwrite the
    // text.
    form_->setEnabled(line == 0);
    QList<QTextEdit::ExtraSelection> marks;
    if (line > 0) {
        auto& mark = marks.emplace_back();
        mark.cursor = QTextCursor(text_->document()->findBlockByNumber(line - 1));
        mark.format.setBackground(colors::faded(colors::vermilion, 0.25));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    text_->setExtraSelections(marks);
}

void ExperimentPage::plan() {
    is_readable_ = true;
    for (auto* editor : fields_) editor->set_fault({});
    try {
        const auto outcome = plan_->show_grid(grid_);
        fields_.show_values(outcome.first);
        form_->show_only([&](const Parameter& entry) {
            // Giving one of these chooses the sampler.
            const bool chooses_sampler =
                !grid_.contains("sampler") && is_one_of(entry.key, {"neighbors", "batch_size"});
            return outcome.configs.empty() || chooses_sampler ||
                   std::ranges::any_of(outcome.configs, [&](const Config& config) {
                       return entry.matters_in(config) &&
                              has_effect_on(backend_.chosen_dataset(config.dataset), entry.key);
                   });
        });
        train_->setText(outcome.runs > 1 ? tr("Queue %1 runs").arg(outcome.runs) : tr("Train"));
        is_valid_ = true;
        enable_buttons();
    } catch (const InputError& error) {
        refuse(error);
    }
}

void ExperimentPage::refuse(const InputError& error) {
    if (const auto* editor = fields_.blame(error)) form_->reveal(editor->parameter().key);
    plan_->show_fault(message_text(describe(error)));
    is_valid_ = false;
    enable_buttons();
}

void ExperimentPage::enable_buttons() {
    for (auto* button : {train_, copy_, tune_, search_}) button->setEnabled(is_valid_);
    dry_run_->setEnabled(is_valid_ && !is_dry_running_);
}

void ExperimentPage::start_dry_run() {
    const auto set_running = [page = QPointer(this)](bool is_running) {
        if (!page) return;
        page->is_dry_running_ = is_running;
        page->enable_buttons();
    };
    set_running(true);
    plan_->clear_dry_run();
    if (std::ranges::any_of(backend_.runs(), &RunRecord::is_under_way))
        plan_->add_dry_run_result("⚠  " + tr("Other runs are training, which slows this one."));
    backend_.actions().dry_run(
        grid_,
        [page = QPointer(this), measured = grid_](const QString& result) {
            if (page && page->grid_ == measured) page->plan_->add_dry_run_result(result);
        },
        [=] { set_running(false); });
}

}  // namespace edgewise::ui
