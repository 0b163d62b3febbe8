#include "core/data/formats/stacked_table.h"

#include <algorithm>
#include <map>

namespace edgewise {

StackedTable::StackedTable(std::vector<std::shared_ptr<const Table>> parts,
                           const std::function<std::string(const std::string&)>& key_of)
    : Table(parts.front()->file()) {
    traits_ = parts.front()->traits();
    traits_.has_header = true;
    traits_.types.clear();
    SampleRow header{{}, parts.front()->sample().front().line};
    std::map<std::string, std::size_t> places;
    for (auto& table : parts) {
        auto& part = parts_.emplace_back(Part{std::move(table)});
        for (std::size_t at = 0; const auto& heading : part.table->sample().front().cells) {
            const auto [entry, is_new] = places.try_emplace(key_of(heading), header.cells.size());
            if (is_new) {
                header.cells.push_back(heading);
                traits_.types.push_back(part.table->type_of(at));
            }
            part.places.push_back(entry->second);
            ++at;
        }
        traits_.stacked_files.push_back(part.table->file().name());
    }
    parts_.front().lines_before = 0;
    sample_.push_back(header);
    for (const auto& part : parts_) {
        for (const auto& row : std::span(part.table->sample()).subspan(1)) {
            auto& placed = sample_.emplace_back(SampleRow{{}, row.line}).cells;
            placed.resize(header.cells.size());
            for (std::size_t at = 0; at < row.cells.size(); ++at)
                placed[part.places[at]] = row.cells[at];
        }
    }
}

void StackedTable::read(bool skip_first_row, const Visitors& visit,
                        const Progress& progress) const {
    auto placed = TableRow::viewing(sample_.front());
    if (!skip_first_row) visit.row(placed);
    for (const auto& part : parts_) {
        if (&part != &parts_.front()) part.lines_before = placed.line;
        placed.texts.assign(width(), {});
        placed.typed.clear();
        const auto visit_placed = [&](const TableRow& row) {
            if (!row.typed.empty()) placed.typed.resize(width());
            for (std::size_t at = 0; at < row.texts.size(); ++at)
                placed.texts[part.places[at]] = row.texts[at];
            for (std::size_t at = 0; at < row.typed.size(); ++at)
                placed.typed[part.places[at]] = row.typed[at];
            placed.typed_row = row.typed_row;
            placed.line = part.lines_before + row.line;
            visit.row(placed);
        };
        part.table->read(true, {visit_placed}, progress);
    }
}

InputError StackedTable::error_at(std::int64_t line, const std::string& fault,
                                  const std::string& remedy) const {
    const auto& part = *(
        std::ranges::lower_bound(parts_.begin() + 1, parts_.end(), line, {}, &Part::lines_before) -
        1);
    return part.table->error_at(line - part.lines_before, fault, remedy);
}

}  // namespace edgewise
