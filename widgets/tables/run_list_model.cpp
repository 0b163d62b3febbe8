#include "widgets/tables/run_list_model.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "widgets/support/theme.h"

namespace edgewise::ui {

RunListModel::RunListModel(FindRun find_run, std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), find_run_(std::move(find_run)), columns_(std::move(columns)) {}

int RunListModel::column_of(const QString& key) const {
    return int(std::ranges::find(columns_, key, &Column::key) - columns_.begin());
}

bool RunListModel::show_runs(std::vector<RunId> ids) {
    sort_ids(ids);
    bool has_others = false;
    if (ids != ids_) {
        has_others = remove_all_but(ids);
        has_others = add_missing(ids) || has_others;
        reorder(std::move(ids));
    }
    if (!ids_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    return has_others;
}

void RunListModel::sort(int column, Qt::SortOrder order) {
    sort_column_ = column;
    sort_order_ = order;
    show_runs(ids_);
}

void RunListModel::sort_ids(std::vector<RunId>& ids) const {
    if (sort_column_ < 0) return;
    std::vector<std::tuple<double, QString, RunId>> keys;
    keys.reserve(ids.size());
    for (const RunId id : ids) {
        // The first column is the run's name, which sorts by the run's ID.
        const auto* run = sort_column_ > 0 ? find_run_(id) : nullptr;
        const auto cell = run != nullptr ? columns_.at(sort_column_).cell(*run) : Cell();
        keys.emplace_back(cell.number.toDouble(), cell.number.isValid() ? QString() : cell.text,
                          id);
    }
    std::ranges::sort(keys);
    if (sort_order_ == Qt::DescendingOrder) std::ranges::reverse(keys);
    std::ranges::transform(keys, ids.begin(), [](const auto& key) { return std::get<RunId>(key); });
}

bool RunListModel::remove_all_but(const std::vector<RunId>& ids) {
    const std::unordered_set kept(ids.begin(), ids.end());
    // Move the rows to the end first, since views are slow to remove many separate ranges.
    auto order = ids_;
    const auto gone =
        std::ranges::stable_partition(order, [&](RunId id) { return kept.contains(id); });
    if (gone.empty()) return false;
    const int remaining = int(order.size() - gone.size());
    reorder(order);
    beginRemoveRows({}, remaining, rowCount() - 1);
    ids_.resize(remaining);
    endRemoveRows();
    return true;
}

bool RunListModel::add_missing(const std::vector<RunId>& ids) {
    if (ids.size() == ids_.size()) return false;
    const std::unordered_set present(ids_.begin(), ids_.end());
    beginInsertRows({}, rowCount(), int(ids.size()) - 1);
    std::ranges::copy_if(ids, std::back_inserter(ids_),
                         [&](RunId id) { return !present.contains(id); });
    endInsertRows();
    return true;
}

void RunListModel::reorder(std::vector<RunId> ids) {
    if (ids == ids_) return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::unordered_map<RunId, int> rows;
    for (int row = 0; const RunId id : ids) rows[id] = row++;
    const auto before = persistentIndexList();
    QModelIndexList after;
    for (const auto& old : before) after << index(rows.at(ids_[old.row()]), old.column());
    ids_ = std::move(ids);
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

QVariant RunListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return columns_.at(section).title;
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    const auto* run = index.isValid() ? run_at(index.row()) : nullptr;
    if (run == nullptr) return {};
    const auto& cell = columns_[index.column()].cell;
    if (role == Qt::DisplayRole) return cell(*run).text;
    if (role == Qt::TextAlignmentRole) return cell(*run).alignment();
    if (role == Qt::ToolTipRole)
        return plain_tip(index.column() == 0 ? qt(run->annotations.notes) : cell(*run).text);
    if (role == Qt::DecorationRole && index.column() == 0)
        return style_icon(run->annotations.style);
    return {};
}

}  // namespace edgewise::ui
