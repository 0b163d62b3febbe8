#include "core/data/formats/json_table.h"

#include "core/data/formats/limits.h"

namespace edgewise {

JsonTable::JsonTable(InputFile file, std::string section, const Progress& progress)
    : Table(std::move(file)), section_(std::move(section)), is_lines_(is_json_lines(file_)) {
    // Any record may add a new key, so all records are scanned.
    constexpr std::size_t entries_to_keep = 200;
    std::vector<JsonEntry> first;
    for_each_json_entry(
        file_, section_,
        [&](const JsonEntry& entry) {
            if (first.empty()) {
                is_keyed_ = entry.key.has_value();
                traits_.has_header =
                    is_keyed_ || entry.fields.empty() || !entry.fields[0].name.empty();
                if (is_keyed_) headings_.emplace_back("id");
            }
            if (first.size() < entries_to_keep) first.push_back(entry);
            if (traits_.has_header) add_columns_of(entry);
        },
        progress);
    TableRow row{{headings_.begin(), headings_.end()}, 0};
    if (traits_.has_header) add_to_sample(row);
    for (const auto& entry : first) {
        make_row(entry, row);
        if (!add_to_sample(row)) break;
    }
    if (sample_.empty() || width() == 0) throw InputError(tr("%1 holds no table.", file_.path()));
}

void JsonTable::add_columns_of(const JsonEntry& entry) {
    for (const auto& field : entry.fields) {
        if (!column_of_field_.try_emplace(field.name, headings_.size()).second) continue;
        headings_.push_back(field.name.empty() ? "value" : field.name);
        // Every row has a cell for every key, so many distinct keys are expensive.
        constexpr std::size_t most_keys = 1U << 16U;
        if (headings_.size() > most_keys) {
            throw error_at(entry.number,
                           tr("the entries have more than %1 different keys.", grouped(most_keys)),
                           {});
        }
    }
}

void JsonTable::make_row(const JsonEntry& entry, TableRow& row) const {
    row.line = entry.number;
    if (!traits_.has_header) {
        if (entry.fields.size() != 1 || !entry.fields[0].name.empty())
            throw error_at(entry.number, tr("this is a record, but the first entry is not."), {});
        const auto& cell = entry.fields[0].cell;
        row.texts = {cell};
        if (cell.starts_with(list_mark)) split_list(cell, row.texts);
        if (row.texts.size() > limits::columns ||
            (!sample_.empty() && row.texts.size() != width())) {
            throw error_at(entry.number,
                           tr("this has %1 items, unlike the first entry.", row.texts.size()), {});
        }
        return;
    }
    row.texts.assign(headings_.size(), {});
    if (entry.key && is_keyed_) row.texts[0] = *entry.key;
    for (const auto& field : entry.fields) {
        const auto found = column_of_field_.find(field.name);
        if (found == column_of_field_.end())
            throw error_at(entry.number, tr("the file changed while it was being read."), {});
        row.texts[found->second] = field.cell;
    }
}

void JsonTable::read(bool skip_first_row, const Visitors& visit, const Progress& progress) const {
    TableRow row{{headings_.begin(), headings_.end()}, 0};
    const auto pass_on = [&] {
        if (!std::exchange(skip_first_row, false)) visit.row(row);
    };
    if (traits_.has_header) pass_on();
    for_each_json_entry(
        file_, section_,
        [&](const JsonEntry& entry) {
            make_row(entry, row);
            pass_on();
        },
        progress);
}

InputError JsonTable::error_at(std::int64_t line, const std::string& fault,
                               const std::string& remedy) const {
    if (line == 0) return InputError(tr("%1: %2", file_.path(), fault), remedy);
    if (is_lines_) return Table::error_at(line, fault, remedy);
    return InputError(section_.empty()
                          ? tr("%1, entry %2: %3", file_.path(), line, fault)
                          : tr("%1, entry %2 of '%3': %4", file_.path(), line, section_, fault),
                      remedy);
}

}  // namespace edgewise
