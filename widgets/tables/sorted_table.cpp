#include "widgets/tables/sorted_table.h"

#include <QPainter>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/tables/tables.h"

namespace edgewise::ui {
namespace {

class SignedBarDelegate : public PaddedDelegate {
public:
    SignedBarDelegate(int columns, QObject* parent) : PaddedDelegate(parent), columns_(columns) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        PaddedDelegate::paint(painter, option, index);
        const double own = signed_number(index);
        if (own == 0) return;
        double largest = 0;
        for (int row = 0; row < index.model()->rowCount(); ++row) {
            for (int column = first_column(index); column < index.model()->columnCount(); ++column)
                largest = std::max(largest, std::abs(signed_number(index.sibling(row, column))));
        }
        auto bar = option.rect.adjusted(2, 3, -2, -3);
        bar.setLeft(bar.right() - qRound(bar.width() * std::abs(own) / largest));
        painter->fillRect(bar, colors::faded(own > 0 ? colors::orange : colors::sky, 0.4));
    }

private:
    int first_column(const QModelIndex& index) const {
        return index.model()->columnCount() - columns_;
    }
    double signed_number(const QModelIndex& index) const {
        return index.column() < first_column(index) ? 0 : index.data(sort_role).toDouble();
    }

    int columns_;
};

}  // namespace

SortedTable::SortedTable(const QString& name, const QString& accessible_name)
    : model_(new TextTableModel(this)),
      sorted_(sortable(model_)),
      view_(make_table_view(name, accessible_name, sorted_)) {
    setParent(view_);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    emit chosen(sorted_->mapToSource(selected.indexes().front()).row());
            });
    connect(view_, &QTableView::activated, this, [this] { emit activated(current_row()); });
}

int SortedTable::current_row() const {
    return sorted_->mapToSource(view_->currentIndex()).row();
}

void SortedTable::show_signed_bars(int columns) {
    view_->setItemDelegate(new SignedBarDelegate(columns, view_));
}

}  // namespace edgewise::ui
