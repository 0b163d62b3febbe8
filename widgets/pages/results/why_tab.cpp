#include "widgets/pages/results/why_tab.h"

#include <QHeaderView>
#include <QLabel>
#include <QSplitter>

namespace edgewise::ui {

WhyTab::WhyTab(Backend& backend)
    : ResultTab(backend),
      headline_(new ElidingLabel("why_headline")),
      summary_(new ElidingLabel("why_summary")),
      view_(new DrawingView("neighborhood", tr("The neighbourhood"))),
      columns_(new SortedTable("why_columns", tr("The columns that mattered most"))),
      neighbors_(new SortedTable("why_neighbors", tr("The nodes that mattered most"))) {
    headline_->setFont(std::unique_ptr<QLabel>(heading({}, TextSize::Section))->font());
    columns_->show_signed_bars(2);
    neighbors_->show_signed_bars(1);
    for (auto* table : {columns_, neighbors_})
        table->view()->horizontalHeader()->setStretchLastSection(true);
    auto* words = new QVBoxLayout;
    words->addWidget(headline_);
    words->addWidget(summary_);
    fill_with(stack_of(
        words, make_splitter("why_split", Qt::Horizontal,
                             {{view_, 28}, {columns_->view(), 23}, {neighbors_->view(), 25}})));
    words->setSpacing(space::tight);

    connect(&task(), &LatestTask::failed, this, [this](const QString& problem) {
        row_.reset();
        show_only("✕  " + problem);
    });
    connect(neighbors_, &SortedTable::activated, this, [this](int place) {
        // The last row may stand for all others.
        if (place >= std::ssize(shown_->neighbors)) return;
        if (const auto row = shown_->neighbors[place].row) explain_row(*row);
    });
    connect(view_, &DrawingView::activated, this, [this](std::int64_t node) {
        const auto row = outcomes().target_kind() == TargetKind::Nodes
                             ? outcomes().row_of(NodeId(node))
                             : std::nullopt;
        if (row) explain_row(*row);
    });
}

void WhyTab::refresh(bool is_new_run) {
    if (!is_new_run && shown_) return;
    row_.reset();
    show_only(tr("Choose a row in the table below."));
}

void WhyTab::show_only(const QString& message) {
    shown_.reset();
    for (auto* label : {headline_, summary_}) label->clear();
    for (auto* table : {columns_, neighbors_}) table->show_table(TextTable(1));
    view_->show_message(message);
}

void WhyTab::explain_row(NodeId row) {
    if (std::exchange(row_, row) == row) return;
    show_only(tr("Running the model without each column and neighbour of %1…")
                  .arg(qt(outcomes().id(row))));
    task().start(
        [of = subject().outcomes, row](const Workspace&, const Progress& progress) {
            return share(explain(*of, row, {}, progress));
        },
        [this](const Shared<Explanation>& explanation) { show_explanation(explanation); });
}

void WhyTab::show_explanation(const Shared<Explanation>& explanation) {
    constexpr std::size_t most_rows = 50;
    shown_ = explanation;
    headline_->setText(qt(shown_->headline));
    summary_->setText(qt(shown_->summary));
    view_->show_drawing(shown_->drawing);
    columns_->show_table(column_table(*shown_, most_rows));
    neighbors_->show_table(neighbor_table(outcomes(), *shown_, most_rows));
    columns_->view()->setVisible(!shown_->columns.empty());
    neighbors_->view()->setVisible(!shown_->neighbors.empty());

    // The tables get the width that they need, within limits, and the drawing gets the rest.
    const auto width_for = [this](QTableView* table) {
        auto* header = table->horizontalHeader();
        header->setStretchLastSection(false);
        table->resizeColumnsToContents();
        const int needed = header->length() + space::page + space::tight;
        header->setStretchLastSection(true);
        return table->isHidden() ? 0 : std::clamp(needed, width() / 4, width() * 3 / 8);
    };
    const int of_columns = width_for(columns_->view());
    const int of_neighbors = width_for(neighbors_->view());
    findChild<QSplitter*>()->setSizes(
        {width() - of_columns - of_neighbors - 2 * space::usual, of_columns, of_neighbors});
}

}  // namespace edgewise::ui
