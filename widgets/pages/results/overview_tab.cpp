#include "widgets/pages/results/overview_tab.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

#include "core/runs/results/row_scores.h"
#include "widgets/support/run_actions.h"

namespace edgewise::ui {

OverviewTab::OverviewTab(Backend& backend)
    : ResultTab(backend),
      backend_(backend),
      baselines_(new SortedTable("baselines", tr("The run and its baselines"))),
      verdict_(paragraph()),
      bars_(new ChartPlot(tr("The run and its baselines"))),
      train_(make_button("train_baselines", tr("Train the baselines"), this,
                         [this] {
                             train_->setEnabled(false);
                             backend_.actions().train_baselines(baselines(),
                                                                [button = QPointer(train_)] {
                                                                    if (button)
                                                                        button->setEnabled(true);
                                                                });
                         })),
      details_title_(heading({}, TextSize::Section)),
      details_(new SortedTable("class_scores", tr("Scores in detail"))) {
    verdict_->setObjectName("baseline_verdict");
    verdict_->setAlignment(Qt::AlignTop);
    auto* table = baselines_->view();
    table->setFixedHeight(5 * table->verticalHeader()->defaultSectionSize() + space::usual);
    table->horizontalHeader()->setStretchLastSection(true);
    details_->view()->horizontalHeader()->setStretchLastSection(true);

    auto* columns = new QWidget;
    auto* grid = new QGridLayout(columns);
    grid->setContentsMargins(0, space::tight, 0, 0);
    grid->setHorizontalSpacing(2 * space::page);
    grid->addLayout(
        row_of({heading(tr("Does the graph help?"), TextSize::Section), nullptr, train_}), 0, 0);
    grid->addWidget(table, 1, 0);
    grid->addWidget(verdict_, 2, 0);
    grid->addWidget(bars_, 3, 0);
    grid->addWidget(details_title_, 0, 1);
    grid->addWidget(details_->view(), 1, 1, 3, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(3, 1);
    fill_with(columns);

    connect(&backend, &Backend::runs_changed, this, [this] {
        if (subject().outcomes) show_baselines();
    });
    connect(details_, &SortedTable::chosen, this, &OverviewTab::choose_class);
}

void OverviewTab::refresh(bool /*is_new_run*/) {
    show_baselines();
    details_title_->setText(subject().part->classes.empty() ? tr("Scores") : tr("Scores by class"));
    details_->view()->clearSelection();
    details_->show_table(detail_table(outcomes(), *subject().part));
}

std::vector<Baseline> OverviewTab::baselines() const {
    return baselines_of(outcomes().run(), outcomes().dataset().info(), backend_.runs());
}

void OverviewTab::show_baselines() {
    const auto all = baselines();
    baselines_->show_table(baseline_table(outcomes().run(), all), {{{}, true}});
    bars_->show_chart(baseline_chart(outcomes().run(), all));
    const bool lacks_some = std::ranges::any_of(all, &Baseline::needs_training);
    train_->setVisible(lacks_some);
    auto text = qt(baseline_verdict(outcomes().run(), outcomes().dataset().info(), all));
    if (lacks_some)
        text += " " + tr("Train the baselines to see what the features alone give, and what the "
                         "graph alone gives.");
    verdict_->setText(text.trimmed());
}

void OverviewTab::choose_class(int row) {
    const auto& part = *subject().part;
    if (part.classes.empty()) return;
    const auto label = classes_by_size(part.classes).at(row);
    const auto& labels = outcomes().dataset().labels();
    Rows rows;
    std::ranges::copy_if(part.rows, std::back_inserter(rows), [&](NodeId each) {
        const auto truth = labels.of(outcomes().target(each));
        return labels.multi_label ? truth[label] == 1 : truth[0] == label;
    });
    emit rows_chosen(share(std::move(rows)), tr("Truly %1").arg(qt(part.classes[label].name)));
}

}  // namespace edgewise::ui
