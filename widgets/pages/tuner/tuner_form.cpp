#include "widgets/pages/tuner/tuner_form.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/experiment/settings/resolve.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

TunerForm::TunerForm(Backend& backend)
    : backend_(backend),
      plan_(paragraph()),
      drop_others_(make_button("drop_others", tr("Forget these"), this,
                               [this] {
                                   others_.clear();
                                   validate();
                               })),
      copy_(make_copy_command_button(this,
                                     [this] {
                                         return command_in(backend_.workspace_root(),
                                                           train_command(settings_, "tune"));
                                     })),
      tune_(make_button("tune", tr("Tune"), this,
                        [this] { backend_.actions().queue(grid_of(settings_)); })) {
    plan_->setObjectName("search_plan");
    as_primary(tune_);
    auto* top = title_row(this, tr("Tuner"), plan_, {drop_others_, copy_, tune_});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addLayout(make_fields());
    connect(&backend, &Backend::datasets_changed, this,
            [this] { fields_.offer_datasets(backend_.datasets()); });
}

QGridLayout* TunerForm::make_fields() {
    auto* grid = fields_.add_row(
        {"dataset", "model", "sampler", "epochs", "trials", "trial_steps", "memory_limit"});
    auto* of_cores = row_of({heading(tr("Values to try:"), TextSize::Body)});
    auto* of_placement = new QHBoxLayout;
    for (const auto& entry : axis_catalogue()) {
        const auto& [key, label, values] = axes_.emplace_back(
            AxisField{entry.key, plain_label(qt(parameter(entry.key).label)), new QLineEdit});
        values->setObjectName(qt("try_" + key));
        values->setAccessibleName(tr("Values to try for %1").arg(label->text()));
        values->setToolTip(tr("Values and ranges, such as 1-4,8"));
        label->setBuddy(values);
        auto* row = parameter(key).group == parameter("placement").group ? of_placement : of_cores;
        row->setSpacing(lines(this, 0.5));
        row->addWidget(label);
        row->addWidget(values, parameter(key).choices.empty() ? 1 : 2);
        connect(values, &QLineEdit::textEdited, this, &TunerForm::validate);
    }
    grid->setRowMinimumHeight(2, lines(this, 0.2));
    grid->addLayout(of_cores, 3, 0, 1, -1);
    grid->addLayout(of_placement, 4, 0, 1, -1);
    return grid;
}

void TunerForm::load(const Settings& settings) {
    others_ = fields_.load(settings);
    const auto take = [&](const std::string& key) {
        auto node = others_.extract(key);
        return node ? std::optional(node.mapped()) : std::nullopt;
    };
    for (const auto& axis : axes_) {
        // The cache size also puts the features on disk, so it stays a setting whatever sizes are
        // tried.
        axis.values->setText(qt(axis.key == "feature_cache" ? "" : take(axis.key).value_or("")));
    }
    const auto search = take("search").value_or("");
    try {
        for (const auto& named : parse_axes(search))
            std::ranges::find(axes_, named.key, &AxisField::key)
                ->values->setText(qt(values_text(named)));
    } catch (const InputError&) {
        // The Experiment page may pass on an invalid search. Keep it, so that `validate` reports
        // it.
        others_["search"] = search;
    }
    for (const auto* key : {"seeds", "splits"}) others_.erase(key);
    validate();
}

Settings TunerForm::entered_settings() const {
    auto settings = fields_.choices(others_);
    std::vector<std::string> named;
    for (const auto& axis : axes_) {
        const auto text = axis.values->text().trimmed();
        if (!text.isEmpty()) named.push_back(axis.key + "=" + text.toStdString());
    }
    if (!named.empty()) settings["search"] = join(named, " ");
    return with_trials(settings);
}

void TunerForm::validate() {
    drop_others_->setVisible(!others_.empty());
    bool valid = false;
    try {
        auto settings = entered_settings();
        show_plan(settings, backend_.chosen_dataset(settings["dataset"]));
        settings_ = settings;
        valid = true;
    } catch (const InputError& error) {
        fields_.blame(error);
        plan_->setText("✕  " + message_text(describe(error)));
    }
    tune_->setEnabled(valid);
    copy_->setEnabled(valid);
}

void TunerForm::show_plan(const Settings& settings, const DatasetInfo& dataset) {
    auto config = resolve_config(settings, dataset);
    fields_.show_values(config);
    const auto space = plan_search(config, settings, dataset);
    for (const auto& [key, label, values] : axes_) {
        const auto axis = std::ranges::find(space.axes(), key, &SearchAxis::key);
        const bool matters = axis != space.axes().end();
        const bool is_offered =
            matters || (key == "feature_cache" && config.has_features_on_disk());
        label->setVisible(is_offered);
        values->setVisible(is_offered);
        if (matters && values->text().isEmpty()) values->setPlaceholderText(qt(values_text(*axis)));
    }
    auto plan = tr("Configurations that fit: %1.").arg(qt(grouped(space.size())));
    if (!others_.empty()) {
        const auto words = train_command(others_);
        plan += " " + tr("With %1").arg(message_text(join(std::span(words).subspan(2), " ")));
    }
    plan_->setText(plan);
}

}  // namespace edgewise::ui
