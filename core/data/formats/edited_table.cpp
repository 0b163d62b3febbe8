#include "core/data/formats/edited_table.h"

namespace edgewise {

EditedTable::EditedTable(std::shared_ptr<const Table> whole, bool has_header, Edit edit,
                         const Progress& progress, const std::string& added_heading)
    : Table(whole->file()), whole_(std::move(whole)), edit_(std::move(edit)) {
    traits_ = whole_->traits();
    if (has_header) sample_.push_back(whole_->sample().front());
    if (has_header && !added_heading.empty()) sample_.front().cells.push_back(added_heading);
    try {
        sample_from([&](const auto& take) { read_body(has_header, take, progress); });
    } catch (const InputError&) {
        if (sample_.empty()) throw;  // otherwise the import will name the damaged row
    }
}

void EditedTable::read_body(bool has_header, const RowVisitor& visit,
                            const Progress& progress) const {
    TableRow edited;
    std::int64_t index = 0;
    std::int64_t left_out = 0;
    auto edit = edit_;
    const auto visit_if_kept = [&](const TableRow& row) {
        edited = row;
        if (edit(edited, index++)) {
            visit(edited);
        } else {
            ++left_out;
        }
    };
    whole_->read(has_header, {visit_if_kept}, progress);
    rows_left_out_ = left_out;
}

void EditedTable::read(bool skip_first_row, const Visitors& visit, const Progress& progress) const {
    read_body(skip_first_row, visit.row, progress);
}

}  // namespace edgewise
