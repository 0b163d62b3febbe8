#include "widgets/pages/experiment/experiment_plan.h"

#include "core/experiment/settings/description.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/tuning_plan.h"
#include "widgets/controls/controls.h"
#include "widgets/plots/pipeline_view.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ExperimentPlan::ExperimentPlan(Backend& backend)
    : backend_(backend),
      count_(heading({}, TextSize::Section)),
      memory_(paragraph()),
      dry_run_(paragraph()),
      plan_(paragraph()),
      pipeline_(new PipelineView) {
    count_->setObjectName("run_count");
    count_->setWordWrap(true);
    memory_->setObjectName("memory_estimate");
    dry_run_->setObjectName("dry_run_result");
    dry_run_->setFrameShape(QFrame::StyledPanel);
    dry_run_->setIndent(lines(this, 0.3));
    plan_->setObjectName("plan");
    pipeline_->setMinimumWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(lines(this, 0.7));
    for (QWidget* part :
         std::initializer_list<QWidget*>{count_, memory_, dry_run_, plan_, pipeline_})
        layout->addWidget(part);
    layout->addStretch();
    clear_dry_run();
}

Config ExperimentPlan::checked_config(const Settings& settings,
                                      std::vector<std::string>& sentences) const {
    const auto& dataset = backend_.chosen_dataset(settings.at("dataset"));
    auto config = resolve_config(settings, dataset);
    const auto remembered = remembered_choice(
        backend_.settled_tunings(dataset.checksum, config.model), config, settings, dataset);
    if (remembered) apply_settings(remembered->choice, config);
    std::ranges::copy(describe_run(config, dataset), std::back_inserter(sentences));
    if (remembered) sentences.push_back(describe_remembered(remembered->run_name, config));
    if (config.trials > 0) {
        auto searched = config;
        sentences.push_back(describe_search(config, plan_search(searched, settings, dataset)));
    } else if (const auto& machine = backend_.machine()) {
        const auto binding = plan_binding(machine->topology, config);
        if (!binding.warning.empty()) sentences.push_back("⚠  " + binding.warning);
    }
    return config;
}

Config ExperimentPlan::placed(Config config) const {
    const auto& machine = backend_.machine();
    // Other hosts have GPUs of their own.
    if (machine && config.hosts.empty()) {
        const auto dataset = backend_.chosen_dataset(config.dataset);
        const auto too_small = obstacle_of_size(config, dataset);
        const auto room =
            too_small.empty() ? room_in(machine->gpus, config.ranks) : GpuRoom{too_small};
        config.placement = choose_placement(config, dataset, room).placement.name();
    }
    return config;
}

ExperimentPlan::Outcome ExperimentPlan::show_grid(const Grid& grid) {
    // No dataset has an empty name, so this throws.
    if (!grid.contains("dataset")) backend_.chosen_dataset({});
    for (const auto& name : grid.at("dataset")) {
        if (backend_.dataset(name) != nullptr) continue;
        show_only(tr("%1 is not in the workspace yet. It is imported, and the settings are "
                     "checked, when you queue the runs.")
                      .arg(qt(name)));
        return {};
    }
    Outcome outcome;
    MemoryEstimate largest;
    std::vector<std::string> first_sentences;
    for (const auto& settings : combinations(grid, [this](const Settings& chosen) {
             return backend_.chosen_dataset(chosen.at("dataset"));
         })) {
        std::vector<std::string> sentences;
        const auto config = checked_config(settings, sentences);
        if (outcome.configs.empty())
            std::tie(outcome.first, first_sentences) = std::tie(config, sentences);
        outcome.configs.push_back(placed(config));
        check_run_count(outcome.runs += config.seeds * config.splits);
        const auto estimate = estimate_memory(config, backend_.chosen_dataset(config.dataset));
        largest = std::ranges::max(largest, estimate, {}, &MemoryEstimate::total);
    }

    const auto configs = std::ssize(outcome.configs);
    count_->setText(tr("Configurations: %1. Runs: %2.").arg(configs).arg(outcome.runs));
    auto memory =
        tr("Memory, calculated from shapes: about %1, of which %2 per rank.")
            .arg(qt(readable_bytes(largest.total())), qt(readable_bytes(largest.rank_bytes)));
    if (const auto& machine = backend_.machine();
        machine && largest.total() > machine->hardware.memory_bytes)
        memory +=
            "\n⚠  " +
            tr("This machine has %1.").arg(qt(readable_bytes(machine->hardware.memory_bytes)));
    memory_->setText(memory);
    if (configs > 1)
        first_sentences.insert(first_sentences.begin(),
                               edgewise::tr("The first, %1:", place_in_grid(outcome.first, grid)));
    plan_->setText(message_text(join(first_sentences, "\n\n")));
    const auto& shown = outcome.configs.front();
    for (auto* label : {count_, memory_}) label->show();
    pipeline_->setVisible(shown.placement != "auto");
    if (shown.placement != "auto")
        pipeline_->show_placement(placement_named(shown.placement), shown.has_features_on_disk());
    return outcome;
}

void ExperimentPlan::show_only(const QString& text) {
    plan_->setText(text);
    for (QWidget* part : std::initializer_list<QWidget*>{count_, memory_, pipeline_}) part->hide();
}

void ExperimentPlan::clear_dry_run() {
    dry_run_->clear();
    dry_run_->hide();
}

void ExperimentPlan::add_dry_run_result(const QString& result) {
    dry_run_->setText((dry_run_->text() + "\n\n" + result).trimmed());
    dry_run_->show();
}

}  // namespace edgewise::ui
