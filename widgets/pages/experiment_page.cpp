#include "widgets/pages/experiment_page.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QScrollArea>

#include "core/experiment/resolve.h"
#include "core/launch/tuning_plan.h"
#include "core/tuner/binding.h"
#include "core/workspace/summaries.h"
#include "widgets/controls.h"
#include "widgets/pages/parameter_field.h"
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
        load({{"dataset", field("dataset").choice().value_or("")}});
    });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(row_of({heading(tr("Experiment")), nullptr, reset, copy_, tune_, train_}));
    layout->addWidget(scroller, 1);
    layout->addWidget(plan_);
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
    for (const auto& entry : parameters()) {
        if (fields_.empty() || fields_.back()->parameter().group != entry.group) {
            const bool is_extra = groups >= groups_per_column * columns.size();
            auto* column =
                columns.at(is_extra ? groups % columns.size() : groups / groups_per_column);
            ++groups;
            auto* box = new QGroupBox(qt(entry.group));
            rows = new QFormLayout(box);
            column->insertWidget(column->count() - 1, box);
        }
        auto* editor = fields_.emplace_back(new ParameterField(entry));
        rows->addRow(editor->label(), editor);
        connect(editor, &ParameterField::edited, this, &ExperimentPage::validate);
    }
    return form;
}

ParameterField& ExperimentPage::field(const std::string& key) const {
    return *fields_.at(&parameter(key) - parameters().data());
}

void ExperimentPage::load(const Settings& settings) {
    if (settings.empty()) return;
    for (auto* editor : fields_) {
        const auto chosen = settings.find(editor->parameter().key);
        editor->set_choice(chosen == settings.end() ? std::nullopt : std::optional(chosen->second));
    }
    validate();
}

void ExperimentPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    // A search may have ended meanwhile.
    if (!backend_.datasets().empty()) validate();
}

void ExperimentPage::update_datasets() {
    std::vector<std::string> names;
    for (const auto& info : backend_.datasets()) names.push_back(info.name);
    setCurrentIndex(names.empty() ? 0 : 1);
    if (names.empty()) return;
    auto& dataset = field("dataset");
    const auto chosen = dataset.choice().value_or("");
    dataset.set_options(names);
    dataset.set_choice(backend_.dataset(chosen) != nullptr ? chosen : names.front());
    validate();
}

void ExperimentPage::validate() {
    for (auto* editor : fields_) editor->set_at_fault(false);
    bool valid = false;
    try {
        Settings settings;
        for (const auto* editor : fields_) {
            if (const auto& choice = editor->choice())
                add_setting(settings, editor->parameter().key, *choice);
        }
        show_plan(settings, backend_.chosen_dataset(settings["dataset"]));
        settings_ = settings;
        valid = true;
    } catch (const InputError& error) {
        const auto* setting = dynamic_cast<const SettingError*>(&error);
        auto& editor = field(setting != nullptr ? setting->key() : "dataset");
        editor.set_at_fault(true);
        show_field(editor, true);
        plan_->setText("✕  " + qt(describe(error)));
    }
    train_->setEnabled(valid);
    copy_->setEnabled(valid);
    tune_->setEnabled(valid);
}

void ExperimentPage::show_plan(const Settings& settings, const DatasetInfo& dataset) {
    auto config = resolve_config(settings, dataset);
    const auto remembered = remembered_choice(
        backend_.settled_tunings(dataset.checksum, config.model), config, settings, dataset);
    if (remembered) apply_settings(remembered->choice, config);
    for (auto* editor : fields_) {
        editor->set_preset_value(editor->parameter().text(config));
        show_field(*editor, editor->choice() || editor->parameter().matters_in(config));
    }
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
