#include "core/data/formats/table_parts.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/data/formats/arrow_table.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

/// Such as part-00000-….csv, part.0.parquet, data_0.parquet or 000000000000.csv.
bool is_named_as_part(const InputFile& file) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t fewest_digits = 5;
    const auto name = lowercase(file.name());
    const auto start = name.find_first_of(digits);
    if (start == 0) return std::min(name.find_first_not_of(digits), name.size()) >= fewest_digits;
    return start != std::string::npos &&
           (is_one_of(name.substr(0, start), {"part-", "part.", "part_", "part-r-", "part-m-"}) ||
            (is_arrow_file(file) && is_one_of(name.substr(0, start), {"data_", "data-"})));
}

/// Hive escapes a value as a URL does.
std::string value_in_folder_name(std::string_view text) {
    if (text == "__HIVE_DEFAULT_PARTITION__") return {};
    std::string value;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto code = std::uint8_t(text[at]);
        const auto digits = text.substr(at + 1, 2);
        if (code == '%' && digits.size() == 2 &&
            digits.find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos) {
            std::from_chars(digits.begin(), digits.end(), code, 16);
            at += 2;
        }
        value += char(code);
    }
    return value;
}

/// False if the folder holds anything else than parts.
bool collect_parts(const TablePart& folder, bool is_sure, std::vector<TablePart>& parts) {
    is_sure = is_sure || (folder.file / "_SUCCESS").is_file();
    for (const auto& child : folder.file.children()) {
        const auto name = child.path().filename().string();
        const auto equals = name.find('=');
        if (name.starts_with('_') && equals == std::string::npos) continue;
        TablePart part{child, folder.keys};
        if (child.is_file()) {
            const bool is_table =
                is_arrow_file(child) ||
                is_one_of(child.extension(), {"", ".csv", ".tsv", ".json", ".jsonl", ".txt"});
            if (!is_table || !(is_sure || is_named_as_part(child))) return false;
            parts.push_back(std::move(part));
            continue;
        }
        if (equals == std::string::npos || std::ssize(part.keys) == limits::nesting) return false;
        part.keys.emplace_back(name.substr(0, equals),
                               value_in_folder_name(name.substr(equals + 1)));
        if (!collect_parts(part, is_arrow_file(child) || is_sure, parts)) return false;
    }
    return true;
}

/// The parts' names may be anything if they differ only in a counter, as PyArrow's
/// "HASH-0.parquet".
bool is_surely_one_table(const InputFile& folder) {
    const auto children = folder.children();
    const auto has_counter = [](const InputFile& child) {
        const auto stem = child.stem();
        return child.name().starts_with('_') || child.name().find('=') != std::string::npos ||
               (stem.size() > 32 &&
                stem.find_first_not_of("0123456789abcdef-") == std::string::npos);
    };
    return std::ranges::all_of(children, has_counter);
}

}  // namespace

std::vector<TablePart> table_parts(const InputFile& folder) {
    std::vector<TablePart> parts;
    if (!collect_parts({folder}, is_surely_one_table(folder), parts)) return {};
    const auto is_like_first = [&](const TablePart& part) {
        const auto key = [](const auto& each) { return each.first; };
        return part.file.extension() == parts[0].file.extension() &&
               std::ranges::equal(part.keys, parts[0].keys, {}, key, key);
    };
    if (!std::ranges::all_of(parts, is_like_first)) return {};
    // So that part.10 comes after part.9.
    std::ranges::stable_sort(parts, {}, [](const TablePart& part) {
        return std::pair(part.keys, part.file.name().size());
    });
    return parts;
}

bool is_folder_of_parts(const InputFile& file) {
    try {
        return !file.is_file() && file.is_folder() && !table_parts(file).empty();
    } catch (const InputError&) {
        return false;  // it cannot be listed, and may be no part of the graph
    }
}

PartedTable::PartedTable(const InputFile& folder, Opener open)
    : Table(folder), open_(std::move(open)), parts_(table_parts(folder)) {
    // A task that had no rows leaves an empty file.
    std::erase_if(parts_, [](const TablePart& part) { return trimmed(part.file.peek(4)).empty(); });
    if (parts_.empty()) throw InputError(tr("%1 holds no table.", folder.path()));
    first_ = open_(parts_[0].file);
    traits_ = first_->traits();
    const auto& first_row = first_->sample().front();
    const bool has_header =
        traits_.has_header ||
        (!parse_real(first_row.cells.back()) &&
         (parts_.size() == 1 || open_(parts_[1].file)->sample().front().cells == first_row.cells));
    sample_.push_back(first_row);
    for (const auto& [key, value] : parts_[0].keys)
        sample_[0].cells.push_back(has_header ? key : value);
    bool is_first = !has_header;
    sample_from([&](const auto& take) {
        read(has_header, {[&](const TableRow& row) {
                 if (!std::exchange(is_first, false)) take(row);
             }},
             {});
    });
}

PartedTable::Layout PartedTable::layout_of(const Table& part, bool first_is_header) const {
    const auto& headings = first_->sample().front().cells;
    const auto& own = part.sample().front();
    const auto is_heading = [&](const std::string& cell) {
        return !cell.empty() && std::ranges::count(headings, cell) > 0;
    };
    Layout layout;
    layout.has_header = first_is_header && (part.traits().has_header || own.cells == headings ||
                                            std::ranges::any_of(own.cells, is_heading));
    if (own.cells == headings || (!layout.has_header && own.cells.size() == headings.size())) {
        for (std::size_t at = 0; at < headings.size(); ++at) layout.places.emplace_back(at);
        return layout;
    }
    const auto fits = [&](const std::string& cell) { return cell.empty() || is_heading(cell); };
    if (!layout.has_header || !std::ranges::all_of(own.cells, fits)) {
        throw part.error_at(
            own.line,
            tr("this part has the columns %1, but %2 has %3.", heading_list(own.cells),
               first_->file().name(), heading_list(headings)),
            tr("Give all parts of a table the same columns."));
    }
    layout.is_as_first = false;
    for (const auto& heading : headings) {
        const auto found = std::ranges::find(own.cells, heading);
        layout.places.push_back(found == own.cells.end()
                                    ? std::nullopt
                                    : std::optional<std::size_t>(found - own.cells.begin()));
    }
    return layout;
}

void PartedTable::read(bool skip_first_row, const Visitors& visit, const Progress& progress) const {
    TableRow placed;
    std::int64_t last_line = 0;
    for (std::size_t at = 0; at < parts_.size(); ++at) {
        const auto part = at == 0 ? first_ : open_(parts_[at].file);
        const auto layout = layout_of(*part, skip_first_row);
        // A line between the parts keeps the last row of one apart from the header of the next.
        const auto before = at == 0 ? 0 : last_line + 1;
        lines_before_.resize(std::max(lines_before_.size(), at + 1));
        lines_before_[at] = last_line = before;
        const auto overall = [&](double fraction) {
            return (double(at) + std::max(fraction, 0.0)) / double(parts_.size());
        };
        Visitors own{[&](const TableRow& row) {
            placed.clear();
            for (const auto& place : layout.places)
                place ? placed.append(row, *place) : placed.append("");
            for (const auto& key : parts_[at].keys) placed.append(key.second);
            placed.line = last_line = before + row.line;
            visit.row(placed);
        }};
        if (visit.pairs && layout.is_as_first && visit.pair_columns[1] < first_->width()) {
            own.pair_columns = visit.pair_columns;
            own.pairs = [&](const IntegerPairs& pairs) {
                last_line = before + pairs.first_line + std::ssize(pairs.values) / 2;
                visit.pairs({pairs.values, pairs.largest, before + pairs.first_line,
                             overall(pairs.fraction_read)});
            };
        }
        part->read(layout.has_header, own,
                   {[&](const std::string&, double fraction) {
                        progress.update(tr("Reading %1", file_.name()), overall(fraction));
                    },
                    progress.is_cancelled});
    }
}

std::int64_t PartedTable::estimated_rows() const {
    double bytes = 0;
    for (const auto& part : parts_) bytes += double(part.file.stored_bytes());
    return std::llround(double(first_->estimated_rows()) * bytes /
                        double(std::max<std::int64_t>(parts_[0].file.stored_bytes(), 1)));
}

InputError PartedTable::error_at(std::int64_t line, const std::string& fault,
                                 const std::string& remedy) const {
    const auto at = std::ranges::upper_bound(lines_before_, line) - lines_before_.begin() - 1;
    return (at == 0 ? first_ : open_(parts_[at].file))
        ->error_at(line - lines_before_[at], fault, remedy);
}

}  // namespace edgewise
