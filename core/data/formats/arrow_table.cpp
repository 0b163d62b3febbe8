#include "core/data/formats/arrow_table.h"

#include <algorithm>
#include <numeric>

#include "core/base/json.h"
#include "core/data/formats/limits.h"

namespace edgewise {
namespace {

constexpr std::int64_t rows_per_batch = 1 << 18;

/// False unless both columns hold nothing but IDs that are plain numbers.
bool interleave(const TableRow& row, std::array<std::size_t, 2> columns, std::int64_t rows,
                std::vector<std::int64_t>& values, std::int64_t& largest) {
    const auto& first = *row.typed[columns[0]];
    const auto& second = *row.typed[columns[1]];
    const auto is_whole = [](const TypedColumn& column) {
        return column.type == ColumnType::Integer && !column.holds_lists() &&
               column.validity.bits == nullptr;
    };
    if (!is_whole(first) || !is_whole(second)) return false;
    values.resize(2 * rows);
    std::uint64_t highest = 0;
    for (std::int64_t at = 0; at < rows; ++at) {
        const auto one = values[2 * at] = first.integers[at];
        const auto other = values[2 * at + 1] = second.integers[at];
        highest = std::max({highest, std::uint64_t(one), std::uint64_t(other)});
    }
    largest = std::int64_t(highest);
    return highest <= largest_plain_number;
}

}  // namespace

bool is_arrow_file(const InputFile& file) {
    // pandas' manual names a compressed file "df.parquet.gzip".
    return table_format_of(file.name()).value_or(TableFormat::Csv) != TableFormat::Csv ||
           file.extension() == ".arrows" ||
           (file.stem().ends_with(".parquet") &&
            is_one_of(file.extension(), {".gzip", ".snappy", ".zstd", ".zst"}));
}

auto ArrowTable::asking_arrow(const auto& call) const {
    const auto& library = arrow_library();
    try {
        return call(library);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        std::string_view reason = error.what();
        reason = reason.substr(0, reason.find('\n'));
        throw InputError(tr("Cannot read %1 as Parquet or Arrow: %2.", file_.path(),
                            reason.substr(0, reason.find_last_not_of(". ") + 1)));
    }
}

ArrowTable::ArrowTable(InputFile file, const Progress& progress)
    : Table(std::move(file)), descriptor_(file_.open_seekable(progress)) {
    const auto reader =
        asking_arrow([&](const ArrowLibrary& arrow) { return arrow.read(descriptor_.get(), 1); });
    rows_ = reader->rows.value_or(0);
    auto columns = reader->columns;
    if (columns.empty()) throw InputError(tr("%1 holds no table.", file_.path()));
    if (columns.size() > limits::columns || rows_ > file_.most_unpacked_bytes())
        throw unpacks_too_far(file_.path(), file_.most_unpacked_bytes());
    put_index_first(*reader, columns);
    traits_.has_header = true;
    auto& header = sample_.emplace_back();
    for (const auto place : places_) {
        header.cells.emplace_back(trimmed(columns[place].name));
        traits_.types.push_back(columns[place].type);
    }
    constexpr std::int64_t rows_to_sample = 256;
    sample_from([&](const auto& take) {
        for_each_batch(rows_to_sample, [&](TableRow& row, std::int64_t rows) {
            for (row.typed_row = 0; row.typed_row < rows; ++row.typed_row) {
                ++row.line;
                take(row);
            }
        });
    });
}

void ArrowTable::put_index_first(const ArrowReader& reader, std::vector<ColumnHeading>& columns) {
    const auto metadata = Json::parse(reader.pandas_metadata, nullptr, false);
    const auto index = metadata.is_object() ? metadata.value("index_columns", Json()) : Json();
    if (index.is_array() && index.size() == 1 && index[0].is_object()) {
        const auto name = index[0].value("name", Json());
        const auto start = index[0].value("start", Json());
        const auto step = index[0].value("step", Json());
        if (start.is_number_integer() && step.is_number_integer() &&
            (name.is_string() || start != 0 || step != 1)) {
            range_.emplace(start, step);
            columns.push_back(
                {name.is_string() ? name.get<std::string>() : "", ColumnType::Integer});
        }
    }
    places_.resize(columns.size());
    std::iota(places_.begin(), places_.end(), 0);
    std::ranges::stable_partition(places_, [&](std::size_t place) {
        return place == reader.columns.size() || std::ranges::any_of(index, [&](const Json& each) {
                   return each == columns[place].name;
               });
    });
    for (auto& column : columns) {
        if (is_one_of(column.name, {"__index_level_0__", "__null_dask_index__"}))
            column.name.clear();
    }
}

void ArrowTable::for_each_batch(std::int64_t most_rows, const BatchVisitor& visit) const {
    const auto reader = asking_arrow(
        [&](const ArrowLibrary& arrow) { return arrow.read(descriptor_.get(), most_rows); });
    std::vector<TypedColumn> batch;
    std::vector<std::int64_t> index;
    TableRow row{std::vector<std::string_view>(places_.size())};
    std::int64_t done = 0;
    while (const auto rows = asking_arrow([&](const auto&) { return reader->next(batch); })) {
        if (range_) {
            index.resize(rows);
            for (std::int64_t at = 0; at < rows; ++at)
                index[at] = std::int64_t(range_->first + range_->second * (done + at));
            batch.push_back({.type = ColumnType::Integer, .integers = index.data()});
        }
        if (batch.size() != places_.size())
            throw error_at(done + 1, tr("the file changed while it was being read."), {});
        row.typed.clear();
        for (const auto place : places_) row.typed.push_back(&batch[place]);
        row.line = std::exchange(done, done + rows);
        if (done > file_.most_unpacked_bytes())
            throw unpacks_too_far(file_.path(), file_.most_unpacked_bytes());
        visit(row, rows);
    }
}

void ArrowTable::read(bool skip_first_row, const Visitors& visit, const Progress& progress) const {
    if (!skip_first_row) visit.row(TableRow::viewing(sample_.front()));
    std::vector<std::int64_t> values;
    for_each_batch(rows_per_batch, [&](TableRow& row, std::int64_t rows) {
        const double fraction = rows_ > 0 ? double(row.line + rows) / double(rows_) : -1;
        progress.update(tr("Reading %1", file_.name()), fraction);
        if (std::int64_t largest = 0;
            visit.pairs && interleave(row, visit.pair_columns, rows, values, largest)) {
            visit.pairs({values, largest, row.line + 1, rows_ > 0 ? fraction : 0.5});
            return;
        }
        for (row.typed_row = 0; row.typed_row < rows; ++row.typed_row) {
            ++row.line;
            visit.row(row);
        }
    });
}

InputError ArrowTable::error_at(std::int64_t line, const std::string& fault,
                                const std::string& remedy) const {
    return InputError(line == 0 ? tr("%1: %2", file_.path(), fault)
                                : tr("%1, row %2: %3", file_.path(), line, fault),
                      remedy);
}

}  // namespace edgewise
