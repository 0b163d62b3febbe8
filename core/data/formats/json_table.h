#pragma once

#include <map>

#include "core/data/formats/json_entries.h"
#include "core/data/formats/table.h"

namespace edgewise {

/// JSON as a table, with a row for each entry. The keys of an object make the column "id", and
/// records make a column for each of their keys. Arrays within an array are rows without a header.
class JsonTable final : public Table {
public:
    /// With a `section`, the table is what the file has under that key.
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
