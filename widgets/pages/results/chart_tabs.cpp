#include "widgets/pages/results/chart_tabs.h"

#include <QHeaderView>
#include <QSplitter>

#include "core/runs/results/result_charts.h"

namespace edgewise::ui {
namespace {

/// A list of the user's names, which may be long.
QComboBox* make_list_of_names(const QString& name, const QString& accessible_name) {
    auto* list = make_list(name, accessible_name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(26);
    return list;
}

}  // namespace

CurvesTab::CurvesTab(Backend& backend)
    : ResultTab(backend),
      output_(make_list_of_names("curve_class", tr("The class or quantity"))),
      note_(new ElidingLabel("curve_note")),
      charts_(new ChartRow("curves")) {
    auto* controls = row_of({output_, note_});
    controls->setStretch(1, 1);
    fill_with(stack_of(controls, charts_));
    connect(output_, &QComboBox::activated, this, [this] { refresh(false); });
    connect(&task(), &LatestTask::failed, note_, &QLabel::setText);
}

void CurvesTab::refresh(bool is_new_run) {
    const auto& schema = outcomes().schema();
    if (is_new_run) {
        output_->clear();
        for (const auto label : classes_by_size(subject().part->classes))
            output_->addItem(qt(schema.class_names[label]), label);
        for (const auto& name : schema.target_names) output_->addItem(qt(name), output_->count());
        output_->setCurrentIndex(std::max(output_->findData(outcomes().positive_class()), 0));
        output_->setVisible(output_->count() > 1);
        charts_->show_charts({});
    }
    note_->setText(schema.class_names.empty() ? QString() : tr("This class against all others."));
    task().start(
        [about = subject(), output = output_->currentData().toInt()](const Workspace&,
                                                                     const Progress&) {
            return result_charts(*about.outcomes, about.part->role, output);
        },
        [this](const std::vector<Chart>& charts) { charts_->show_charts(charts); });
}

GroupsTab::GroupsTab(Backend& backend)
    : ResultTab(backend),
      slicing_(make_list_of_names("slicing", tr("What to group by"))),
      note_(new ElidingLabel("group_note")),
      chart_(new ChartRow("group_chart")),
      table_(new SortedTable("groups", tr("Scores by group"))) {
    auto* controls = row_of({slicing_, note_});
    controls->setStretch(1, 1);
    table_->view()->horizontalHeader()->setStretchLastSection(true);
    fill_with(stack_of(controls, make_splitter("groups_split", Qt::Horizontal,
                                               {{chart_, 42}, {table_->view(), 30}})));
    connect(slicing_, &QComboBox::activated, this, [this] { refresh(false); });
    connect(&task(), &LatestTask::failed, note_, &QLabel::setText);
    connect(table_, &SortedTable::chosen, this, [this](int row) {
        const auto& slice = shown_->slices.at(row);
        emit rows_chosen(part_of(shown_, slice.rows),
                         qt(shown_->slicing.title + ": " + slice.name));
    });
}

void GroupsTab::refresh(bool is_new_run) {
    if (is_new_run) {
        slicings_ = slicings_of(outcomes());
        slicing_->clear();
        for (const auto& slicing : slicings_) slicing_->addItem(qt(slicing.title));
        chart_->show_charts({});
    }
    table_->show_table(TextTable(1));
    note_->setText(tr("Scoring…"));
    task().start(
        [about = subject(), slicing = slicings_.at(slicing_->currentIndex())](
            const Workspace&, const Progress& progress) {
            return share(break_down(*about.outcomes, about.part->role, slicing, progress));
        },
        [this](const Shared<Breakdown>& breakdown) {
            shown_ = breakdown;
            note_->setText(tr("Click a group in the table to list its cases."));
            table_->show_table(breakdown_table(outcomes(), *shown_));
            chart_->show_charts({breakdown_chart(outcomes(), *shown_)});
        });
}

}  // namespace edgewise::ui
