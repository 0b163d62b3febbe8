#include "widgets/pages/experiment_page.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QScrollArea>

#include "core/experiment/placement_rules.h"
#include "core/experiment/resolve.h"
#include "core/launch/tuning_plan.h"
#include "core/tuner/binding.h"
#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/plots/pipeline_view.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

void show_field(ParameterField& editor, bool shown) {
    static_cast<QFormLayout*>(editor.parentWidget()->layout())->setRowVisible(&editor, shown);
}

}  // namespace

ExperimentPage::ExperimentPage(Backend& backend)
    : backend_(backend),
      plan_(paragraph()),
      pipeline_(new PipelineView),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), train_command(settings_)); })),
      tune_(
          make_button("open_tuner", tr("Tune…"), this, [this] { emit tuning_wanted(settings_); })),
      train_(make_button("train", tr("Train"), this, [this] { backend_.train(settings_); })) {
    addWidget(make_empty_page(
        tr("An experiment needs a dataset."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(make_content());
    connect(&backend, &Backend::datasets_changed, this, &ExperimentPage::update_datasets);
}

QWidget* ExperimentPage::make_content() {
    plan_->setObjectName("plan");
    plan_->setAlignment(Qt::AlignTop);
    plan_->setMinimumHeight(lines(this, 6));
    train_->setToolTip("Ctrl+Return");
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(make_form());
    auto* reset = make_button("reset_all", tr("Reset all"), this, [this] {
        load({{"dataset", fields_.find("dataset")->choice().value_or("")}});
    });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(row_of({heading(tr("Experiment")), nullptr, reset, copy_, tune_, train_}));
    layout->addWidget(scroller, 1);
    auto* foot = row_of({plan_, pipeline_});
    foot->setStretch(0, 1);
    foot->setAlignment(pipeline_, Qt::AlignTop);
    layout->addLayout(foot);
    return content;
}

QWidget* ExperimentPage::make_form() {
    // Two groups to a column, and then one more to each in turn.
    constexpr int groups_per_column = 2;
    std::array<QVBoxLayout*, 3> columns = {};
    auto* form = new QWidget;
    auto* layout = new QHBoxLayout(form);
    layout->setContentsMargins({});
    for (auto*& column : columns) {
        layout->addLayout(column = new QVBoxLayout, 1);
        column->addStretch();
    }
    std::size_t groups = 0;
    QFormLayout* rows = nullptr;
    for (std::string group; const auto& entry : parameters()) {
        if (std::exchange(group, entry.group) != entry.group) {
            const bool is_extra = groups >= groups_per_column * columns.size();
            auto* column =
                columns.at(is_extra ? groups % columns.size() : groups / groups_per_column);
            ++groups;
            auto* box = new QGroupBox(qt(entry.group));
            rows = new QFormLayout(box);
            column->insertWidget(column->count() - 1, box);
        }
        auto* editor = fields_.add(entry);
        rows->addRow(editor->label(), editor);
    }
    return form;
}

void ExperimentPage::load(const Settings& settings) {
    if (settings.empty()) return;
    fields_.load(settings);
    validate();
}

void ExperimentPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    // A search may have ended meanwhile.
    if (!backend_.datasets().empty()) validate();
}

void ExperimentPage::update_datasets() {
    setCurrentIndex(backend_.datasets().empty() ? 0 : 1);
    if (backend_.datasets().empty()) return;
    fields_.offer_datasets(backend_.datasets());
    validate();
}

void ExperimentPage::validate() {
    bool valid = false;
    try {
        auto settings = fields_.choices();
        show_plan(settings, backend_.chosen_dataset(settings["dataset"]));
        settings_ = settings;
        valid = true;
    } catch (const InputError& error) {
        if (auto* editor = fields_.blame(error)) show_field(*editor, true);
        plan_->setText("✕  " + qt(describe(error)));
    }
    train_->setEnabled(valid);
    copy_->setEnabled(valid);
    tune_->setEnabled(valid);
}

Config ExperimentPage::show_placement(Config config, const DatasetInfo& dataset) {
    const auto& machine = backend_.machine();
    // Other hosts have GPUs of their own.
    if (machine && config.hosts.empty())
        config.placement = choose_placement(config, dataset, room_in(machine->gpus, config.ranks))
                               .placement.name();
    pipeline_->setVisible(config.placement != "auto");
    if (config.placement != "auto")
        pipeline_->show_placement(placement_named(config.placement), config.has_features_on_disk());
    return config;
}

void ExperimentPage::show_plan(const Settings& settings, const DatasetInfo& dataset) {
    auto config = resolve_config(settings, dataset);
    const auto remembered = remembered_choice(
        backend_.settled_tunings(dataset.checksum, config.model), config, settings, dataset);
    if (remembered) apply_settings(remembered->choice, config);
    fields_.show_values(config);
    const auto placed = show_placement(config, dataset);
    for (auto* editor : fields_)
        show_field(*editor, editor->choice() || editor->parameter().matters_in(placed));
    auto sentences = describe_run(config, dataset);
    if (remembered) sentences.push_back(describe_remembered(remembered->run_name, config));
    if (config.trials > 0) {
        const auto space = plan_search(config, settings, dataset);
        sentences.push_back(describe_search(config, space));
    } else if (const auto& machine = backend_.machine()) {
        const auto binding = plan_binding(machine->topology, config);
        if (!binding.warning.empty()) sentences.push_back("⚠  " + binding.warning);
    }
    plan_->setText(qt(join(sentences, "\n")));
    const auto runs = config.seeds * config.splits;
    train_->setText(runs == 1 ? tr("Train") : tr("Train %1 runs").arg(runs));
    // A new text clears a button's shortcut.
    train_->setShortcut(QKeySequence("Ctrl+Return"));
}

}  // namespace edgewise::ui
