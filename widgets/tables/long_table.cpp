#include "widgets/tables/long_table.h"

#include <QHeaderView>

#include "core/data/exploration/row_search.h"
#include "core/figures/chart.h"
#include "widgets/controls/controls.h"

namespace edgewise::ui {

class RowListModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const LongTable::Source& source() const { return source_; }
    NodeId row_at(int place) const { return rows_[place]; }

    void show(LongTable::Source source, std::vector<NodeId> rows) {
        beginResetModel();
        source_ = std::move(source);
        rows_ = std::move(rows);
        const auto first_rows = std::span(rows_).first(std::min<std::size_t>(rows_.size(), 30));
        holds_numbers_.assign(source_.headings.size(), false);
        for (int column = 1; column < columnCount({}); ++column) {
            holds_numbers_[column] = std::ranges::all_of(first_rows, [&](NodeId row) {
                const auto cell = source_.cell(row, column);
                return cell.empty() || leading_number(cell);
            });
        }
        endResetModel();
    }
    void set_finder(decltype(LongTable::Source::find) find) { source_.find = std::move(find); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(source_.headings.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool is_heading = orientation == Qt::Horizontal && role == Qt::DisplayRole &&
                                section >= 0 && section < columnCount({});
        return is_heading ? qt(source_.headings[section]) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr std::size_t longest_cell = 48;
        if (!index.isValid() ||
            (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::TextAlignmentRole))
            return {};
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter |
                       (holds_numbers_[index.column()] ? Qt::AlignRight : Qt::AlignLeft));
        const auto cell = source_.cell(rows_[index.row()], index.column());
        return role == Qt::ToolTipRole ? plain_tip(qt(cell)) : qt(abridged(cell, longest_cell));
    }

private:
    LongTable::Source source_;
    std::vector<NodeId> rows_;
    std::vector<bool> holds_numbers_;
};

LongTable::LongTable(Backend& backend, const QString& name, const QString& accessible_name,
                     const QString& search_hint)
    : model_(new RowListModel(this)),
      view_(make_table_view(name, accessible_name, model_)),
      search_(new QLineEdit),
      count_(new ElidingLabel(name + "_count")),
      controls_(row_of({search_, count_})),
      task_(backend) {
    search_->setObjectName(name + "_search");
    search_->setAccessibleName(search_hint);
    search_->setPlaceholderText(search_hint);
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(lines(this, 18));
    controls_->setStretch(0, 1);
    controls_->setStretch(1, 1);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLayout(row_of({stack_of(controls_, view_)}));
    layout()->setContentsMargins({});

    typing_.setSingleShot(true);
    typing_.setInterval(150);
    connect(search_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, &LongTable::search);
    connect(view_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            &LongTable::search);
    connect(&task_, &LatestTask::failed, count_, &QLabel::setText);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const auto row = current_row()) emit chosen(*row);
    });
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit activated(model_->row_at(index.row())); });
}

void LongTable::show_source(Source source) {
    model_->show(std::move(source), {});
    const QSignalBlocker not_by_user(view_->horizontalHeader());
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    search();
}

void LongTable::refine(decltype(Source::find) find) {
    model_->set_finder(std::move(find));
    search();
}

std::optional<NodeId> LongTable::current_row() const {
    const auto selected = view_->selectionModel()->selectedRows();
    return selected.isEmpty() ? std::nullopt
                              : std::optional(model_->row_at(selected.front().row()));
}

void LongTable::search() {
    // Qt's header keeps a record for every row.
    constexpr std::size_t most_rows = 100'000;
    task_.cancel();
    if (!model_->source().find) return;
    const auto* header = view_->horizontalHeader();
    Query query{
        search_->text().toStdString(), {}, header->sortIndicatorOrder() == Qt::DescendingOrder};
    if (header->sortIndicatorSection() >= 0 && header->sortIndicatorSection() < header->count())
        query.order = header->sortIndicatorSection();
    count_->setText(tr("Searching…"));
    task_.start(
        [query, find = model_->source().find](const Workspace&, const Progress& progress) {
            return share(find(query, progress));
        },
        [=, this](const Shared<std::vector<NodeId>>& rows) {
            const auto shown = std::min(rows->size(), most_rows);
            model_->show(model_->source(), {rows->begin(), rows->begin() + std::ptrdiff_t(shown)});
            const auto all = qt(grouped(std::ssize(*rows)));
            count_->setText(
                shown < rows->size()
                    ? tr("The first %1 of %2 rows").arg(qt(grouped(std::int64_t(shown))), all)
                    : tr("Rows: %1").arg(all));
            emit filled();
        });
}

}  // namespace edgewise::ui
