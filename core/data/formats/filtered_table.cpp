#include "core/data/formats/filtered_table.h"

namespace edgewise {

FilteredTable::FilteredTable(std::shared_ptr<const Table> whole, bool has_header,
                             std::size_t column, std::string value, const Progress& progress)
    : Table(whole->file()), whole_(std::move(whole)), column_(column), value_(std::move(value)) {
    traits_ = whole_->traits();
    if (has_header) sample_.push_back(whole_->sample().front());
    bool has_room = true;
    read(has_header, {[&](const TableRow& row) { has_room = has_room && add_to_sample(row); }},
         progress);
}

void FilteredTable::read(bool skip_first_row, const Visitors& visit,
                         const Progress& progress) const {
    const auto visit_if_wanted = [&](const TableRow& row) {
        if (row.cells[column_] == value_) visit.row(row);
    };
    whole_->read(skip_first_row, {visit_if_wanted}, progress);
}

}  // namespace edgewise
