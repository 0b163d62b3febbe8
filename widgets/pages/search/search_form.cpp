#include "widgets/pages/search/search_form.h"

#include <QGridLayout>
#include <QIntValidator>
#include <QLineEdit>

#include "core/runs/search/search_planner.h"
#include "core/runs/search/search_request.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

SearchForm::SearchForm(Backend& backend)
    : backend_(backend),
      budget_(new QLineEdit),
      trials_(new QLineEdit),
      ranges_(new QLineEdit),
      plan_(new ElidingLabel("search_space")),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), search_command(request_)); })),
      search_(make_button("start_search", tr("Search", "a button"), this,
                          [this] { backend_.actions().search(request_); })) {
    as_primary(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(title_row(this, tr("Search", "a page"), plan_, {copy_, search_}));
    layout->addLayout(make_fields());
    connect(&backend, &Backend::datasets_changed, this,
            [this] { fields_.offer_datasets(backend_.datasets()); });
}

QLayout* SearchForm::make_fields() {
    auto* grid = fields_.add_row({"dataset", "metric", "split"});
    const auto add = [&](QLineEdit* edit, const char* name, const QString& title, int stretch) {
        const int column = grid->columnCount();
        auto* label = plain_label(title);
        label->setBuddy(edit);
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        grid->addWidget(label, 0, column);
        grid->addWidget(edit, 1, column);
        grid->setColumnStretch(column, stretch);
        connect(edit, &QLineEdit::textEdited, this, &SearchForm::validate);
    };
    add(budget_, "budget", tr("Budget"), 1);
    add(trials_, "most_trials", tr("Most trials"), 1);
    add(ranges_, "ranges", tr("Settings to fix or vary"), 4);
    budget_->setToolTip(tr("How long the whole search may take, such as 90s, 10m or 2h"));
    trials_->setPlaceholderText(tr("no limit"));
    trials_->setValidator(new QIntValidator(1, most_search_trials, trials_));
    ranges_->setPlaceholderText(tr("such as %1").arg("model=gcn lr=1e-4..1e-1:log hidden=64,128"));
    return grid;
}

void SearchForm::load(const Grid& grid) {
    Settings own;
    std::vector<std::string> others;
    for (const auto& entry : grid) {
        const auto& [key, values] = entry;
        if (fields_.find(key) != nullptr) {
            own[key] = values.front();
        } else if (!is_one_of(key, {"splits", "trials", "trial_steps", "search", "stop_after"})) {
            others.push_back(key + "=" + SettingRange(key, values).text());
        }
    }
    fields_.load(own);
    ranges_->setText(qt(join(others, " ")));
    validate();
}

SearchRequest SearchForm::entered_request() const {
    SearchRequest request{grid_of(fields_.choices())};
    add_ranges(request.settings, ranges_->text().toStdString());
    if (const auto budget = budget_->text().trimmed(); !budget.isEmpty())
        request.budget_seconds = parse_budget(budget.toStdString());
    request.trials = trials_->text().toLongLong();
    return checked_request(request);
}

void SearchForm::validate() {
    budget_->setPlaceholderText(trials_->text().isEmpty() ? "10m" : tr("no limit"));
    bool is_valid = false;
    try {
        const auto request = entered_request();
        const ModelSpace space(
            request, backend_.chosen_dataset(first_settings(request.settings)["dataset"]));
        fields_.show_values(space.starts().front().config);

        plan_->setText(
            tr("Varies %1 settings: %2").arg(space.ranges().size()).arg(qt(space.text("  "))));
        request_ = request;
        is_valid = true;
    } catch (const InputError& error) {
        if (dynamic_cast<const SettingError*>(&error) != nullptr) fields_.blame(error);
        plan_->setText("✕  " + message_text(describe(error)));
    }
    search_->setEnabled(is_valid);
    copy_->setEnabled(is_valid);
}

}  // namespace edgewise::ui
