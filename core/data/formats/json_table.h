#pragma once

#include <map>

#include "core/data/formats/json_entries.h"
#include "core/data/formats/table.h"

namespace edgewise {

/// JSON as a table with one row per entry. If the entries are the values of an object, its keys
/// form the column "id". Each key of a record is a column. An array of arrays has no header.
class JsonTable final : public Table {
public:
    /// If `section` is not empty, the table is the value under that top-level key.
    JsonTable(InputFile file, std::string section, const Progress& progress);

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override;

private:
    void add_columns_of(const JsonEntry& entry);
    void make_row(const JsonEntry& entry, TableRow& row) const;

    std::string section_;
    bool is_lines_;
    bool is_keyed_ = false;
    std::vector<std::string> headings_;
    std::map<std::string, std::size_t, std::less<>> column_of_field_;
};

}  // namespace edgewise
